import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { type Backend, DatabaseError, entriesOf, type Role, textKeyv } from './backend.ts';
import { LocalTransactions } from './local-transactions.ts';
import { SqliteAdapter } from './sqlite-adapter.ts';

const SWEEP_BATCH = 200;

/** Opens a database file, making it and its folder if need be. Only an export may share it with a bot. */
export function openSqlite(path: string, role: Role): Backend {
  if (role === 'export' && !existsSync(path)) {
    throw new DatabaseError(
      `There is no database at ${path}. Run this from the bot's folder, or set DATABASE_URL.`,
    );
  }
  const { adapter, lock } = connect(path, role);
  const transactions = new LocalTransactions(textKeyv(adapter));
  return {
    session: (work) => transactions.session(work),
    dump: () => entriesOf(adapter),
    sweep: () => adapter.sweep(SWEEP_BATCH) === SWEEP_BATCH,
    async close() {
      await transactions.close();
      lock?.close();
    },
  };
}

function connect(path: string, role: Role): { adapter: SqliteAdapter; lock: Database.Database | undefined } {
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    if (role !== 'export') {
      // An open transaction on a file beside the database is a lock that the OS drops when the process dies.
      lock = new Database(`${realpathSync(path)}.lock`);
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    }
    const adapter = new SqliteAdapter(path);
    // SQLite opens a read-only file without complaint, and fails at the first write.
    if (role !== 'export') adapter.sweep(1);
    return { adapter, lock };
  } catch (error) {
    lock?.close();
    const reason = error instanceof Error ? error.message : String(error);
    throw new DatabaseError(
      reason.includes('locked')
        ? `Another last-tuft is using ${path}. Stop it first, or give this one its own DATABASE_URL.`
        : `The database at ${path} cannot be opened for writing (${reason}). Set DATABASE_URL to a path that this user can write, such as sqlite://data/tuft.db.`,
    );
  }
}
