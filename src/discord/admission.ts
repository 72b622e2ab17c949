import pLimit from 'p-limit';

const AT_ONCE = 24;
const AT_ONCE_AT_REST = 6;
/** About half a second's worth, with those that are being worked on. */
const WAITING_IN_PEACE = 40;
/** Room for a whole server's members who press in the same second. */
const WAITING_IN_A_BURST = 300;
/** Once that has overflowed, and until it has emptied, a longer line would serve nobody more, and everyone later. */
const WAITING_IN_A_RUSH = 72;

/** Bounds the requests that are being worked on, and those that wait for that. */
export class Admission {
  readonly #limit = pLimit(AT_ONCE);
  #hasOverflowed = false;

  /** Whether they have begun to pile up. */
  get isBusy(): boolean {
    return this.#limit.activeCount > AT_ONCE_AT_REST;
  }

  /** Whether the line is so long that a cheaper answer is better than a later one. A short queue passes unnoticed. */
  get isRush(): boolean {
    return this.#limit.pendingCount > (this.#hasOverflowed ? 0 : WAITING_IN_PEACE);
  }

  /** In a rush, a bot that `isBehind` with even turning requests away takes on no work, so that it catches up. */
  hasRoom(isBehind: boolean): boolean {
    const waiting = this.#limit.pendingCount;
    this.#hasOverflowed = waiting >= WAITING_IN_A_BURST || (this.#hasOverflowed && (waiting > 0 || isBehind));
    return !this.#hasOverflowed || (waiting < WAITING_IN_A_RUSH && !isBehind);
  }

  enter<T>(work: () => Promise<T>): Promise<T> {
    return this.#limit(work);
  }
}
