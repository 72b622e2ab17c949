import pLimit from 'p-limit';

/** Runs one round at a time: when it is woken, and after the milliseconds that the last round asked for. */
export class Loop {
  isStopped = false;
  readonly #round: () => Promise<number>;
  readonly #inTurn = pLimit(1);
  #waiting: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** `round` must not reject. */
  constructor(round: () => Promise<number>) {
    this.#round = round;
  }

  /** Resolves when a round that began after the call is over. */
  wake(): Promise<void> {
    this.#waiting ??= this.#inTurn(async () => {
      this.#waiting = undefined;
      clearTimeout(this.#timer);
      const wait = await this.#round();
      if (!this.isStopped) this.#timer = setTimeout(() => this.wake(), wait);
    });
    return this.#waiting;
  }

  /** Runs a last round, which can tell by `isStopped` that it is that. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.wake();
  }
}
