import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Entry } from './backend.ts';

const PATIENCE = 'PRAGMA busy_timeout = 1000';
const SETUP = `
  ${PATIENCE};
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS records (
    namespace TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, expires INTEGER,
    PRIMARY KEY (namespace, key)
  );
  CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires) WHERE expires IS NOT NULL;`;
const LIVE = 'namespace = ? AND (expires IS NULL OR expires > ?)';
const QUERIES = {
  // One row for all keys, since a call into the library costs more than a lookup.
  get: `SELECT json_group_array((SELECT value FROM records WHERE ${LIVE} AND key = wanted.value)) AS found
        FROM json_each(?) AS wanted`,
  all: `SELECT key, value FROM records WHERE ${LIVE}`,
  any: `SELECT key FROM records WHERE ${LIVE} AND value != 'null' LIMIT 1`,
  set: `INSERT INTO records VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET value = excluded.value, expires = excluded.expires`,
  delete: 'DELETE FROM records WHERE namespace = ? AND key = ?',
  clear: 'DELETE FROM records WHERE namespace = ?',
  sweep: 'DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires <= ? LIMIT ?)',
};
const Found = z.object({ found: z.string() });
const Row = z.object({ key: z.string(), value: z.string() });

/** A second connection, whose commits run on another thread. */
interface Writer extends Record<'begin' | 'set' | 'rollback', Database.Statement> {
  readonly db: AsyncDatabase & { readonly inTransaction?: boolean };
}

async function openWriter(path: string): Promise<Writer> {
  const db = new AsyncDatabase(path, {});
  await db.exec(SETUP);
  const [begin, set, rollback] = await Promise.all(
    ['BEGIN IMMEDIATE', QUERIES.set, 'ROLLBACK'].map((sql) => db.prepare(sql)),
  );
  return { db, begin, set, rollback };
}

/** keyv's adapter for libsql, which comes prebuilt where `@keyv/sqlite` needs a compiler. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  namespace?: string;
  readonly #db: Database.Database;
  readonly #statements = new Map<keyof typeof QUERIES, Database.Statement>();
  readonly #path: string;
  readonly #inTurn = pLimit(1);
  #writer: Writer | undefined;

  constructor(path: string) {
    super();
    this.#path = path;
    this.#db = new Database(path);
    this.#db.exec(SETUP);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.getMany<Value>([key]))[0] as StoredData<Value>;
  }

  async getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    const { found } = Found.parse(this.#query('get').get(this.#space, Date.now(), JSON.stringify(keys)));
    // keyv's type is that of the value after it has been deserialized.
    return JSON.parse(found).map((value: Value | null) => value ?? undefined);
  }

  set(key: string, value: string, ttl?: number): Promise<void> {
    return this.setMany([{ key, value, ttl }]);
  }

  /** One transaction: all entries are on disk when it resolves, or none is. The event loop does not wait for the disk. */
  setMany(entries: Entry[]): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#db.open) throw new Error('The database is closed');
      this.#writer ??= await openWriter(this.#path);
      const { db, begin, set, rollback } = this.#writer;
      // No await comes before the commit, or a sweep could block this thread on a lock that only this thread can free.
      try {
        begin.run();
        for (const entry of entries) this.#insert(set, entry);
        await db.exec('COMMIT');
      } finally {
        if (db.inTransaction) rollback.run();
      }
    });
  }

  /** One transaction too, however long the entries take to arrive. Nothing else may use the adapter meanwhile. */
  async replaceAll(entries: AsyncIterable<Entry>): Promise<void> {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      await this.clear();
      for await (const entry of entries) this.#insert(this.#query('set'), entry);
      this.#db.exec('COMMIT');
    } finally {
      // On a full disk SQLite has rolled back by itself, and a second rollback would hide that error.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }

  /** Reads the whole file, and throws if it is damaged. */
  check(): void {
    const [result] = this.#db.prepare('PRAGMA quick_check(1)').all();
    if (!z.object({ quick_check: z.literal('ok') }).safeParse(result).success)
      throw new Error('database disk image is malformed');
  }

  #insert(statement: Database.Statement, { key, value, ttl }: Entry): void {
    statement.run(this.#space, key, value, ttl ? Date.now() + ttl : null);
  }

  async delete(key: string): Promise<boolean> {
    return this.#query('delete').run(this.#space, key).changes > 0;
  }

  async clear(): Promise<void> {
    this.#query('clear').run(this.#space);
  }

  /** One statement, and so one read transaction: it sees the database as it was at the first row. */
  async *iterator<Value>(): AsyncGenerator<(string | Awaited<Value>)[], void> {
    for (const row of this.#db.prepare(QUERIES.all).iterate(this.#space, Date.now())) {
      const { key, value } = Row.parse(row);
      yield [key, value];
    }
  }

  isEmpty(): boolean {
    return this.#query('any').all(this.#space, Date.now()).length === 0;
  }

  /** Deletes up to `limit` expired rows, and says how many. */
  sweep(limit: number): number {
    const { changes } = this.#query('sweep').run(Date.now(), limit);
    if (changes > 0) this.#emptyLog();
    return changes;
  }

  async disconnect(): Promise<void> {
    // libsql keeps a connection open until it is garbage collected, so closing alone would leave the log behind.
    await this.#inTurn(() => this.#writer?.db.close());
    this.#emptyLog();
    this.#db.close();
  }

  /** The write-ahead log keeps old copies of erased rows. This does not wait for an export that is reading it. */
  #emptyLog(): void {
    this.#db.exec(`PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); ${PATIENCE}`);
  }

  get #space(): string {
    return this.namespace ?? '';
  }

  #query(name: keyof typeof QUERIES): Database.Statement {
    if (!this.#db.open) throw new Error('The database is closed');
    const statement = this.#statements.get(name) ?? this.#db.prepare(QUERIES[name]);
    this.#statements.set(name, statement);
    return statement;
  }
}
