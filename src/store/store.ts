import pLimit from 'p-limit';
import type { Backend } from './backend.ts';
import { UnreadableRecord } from './kind.ts';
import { SECRET } from './schemas.ts';
import { Transaction } from './transaction.ts';

const MAX_ATTEMPTS = 25;

/**
 * Serializable transactions without locks: work runs on what it reads, and is stored only if none of that has
 * changed. No process, stalled or dead, can hold another up or overwrite it.
 */
export class Store {
  readonly #backend: Backend;
  readonly #clock: () => number;
  /** Those who lost a race retry one at a time, or twenty rivals would take twenty rounds each. */
  readonly #inTurn = pLimit(1);

  constructor(backend: Backend, clock: () => number) {
    this.#backend = backend;
    this.#clock = clock;
  }

  /** `work` may run more than once, so it must have no effect but through the transaction. */
  async transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const done =
      (await this.#attempt(work)) ??
      (await this.#inTurn(async () => {
        for (let attempt = 2; attempt <= MAX_ATTEMPTS; attempt++) {
          const retried = await this.#attempt(work);
          if (retried) return retried;
        }
        throw new Error(`A transaction lost ${MAX_ATTEMPTS} races in a row`);
      }));
    return done.result;
  }

  /** Whether the database answers a read right now. */
  isReachable(): Promise<boolean> {
    return this.#attempt((tx) => tx.get(SECRET, 'none')).then(
      () => true,
      () => false,
    );
  }

  #attempt<T>(work: (tx: Transaction) => Promise<T>): Promise<{ result: T } | undefined> {
    return this.#backend.session(async (session) => {
      const tx = new Transaction(session, this.#clock());
      let result: T;
      try {
        result = await work(tx);
      } catch (error) {
        // A record can seem to be missing to work that has read half of another transaction.
        if (error instanceof UnreadableRecord && !(await session.commit([]))) return undefined;
        throw error;
      }
      return (await tx.commit()) ? { result } : undefined;
    });
  }
}
