import pLimit from 'p-limit';

const AT_ONCE = 24;
/** Room for a whole server's members who press in the same second. */
const WAITING_IN_A_BURST = 300;
/** Once the line has stood for `STANDING_MS`, a longer one would serve nobody more, and everyone later. */
const WAITING_IN_A_RUSH = 72;
const STANDING_MS = 1200;

/** Bounds the requests that are being worked on, and those that wait for that. */
export class Admission {
  readonly #limit = pLimit(AT_ONCE);
  #emptyAt = 0;

  /** Whether more are arriving than are being served. */
  get isRush(): boolean {
    return this.#limit.pendingCount > AT_ONCE;
  }

  hasRoom(): boolean {
    const waiting = this.#limit.pendingCount;
    if (waiting === 0) this.#emptyAt = performance.now();
    return (
      waiting < (performance.now() - this.#emptyAt > STANDING_MS ? WAITING_IN_A_RUSH : WAITING_IN_A_BURST)
    );
  }

  enter<T>(work: () => Promise<T>): Promise<T> {
    return this.#limit(work);
  }
}
