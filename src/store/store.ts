import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Backend, Session } from './backend.ts';
import { heedingClaims, stakeClaim } from './claim.ts';
import { type Kind, TOMBSTONE, UnreadableRecord } from './kind.ts';
import { Transaction } from './transaction.ts';

const LOSSES_BEFORE_CLAIM = 3;
/** As many as the bot works on at once. More would hold the event loop for too long. */
const QUEUED_AT_ONCE = 24;
const CLAIM_MS = 1000;
const PATIENCE_MS = 10_000;
/** A small write can succeed on a disk that is too full for a game, so a real failure counts for this long. */
const FAILURE_MS = 30_000;

/** A write that stores nothing. */
export const PROBE = { key: 'probe', ...TOMBSTONE };

/** Runs more than once if it loses a race, so it must have no effect but through the transaction. */
export type Work<T> = (tx: Transaction) => Promise<T>;

/** Work that waits for a shared commit, and the keys that it reads. */
interface Queued {
  readonly work: Work<unknown>;
  readonly seen: Set<string>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Serializable transactions without locks: work runs on what it reads, and is stored only if none of that has
 * changed. No process, stalled or dead, can overwrite another.
 */
export class Store {
  readonly #backend: Backend;
  readonly #clock: () => number;
  /** Those who lost a race run again from here, or twenty rivals would take twenty rounds each. Its head is running. */
  readonly #queue: Queued[] = [];
  readonly #inTurn = pLimit(1);
  readonly #watchers = new Set<(tx: Transaction) => void>();
  #failedAt: number | undefined;

  constructor(backend: Backend, clock: () => number) {
    this.#backend = backend;
    this.#clock = clock;
  }

  async transact<T>(work: Work<T>): Promise<T> {
    const seen = new Set<string>();
    const done = await this.#attempt(work, seen, { givesWay: true });
    return done ? done.result : this.enqueue(seen, work);
  }

  /** A transaction that waits its turn, and shares one read of `keys` and one commit with the others that do. */
  enqueue<T>(keys: Iterable<string>, work: Work<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#queue.push({ work, seen: new Set(keys), resolve, reject });
      void this.#inTurn(async () => {
        const batch = this.#queue.slice(0, QUEUED_AT_ONCE);
        await this.#runTogether(batch);
        this.#queue.splice(0, batch.length);
      });
    });
  }

  /** Reads with no transaction, and so waits for nobody's commit. Two records may be from different moments. */
  glance<T>(read: (tx: Pick<Transaction, 'get' | 'getMany' | 'prefetch'>) => Promise<T>): Promise<T> {
    return this.#backend.session((session) =>
      read(new Transaction({ ...session, read: (keys) => session.read([], keys) }, this.#clock())),
    );
  }

  /** Tells `watcher` whenever this process has stored records of that kind, and gives it those that are new. */
  watch<T>(kind: Kind<T>, watcher: (created: T[]) => void): void {
    this.#watchers.add((tx) => tx.stores(kind) && setImmediate(watcher, tx.created(kind)));
  }

  /** Whether the database takes a write right now. */
  async isHealthy(): Promise<boolean> {
    const probe = this.#backend.session((session) => session.commit([PROBE]));
    return (
      (await probe.catch(() => false)) &&
      (this.#failedAt === undefined || performance.now() - this.#failedAt > FAILURE_MS)
    );
  }

  /** They share one transaction, and so one wait for the disk: a crowd that finishes at once all changes the same tables. */
  async #runTogether(batch: readonly Queued[]): Promise<void> {
    if (batch.length === 0) return;
    let latest: Transaction | undefined;
    async function runAll(tx: Transaction): Promise<unknown[]> {
      const results = [];
      latest = tx;
      for (const { work } of batch) results.push(await work(tx));
      return results;
    }
    try {
      const { result } = await this.#retry(runAll, new Set(batch.flatMap(({ seen }) => [...seen])));
      for (const [index, queued] of batch.entries()) queued.resolve(result[index]);
    } catch (error) {
      // One's own fault is not the others'. But a commit that has failed may have been stored, and must not be repeated.
      for (const queued of batch)
        if (latest && !latest.isSent && batch.length > 1) await this.#runTogether([queued]);
        else queued.reject(error);
    }
  }

  async #retry<T>(work: Work<T>, seen: Set<string>): Promise<{ result: T }> {
    const [self, since] = [randomUUID(), performance.now()];
    for (let losses = 1, took = 0; performance.now() - since < PATIENCE_MS; losses++) {
      const claims = losses >= LOSSES_BEFORE_CLAIM;
      if (claims && !(await stakeClaim(this.#backend, self, seen, CLAIM_MS + Math.ceil(2 * took)))) {
        await setTimeout(2 + 8 * Math.random());
        continue;
      }
      const started = performance.now();
      const done = await this.#attempt(work, seen, { claimant: claims ? self : undefined });
      if (done) return done;
      took = performance.now() - started;
    }
    throw new Error(`A transaction found no way through in ${PATIENCE_MS / 1000} s`);
  }

  #wouldSpoilTheQueue({ written }: Transaction): boolean {
    return this.#queue.some(({ seen }) => written.some((key) => seen.has(key)));
  }

  /** One that `givesWay` joins the queue rather than make those in it lose. */
  #attempt<T>(
    work: Work<T>,
    seen: Set<string>,
    { claimant, givesWay }: { claimant?: string | undefined; givesWay?: boolean },
  ): Promise<{ result: T } | undefined> {
    return this.#backend.session(async (session) => {
      const tx = new Transaction(heedingClaims(this.#noting(session), claimant, seen), this.#clock());
      let result: T;
      try {
        // A second attempt will mostly read what the first did.
        await tx.prefetch(seen);
        result = await work(tx);
      } catch (error) {
        // A record can seem to be missing to work that has read half of another transaction.
        if (error instanceof UnreadableRecord && !(await session.commit([]))) return undefined;
        throw error;
      }
      if (givesWay && this.#wouldSpoilTheQueue(tx)) return session.commit([]).then(() => undefined);
      if (!(await tx.commit())) return undefined;
      for (const watcher of this.#watchers) watcher(tx);
      return { result };
    });
  }

  /** The same session, but one that remembers whether the last write failed. */
  #noting({ read, commit }: Session): Session {
    return {
      read,
      commit: async (entries) => {
        try {
          const stored = await commit(entries);
          if (stored && entries.length > 0) this.#failedAt = undefined;
          return stored;
        } catch (error) {
          this.#failedAt = performance.now();
          throw error;
        }
      },
    };
  }
}
