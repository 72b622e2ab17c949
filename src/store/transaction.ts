import type { Entry, Session } from './backend.ts';
import { type Kind, makeRecord, parseRecord, TOMBSTONE } from './kind.ts';

/** The key of a record. */
export const keyOf = (kind: Kind<unknown>, id: string): string => `${kind.name}:${id}`;

/** Typed reads, and writes that wait in memory until all of them are stored at once. */
export class Transaction {
  /** One moment for the whole transaction. */
  readonly now: number;
  /** Once it is, a failure does not tell whether it was stored. */
  isSent = false;
  readonly #session: Session;
  /** Each key that was read or written, with its value as this transaction sees it. */
  readonly #values = new Map<string, unknown>();
  readonly #writes = new Map<string, { kind: Kind<unknown>; until: number | undefined }>();
  readonly #unread = new Map<string, Kind<unknown>>();

  /** What was stored under each key that was read. */
  readonly #texts = new Map<string, string | undefined>();

  constructor(session: Session, now: number) {
    this.#session = session;
    this.now = now;
  }

  /** Reads records that will be wanted, in one round trip. They are watched, whether they are used or not. */
  async prefetch(keys: Iterable<string>): Promise<void> {
    const unread = [...keys].filter((key) => !this.#texts.has(key));
    const texts = unread.length > 0 ? await this.#session.read(unread) : [];
    for (const [index, key] of unread.entries()) this.#texts.set(key, texts[index]);
  }

  async get<T>(kind: Kind<T>, id: string): Promise<T | undefined> {
    return (await this.getMany(kind, [id]))[0];
  }

  async getMany<T>(kind: Kind<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    const keys = ids.map((id) => keyOf(kind, id));
    await this.prefetch(keys);
    for (const key of keys)
      if (!this.#values.has(key))
        this.#values.set(key, parseRecord(kind, key, this.#texts.get(key), this.now));
    // A key starts with its kind's name, so its value is of that kind.
    return keys.map((key) => this.#values.get(key) as T | undefined);
  }

  /** Keeps a record until the time `until`, or for good. `undefined` deletes it. */
  set<T>(kind: Kind<T>, id: string, value: NoInfer<T> | undefined, until?: number): void {
    const key = keyOf(kind, id);
    if (!this.#values.has(key)) this.#unread.set(key, kind);
    this.#values.set(key, value);
    this.#writes.set(key, { kind, until });
  }

  delete(kind: Kind<unknown>, id: string): void {
    this.set(kind, id, undefined);
  }

  /** The keys that it sets or deletes. */
  get written(): string[] {
    return [...this.#writes.keys()];
  }

  /** Whether it stores a record of that kind. */
  stores(kind: Kind<unknown>): boolean {
    return [...this.#writes].some(
      ([key, write]) => write.kind === kind && this.#values.get(key) !== undefined,
    );
  }

  /** The records of that kind that it has stored where there were none. */
  created<T>(kind: Kind<T>): T[] {
    return [...this.#writes].flatMap(([key, write]) => {
      const isNew = write.kind === kind && (this.#texts.get(key) ?? TOMBSTONE.value) === TOMBSTONE.value;
      return (isNew && (this.#values.get(key) as T | undefined)) || [];
    });
  }

  /** Gives `false`, having written nothing, if something that was read has changed since. */
  async commit(): Promise<boolean> {
    // Even a blind write first looks at what it replaces, so that an unreadable record is never overwritten.
    await this.prefetch(this.#unread.keys());
    for (const [key, kind] of this.#unread) parseRecord(kind, key, this.#texts.get(key), this.now);

    const entries = [...this.#writes].map(([key, { kind, until }]): Entry => {
      const value = this.#values.get(key);
      const ttl = until === undefined ? undefined : Math.ceil(until - this.now);
      const gone = value === undefined || (ttl !== undefined && ttl <= 0);
      return gone ? { key, ...TOMBSTONE } : { key, value: makeRecord(kind, value, until), ttl };
    });
    this.isSent = true;
    // A write that changes nothing would only make others lose their race.
    return this.#session.commit(entries.filter(({ key, value }) => value !== this.#texts.get(key)));
  }
}
