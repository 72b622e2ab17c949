import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import type { Context } from '../src/core/context.ts';
import { countJobsDue, JOB, nextJobs } from '../src/core/jobs/agenda.ts';
import { backoff } from '../src/discord/faults.ts';
import { Loop } from './loop.ts';

const AT_ONCE = 16;
/** Another process may have left a job. */
const LOOK_MS = 60_000;
const LOOK_AGAIN_MS = 5000;
const DRAIN_MS = 8000;

/** Starts each stored job when it is due, several at once, so that a slow one holds up no other. */
export class JobRunner {
  readonly #context: Context;
  readonly #run: (id: string) => Promise<boolean>;
  readonly #log: Logger;
  readonly #running = new Map<string, Promise<void>>();
  /** Jobs whose last step threw or was left to another process, and until when each is left alone. */
  readonly #resting = new LRUCache<string, { failures: number; until: number }>({ max: 1000 });
  readonly #loop = new Loop(() =>
    this.#startDue().catch((err: unknown) => {
      this.#log.warn({ err }, 'The stored jobs could not be read, and will be tried again');
      return LOOK_AGAIN_MS;
    }),
  );

  constructor(context: Context, run: (id: string) => Promise<boolean>, log: Logger) {
    this.#context = context;
    this.#run = run;
    this.#log = log;
  }

  /** Resolves when what is due has been started. Never rejects. */
  wake(): Promise<void> {
    return this.#loop.wake();
  }

  /** Resolves when all that is due has been done, or has failed once more. */
  async catchUp(): Promise<void> {
    for (const resting of this.#resting.values()) resting.until = 0;
    do {
      await Promise.all(this.#running.values());
      await this.wake();
    } while (this.#running.size > 0);
  }

  /** How many jobs are over a minute late, and how many of those that are still stored failed when this process last tried them. */
  backlog(): Promise<{ late: number; failing: number }> {
    const failed = [...this.#resting.entries()].flatMap(([id, { failures }]) => (failures > 0 ? [id] : []));
    return this.#context.store.transact(async (tx) => ({
      late: await countJobsDue(tx, tx.now - LOOK_MS),
      failing: (await tx.getMany(JOB, failed)).filter(Boolean).length,
    }));
  }

  /** Lets the steps under way finish. The rest stays stored. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    await pTimeout(Promise.all(this.#running.values()), { milliseconds: DRAIN_MS, message: false });
  }

  /** Gives the time until it should look again. */
  async #startDue(): Promise<number> {
    const { store, clock } = this.#context;
    let wait = LOOK_MS;
    if (this.#loop.isStopped) return wait;
    for (const { id, due } of await store.transact((tx) => nextJobs(tx, 2 * AT_ONCE + this.#resting.size))) {
      if (this.#running.has(id) || this.#loop.isStopped) continue;
      const left = Math.max(due - clock(), (this.#resting.get(id)?.until ?? 0) - performance.now());
      if (left > 0) wait = Math.min(wait, left);
      else if (this.#running.size < AT_ONCE) this.#running.set(id, this.#step(id));
    }
    return wait;
  }

  async #step(id: string): Promise<void> {
    try {
      if (await this.#run(id)) this.#resting.delete(id);
      else this.#resting.set(id, { failures: 0, until: performance.now() + LOOK_AGAIN_MS });
    } catch (err) {
      const failures = (this.#resting.get(id)?.failures ?? 0) + 1;
      this.#resting.set(id, { failures, until: performance.now() + backoff(failures) });
      this.#log.warn({ err, job: id.split(':')[0] }, 'A stored job failed, and will be tried again');
    }
    await setImmediate();
    this.#running.delete(id);
    void this.wake();
  }
}
