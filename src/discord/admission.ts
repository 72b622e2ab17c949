import pLimit from 'p-limit';

const AT_ONCE = 24;
/** Room for a whole server's members who press in the same second. */
const WAITING_IN_A_BURST = 300;
/** Once that has overflowed, and until it has emptied, a longer line would serve nobody more, and everyone later. */
const WAITING_IN_A_RUSH = 72;

/** Bounds the requests that are being worked on, and those that wait for that. */
export class Admission {
  readonly #limit = pLimit(AT_ONCE);
  #hasOverflowed = false;

  /** Whether more are arriving than are being served. */
  get isRush(): boolean {
    return this.#limit.pendingCount > 0;
  }

  hasRoom(): boolean {
    const waiting = this.#limit.pendingCount;
    this.#hasOverflowed = waiting >= WAITING_IN_A_BURST || (this.#hasOverflowed && waiting > 0);
    return !this.#hasOverflowed || waiting < WAITING_IN_A_RUSH;
  }

  enter<T>(work: () => Promise<T>): Promise<T> {
    return this.#limit(work);
  }
}
