import { LRUCache } from 'lru-cache';
import { z } from 'zod';

/** A kind of record: the first part of its keys, and the way between its stored data and a `T`. */
export interface Kind<T> {
  readonly name: string;
  /** The version in which it is written. */
  readonly version: number;
  /** Takes the data of this or any older version. Gives nothing if it is damaged. */
  read(data: unknown, version: number): T | undefined;
  write(value: T): unknown;
  /** For large records that a crowd reads: each text is parsed once, so no reader may change its value in place. */
  readonly isShared?: boolean;
}

/** Defines a stored format by its one schema. The first migration turns version 1 into version 2, and so on. */
export function kind<T>(
  name: string,
  schema: z.ZodType<T>,
  ...migrations: ((older: unknown) => unknown)[]
): Kind<T> {
  const compiled = z.compile(schema);
  return {
    name,
    version: migrations.length + 1,
    read: (data, version) =>
      compiled.safeParse(migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data)).data,
    write: (value) => z.encode(schema, value),
  };
}

/** The migration to a version that only adds optional fields. An older bot must refuse it, or it would drop them. */
export const unchanged = (older: unknown): unknown => older;

/** A stored record that this version must leave alone. */
export class UnreadableRecord extends Error {
  constructor(key: string, reason: string) {
    super(`The record ${key} ${reason}, and was left as it is`);
  }
}

/** Stands for a deleted record, so that a deletion can be part of an atomic `setMany`. It expires at once. */
export const TOMBSTONE = { value: 'null', ttl: 1 } as const;

const Envelope = z.compile(
  z.object({ v: z.int().positive(), until: z.number().optional(), data: z.unknown() }),
);

/** What is stored around every record, or nothing if the text is not that. */
export function openEnvelope(text: string): z.infer<typeof Envelope> | undefined {
  try {
    return Envelope.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The text to store for a record that is kept until the time `until`, or for good. */
export const makeRecord = <T>(kind: Kind<T>, data: T, until: number | undefined): string =>
  JSON.stringify({ v: kind.version, until, data: kind.write(data) });

/** By key, the shared record that was last parsed. */
const shared = new LRUCache<string, { text: string; until: number; value: unknown }>({
  maxSize: 1_000_000,
  sizeCalculation: ({ text }) => text.length,
});

/** Gives nothing for a record that is missing, deleted or expired. Throws `UnreadableRecord` for a bad one. */
export function parseRecord<T>(
  kind: Kind<T>,
  key: string,
  text: string | undefined,
  now: number,
): T | undefined {
  if (text === undefined || text === TOMBSTONE.value) return undefined;
  const known = shared.get(key);
  if (known?.text === text && now < known.until) return known.value as T;
  const envelope = openEnvelope(text);
  if (!envelope) throw new UnreadableRecord(key, 'is damaged');
  if (envelope.v > kind.version) throw new UnreadableRecord(key, 'was written by a newer version');
  if (envelope.until !== undefined && envelope.until <= now) return undefined;

  const value = kind.read(envelope.data, envelope.v);
  if (value === undefined)
    throw new UnreadableRecord(key, 'is damaged, or holds something that this version does not know');
  if (kind.isShared) shared.set(key, { text, until: envelope.until ?? Infinity, value });
  return value;
}
