import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'libsql';
import { causeOf } from '../causes.ts';
import {
  type Backend,
  DamagedDatabase,
  DatabaseError,
  type Entry,
  entriesOf,
  type Role,
  textKeyv,
} from './backend.ts';
import { LocalTransactions } from './local-transactions.ts';
import { SqliteAdapter } from './sqlite-adapter.ts';

const SWEEP_BATCH = 200;
/** A database is three files while it is open. */
const ENDINGS = ['', '-wal', '-shm'];

/** Opens a database file, making it and its folder if need be. Only a reader may share it with a bot. */
export function openSqlite(given: string, role: Role): Backend {
  const path = resolve(given);
  if (role !== 'bot' && role !== 'import' && !existsSync(path)) {
    throw new DatabaseError(
      `There is no database at ${path}. Run this from the bot's folder, or set DATABASE_URL.`,
    );
  }
  const { adapter, lock } = connect(path, role);
  const transactions = new LocalTransactions(textKeyv(adapter));
  return {
    name: path,
    session: (work) => transactions.session(work),
    dump: () => entriesOf(adapter),
    isEmpty: async () => adapter.isEmpty(),
    replaceAll: (entries) => adapter.replaceAll(entries),
    refuseIfLossy: async () => undefined,
    explain: (error) => explain(path, error),
    sweep: () => adapter.sweep(SWEEP_BATCH) === SWEEP_BATCH,
    close: () => transactions.close().finally(() => lock?.close()),
  };
}

/** Builds a database beside a damaged one, and only then swaps them. Gives the name that the damaged one now has. */
export async function restoreOver(given: string, entries: AsyncIterable<Entry>): Promise<string> {
  const path = realpathSync(given);
  const [fresh, aside] = [`${path}.restored`, `${path}.damaged-${Date.now()}`];
  const clearAway = (): void => {
    for (const ending of [...ENDINGS, '.lock']) rmSync(fresh + ending, { force: true });
  };
  let lock: Database.Database | undefined;
  try {
    lock = takeLock(path);
    clearAway();
    const backend = openSqlite(fresh, 'import');
    await backend.replaceAll(entries).finally(() => backend.close());
    for (const ending of ENDINGS) if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
    for (const ending of ENDINGS) if (existsSync(fresh + ending)) renameSync(fresh + ending, path + ending);
    return aside;
  } catch (error) {
    throw explain(path, error);
  } finally {
    clearAway();
    lock?.close();
  }
}

/** An open transaction on a file beside the database is a lock that the OS drops when the process dies. */
function takeLock(path: string): Database.Database {
  const lock = new Database(`${realpathSync(path)}.lock`);
  lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  return lock;
}

function connect(path: string, role: Role): { adapter: SqliteAdapter; lock: Database.Database | undefined } {
  const isWriter = role !== 'export' && role !== 'look';
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    if (statSync(path).isDirectory()) throw new Error('it is a folder');
    if (isWriter) lock = takeLock(path);
    const adapter = new SqliteAdapter(path);
    if (role === 'import') adapter.check();
    // SQLite opens a read-only file without complaint, and fails at the first write.
    if (isWriter) adapter.sweep(1);
    return { adapter, lock };
  } catch (error) {
    lock?.close();
    throw explain(path, error);
  }
}

function explain(path: string, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const reason = causeOf(error);
  if (/malformed|not a database/.test(reason)) {
    return new DamagedDatabase(
      `The database at ${path} is damaged (${reason}). Restore it with "last-tuft import FILE --replace", or correct DATABASE_URL.`,
    );
  }
  if (/locked/.test(reason))
    return new DatabaseError(
      `Another last-tuft is using ${path}. Stop it first, or give this one its own DATABASE_URL.`,
    );
  if (/is full|ENOSPC|EDQUOT|disk I\/O/.test(reason)) {
    return new DatabaseError(
      `The disk under ${path} is out of room, or failing (${reason}). Free some space, and try again.`,
    );
  }
  return new DatabaseError(
    `The database at ${path} cannot be opened for writing (${reason}). Set DATABASE_URL to a file that this user can write, such as sqlite://data/tuft.db.`,
  );
}
