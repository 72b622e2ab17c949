import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Context } from '../src/games/context.ts';
import { nextJobs } from '../src/games/jobs.ts';
import { tidy } from '../src/games/people/erase.ts';
import { addUptime, eraseIfSilent, silentServers } from '../src/games/people/silence.ts';
import type { Backend } from '../src/store/backend.ts';

const ROUND_MS = 60_000;
const JOBS_A_ROUND = 20;

/** Runs the stored jobs, and removes what has outlived its retention: when woken, and at least once a minute. */
export class Housekeeper {
  readonly #context: Context;
  readonly #backend: Backend;
  readonly #log: Logger;
  readonly #uptime: () => number;
  readonly #inTurn = pLimit(1);
  #countedTo: number;
  #waiting: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  /** `uptime` is a clock that never jumps. */
  constructor(context: Context, backend: Backend, log: Logger, uptime: () => number) {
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
      if (this.#isStopped) return;
      await this.#sweep().catch(this.#report);
      const wait = await this.#runJobs().catch(this.#report);
      if (!this.#isStopped) this.#timer = setTimeout(() => this.wake(), Math.min(wait ?? ROUND_MS, ROUND_MS));
    });
    return this.#waiting;
  }

  /** Lets the step under way finish. The rest of its job stays stored. */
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
    if (elapsed < ROUND_MS) return;
    this.#countedTo += elapsed;
    await addUptime(this.#context, elapsed);
    for (const server of await silentServers(this.#context)) {
      // One server with a damaged record must not keep the others from being erased.
      if (await eraseIfSilent(this.#context, server).catch(this.#report))
        this.#log.info('Erasing a server that was silent for a year');
    }
  }

  /** Takes the due jobs a step at a time, in turn. Gives the time until the next is due. */
  async #runJobs(): Promise<number | undefined> {
    const { store, clock } = this.#context;
    const [begun, failed] = [new Set<string>(), new Set<string>()];
    while (!this.#isStopped) {
      const jobs = (await store.transact((tx) => nextJobs(tx, JOBS_A_ROUND + failed.size))).filter(
        ({ id }) => !failed.has(id),
      );
      const due = jobs.filter((job) => job.due <= clock());
      if (due.length === 0) {
        if (begun.size > failed.size)
          this.#log.info({ jobs: begun.size - failed.size }, 'Finished the stored jobs');
        return jobs[0] && jobs[0].due - clock();
      }
      for (const { id } of due) {
        if (!begun.has(id)) this.#log.info({ job: id.split(':')[0] }, 'Working on a stored job');
        begun.add(id);
        await tidy(this.#context, id, (err) =>
          this.#log.error({ err }, 'A record could not be erased'),
        ).catch((error: unknown) => {
          failed.add(id);
          this.#report(error);
        });
        await setImmediate();
      }
    }
    return undefined;
  }
}
