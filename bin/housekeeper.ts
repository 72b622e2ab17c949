import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Context } from '../src/core/context.ts';
import { addUptime, eraseIfSilent, silentServers } from '../src/core/people/silence.ts';
import type { Backend } from '../src/store/backend.ts';

const ROUND_MS = 15_000;
const SILENCE_MS = 60_000;

/** Keeps the bot's pulse, and removes what has outlived its retention. */
export class Housekeeper {
  readonly #context: Context;
  readonly #backend: Backend;
  readonly #log: Logger;
  readonly #uptime: () => number;
  readonly #beat: () => Promise<void>;
  readonly #inTurn = pLimit(1);
  #countedTo: number;
  #waiting: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  /** `uptime` is a clock that never jumps. */
  constructor(
    context: Context,
    backend: Backend,
    log: Logger,
    uptime: () => number,
    beat: () => Promise<void>,
  ) {
    this.#beat = beat;
    this.#context = context;
    this.#backend = backend;
    this.#log = log;
    this.#uptime = uptime;
    this.#countedTo = uptime();
  }

  /** Resolves when a round that began after the call is over. Never rejects. */
  wake(): Promise<void> {
    this.#waiting ??= this.#inTurn(async () => {
      this.#waiting = undefined;
      clearTimeout(this.#timer);
      await this.#beat().catch(this.#report);
      if (this.#isStopped) return;
      await this.#sweep().catch(this.#report);

      if (!this.#isStopped) this.#timer = setTimeout(() => this.wake(), ROUND_MS);
    });
    return this.#waiting;
  }

  /** Lets the round under way finish, and leaves a last pulse. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.wake();
  }

  readonly #report = (err: unknown): undefined => {
    this.#log.warn({ err }, 'Housekeeping failed, and will be tried again');
  };

  async #sweep(): Promise<void> {
    while (!this.#isStopped && this.#backend.sweep()) await setImmediate();
    const elapsed = this.#uptime() - this.#countedTo;
    if (elapsed < SILENCE_MS) return;
    this.#countedTo += elapsed;
    await addUptime(this.#context, elapsed);
    for (const server of await silentServers(this.#context)) {
      // One server with a damaged record must not keep the others from being erased.
      if (await eraseIfSilent(this.#context, server).catch(this.#report))
        this.#log.info({ server }, 'Erased a server that was silent for a year');
    }
  }
}
