import { setImmediate } from 'node:timers/promises';
import type Keyv from 'keyv';
import pLimit from 'p-limit';
import type { Entry, Session } from './backend.ts';

interface Watch {
  readonly keys: Set<string>;
  stale: boolean;
}

/** The commits of one turn of the event loop, and which of them were stored. */
interface Group {
  readonly commits: Map<Watch, Entry[]>;
  readonly stored: Promise<Set<Watch>>;
}

/**
 * Transactions for a keyv that only this process writes: it watches keys in memory, as Redis does on the server.
 * Commits that arrive together share one `setMany`, so the slower the disk, the fewer times it is waited for.
 */
export class LocalTransactions {
  readonly #keyv: Keyv<string>;
  readonly #watches = new Set<Watch>();
  readonly #inTurn = pLimit(1);
  #gathering: Group | undefined;

  constructor(keyv: Keyv<string>) {
    this.#keyv = keyv;
  }

  async session<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const watch: Watch = { keys: new Set(), stale: false };
    this.#watches.add(watch);
    try {
      return await work({
        read: (keys, unwatched = []) => {
          for (const key of keys) watch.keys.add(key);
          return this.#keyv.getMany([...keys, ...unwatched]);
        },
        commit: async (entries) => {
          this.#gathering ??= this.#gather();
          this.#gathering.commits.set(watch, entries);
          return (await this.#gathering.stored).has(watch);
        },
      });
    } finally {
      this.#watches.delete(watch);
    }
  }

  /** Stores the commits that are waiting first. */
  close(): Promise<void> {
    return this.#inTurn(() => this.#keyv.disconnect());
  }

  #gather(): Group {
    const commits = new Map<Watch, Entry[]>();
    const stored = this.#inTurn(async () => {
      await setImmediate();
      this.#gathering = undefined;
      return this.#store(commits);
    });
    return { commits, stored };
  }

  async #store(commits: Group['commits']): Promise<Set<Watch>> {
    const winners = new Set<Watch>();
    const all: Entry[] = [];
    for (const [watch, entries] of commits) {
      if (watch.stale) continue;
      winners.add(watch);
      for (const entry of entries) all.push(entry);
      this.#spoil(entries);
    }
    try {
      if (all.length > 0) await this.#keyv.setMany(all);
    } finally {
      // Again, for those who read the old values while the write was under way.
      this.#spoil(all);
    }
    return winners;
  }

  #spoil(entries: readonly Entry[]): void {
    for (const watch of this.#watches) watch.stale ||= entries.some(({ key }) => watch.keys.has(key));
  }
}
