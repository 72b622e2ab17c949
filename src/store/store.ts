import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Backend, Session } from './backend.ts';
import { heedingClaims, stakeClaim } from './claim.ts';
import { type Kind, TOMBSTONE, UnreadableRecord } from './kind.ts';
import { Transaction } from './transaction.ts';

const LOSSES_BEFORE_CLAIM = 3;
const CLAIM_MS = 1000;
const PATIENCE_MS = 10_000;
/** A small write can succeed on a disk that is too full for a game, so a real failure counts for this long. */
const FAILURE_MS = 30_000;

/** A write that stores nothing. */
export const PROBE = { key: 'probe', ...TOMBSTONE };

/** Runs more than once if it loses a race, so it must have no effect but through the transaction. */
export type Work<T> = (tx: Transaction) => Promise<T>;

/**
 * Serializable transactions without locks: work runs on what it reads, and is stored only if none of that has
 * changed. No process, stalled or dead, can overwrite another.
 */
export class Store {
  readonly #backend: Backend;
  readonly #clock: () => number;
  /** Those who lost a race retry one at a time, or twenty rivals would take twenty rounds each. */
  readonly #inTurn = pLimit(1);
  readonly #watchers = new Set<(tx: Transaction) => void>();
  #failedAt: number | undefined;

  constructor(backend: Backend, clock: () => number) {
    this.#backend = backend;
    this.#clock = clock;
  }

  async transact<T>(work: Work<T>): Promise<T> {
    const seen = new Set<string>();
    return ((await this.#attempt(work, seen)) ?? (await this.#inTurn(() => this.#retry(work, seen)))).result;
  }

  /** Reads with no transaction, and so waits for nobody's commit. Two records may be from different moments. */
  glance<T>(read: (tx: Pick<Transaction, 'get'>) => Promise<T>): Promise<T> {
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

  async #retry<T>(work: Work<T>, seen: Set<string>): Promise<{ result: T }> {
    const [self, since] = [randomUUID(), performance.now()];
    for (let losses = 1, took = 0; performance.now() - since < PATIENCE_MS; losses++) {
      const claims = losses >= LOSSES_BEFORE_CLAIM;
      if (claims && !(await stakeClaim(this.#backend, self, seen, CLAIM_MS + Math.ceil(2 * took)))) {
        await setTimeout(2 + 8 * Math.random());
        continue;
      }
      const started = performance.now();
      const done = await this.#attempt(work, seen, claims ? self : undefined);
      if (done) return done;
      took = performance.now() - started;
    }
    throw new Error(`A transaction found no way through in ${PATIENCE_MS / 1000} s`);
  }

  #attempt<T>(work: Work<T>, seen: Set<string>, claimant?: string): Promise<{ result: T } | undefined> {
    return this.#backend.session(async (session) => {
      const tx = new Transaction(heedingClaims(this.#noting(session), claimant, seen), this.#clock());
      let result: T;
      try {
        result = await work(tx);
      } catch (error) {
        // A record can seem to be missing to work that has read half of another transaction.
        if (error instanceof UnreadableRecord && !(await session.commit([]))) return undefined;
        throw error;
      }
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
