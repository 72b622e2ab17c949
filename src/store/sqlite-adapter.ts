import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import Database from 'libsql';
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
  get: `SELECT key, value FROM records WHERE ${LIVE} AND key = ?`,
  all: `SELECT key, value FROM records WHERE ${LIVE}`,
  any: `SELECT key FROM records WHERE ${LIVE} AND value != 'null' LIMIT 1`,
  set: `INSERT INTO records VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET value = excluded.value, expires = excluded.expires`,
  delete: 'DELETE FROM records WHERE namespace = ? AND key = ?',
  clear: 'DELETE FROM records WHERE namespace = ?',
  sweep: 'DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires <= ? LIMIT ?)',
};
const Row = z.object({ key: z.string(), value: z.string() });

/** keyv's adapter for libsql, which comes prebuilt where `@keyv/sqlite` needs a compiler. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  namespace?: string;
  readonly #db: Database.Database;
  readonly #statements = new Map<keyof typeof QUERIES, Database.Statement>();

  constructor(path: string) {
    super();
    this.#db = new Database(path);
    this.#db.exec(SETUP);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const row = this.#query('get').get(this.#space, Date.now(), key);
    // keyv's type is that of the value after it has been deserialized.
    return row === undefined ? undefined : (Row.parse(row).value as Value);
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    return Promise.all(keys.map((key) => this.get<Value>(key)));
  }

  set(key: string, value: string, ttl?: number): Promise<void> {
    return this.setMany([{ key, value, ttl }]);
  }

  /** One transaction: all entries are on disk when it resolves, or none is. */
  async setMany(entries: Entry[]): Promise<void> {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      for (const entry of entries) this.#insert(entry);
      this.#db.exec('COMMIT');
    } finally {
      this.#abandon();
    }
  }

  /** One transaction too, however long the entries take to arrive. Nothing else may use the adapter meanwhile. */
  async replaceAll(entries: AsyncIterable<Entry>): Promise<void> {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      await this.clear();
      for await (const entry of entries) this.#insert(entry);
      this.#db.exec('COMMIT');
    } finally {
      this.#abandon();
    }
  }

  /** Reads the whole file, and throws if it is damaged. */
  check(): void {
    const [result] = this.#db.prepare('PRAGMA quick_check(1)').all();
    if (!z.object({ quick_check: z.literal('ok') }).safeParse(result).success)
      throw new Error('database disk image is malformed');
  }

  #insert({ key, value, ttl }: Entry): void {
    this.#query('set').run(this.#space, key, value, ttl ? Date.now() + ttl : null);
  }

  /** On a full disk SQLite has rolled back by itself, and a second rollback would hide that error. */
  #abandon(): void {
    if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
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
