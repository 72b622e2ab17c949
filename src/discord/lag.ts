import { SnowflakeUtil } from 'discord.js';

/** Discord takes no first answer after this long. */
export const DEADLINE_MS = 3000;

/** Tells how old a request is from the time in its id, though this machine's clock may be off. */
export class Lag {
  /** The least that a request has seemed to take to arrive, which is mostly the clock's error. */
  #skew = 0;
  /** How long a request seemed to take when the bot last had none left to read. */
  #atRest = 0;
  #idleTime = 0;

  /** Gives how long the request has been on its way, and how much of that is the bot's own backlog. */
  measure(id: string): { age: number; backlog: number; wasInTime(): void } {
    const lag = Date.now() - SnowflakeUtil.timestampFrom(id);
    this.#skew = Math.min(this.#skew, lag);
    // An event loop that has had to wait for this request was not keeping it waiting.
    const { idleTime } = performance.nodeTiming;
    this.#atRest = idleTime > this.#idleTime + 0.5 ? lag : Math.min(this.#atRest, lag);
    this.#idleTime = idleTime;
    return {
      age: lag - this.#skew,
      backlog: lag - this.#atRest,
      // Discord has taken a deferral for it, so only a wrong clock can make it seem older than the deadline.
      wasInTime: () => {
        if (lag - this.#skew > DEADLINE_MS) this.#skew = lag;
      },
    };
  }
}

/** What is known of one request's age. */
export type Timing = ReturnType<Lag['measure']>;
