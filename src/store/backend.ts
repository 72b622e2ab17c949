import Keyv, { type KeyvStoreAdapter } from 'keyv';
import { FIRST_RELEASE } from '../first-release.ts';

/** One value to store, for `ttl` milliseconds or for good. */
export interface Entry {
  readonly key: string;
  readonly value: string;
  readonly ttl?: number | undefined;
}

/** One attempt at a transaction. */
export interface Session {
  /** Reads `keys`, which are watched from then on, and after them `unwatched`. */
  read(keys: string[], unwatched?: string[]): Promise<(string | undefined)[]>;
  /** Writes all entries at once, unless a watched key has changed: then it writes none and gives `false`. */
  commit(entries: Entry[]): Promise<boolean>;
}

/**
 * Why a database is being opened, which decides who else may have it open. To `look` at it or `edit` a few records
 * is to do as a bot does, but in one that is there already.
 */
export type Role = 'bot' | 'export' | 'import' | 'look' | 'edit';

/** What SQLite and Redis each add to keyv. */
export interface Backend {
  /** Where it is, for the log, with no password. */
  readonly name: string;
  session<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Every key with its value. */
  dump(): AsyncIterable<readonly [key: string, value: string]>;
  isEmpty(): Promise<boolean>;
  /** Makes the database hold just these entries. If anything fails, their source included, it is left as it was. */
  replaceAll(entries: AsyncIterable<Entry>): Promise<void>;
  /** Throws a `DatabaseError` if it can be seen to be set up so that it loses what it has stored. */
  refuseIfLossy(): Promise<void>;
  /** Puts a failure of the database into one plain line. */
  explain(error: unknown): DatabaseError;
  /** Frees the space of some expired keys, and says whether there may be more. */
  sweep(): boolean;
  close(): Promise<void>;
}

/** The database cannot be used as set up. The message names the cause and the cure. */
export class DatabaseError extends Error {}

/**
 * A keyv that stores text as it is and lets every failure through. Expiry is left to the backend: with keyv's
 * own stamp in the value, a read of an expired key deletes it, and may delete what was written meanwhile.
 */
export const textKeyv = (store: KeyvStoreAdapter): Keyv<string> =>
  new Keyv<string>({
    store,
    namespace: FIRST_RELEASE.namespace,
    useKeyPrefix: false,
    throwOnErrors: true,
    emitErrors: false,
    serialize: ({ value }) => String(value),
    deserialize: <Value>(value: string) => ({ value: value as Value }),
  });

/** Every key with its value. Asks the adapter, since keyv's own iterator throws if a key expires under it. */
export async function* entriesOf(adapter: KeyvStoreAdapter): AsyncGenerator<readonly [string, string]> {
  if (!adapter.iterator) throw new Error('This keyv adapter cannot list its keys');
  for await (const [key, value] of adapter.iterator<string>(adapter.namespace)) {
    if (key !== undefined && value !== undefined) yield [key, value];
  }
}

/** The file is not a sound SQLite database. */
export class DamagedDatabase extends DatabaseError {}
