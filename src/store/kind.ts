import { z } from 'zod';

/** A kind of record: the first part of its keys, its shape today, and the way here from each older shape. */
export interface Kind<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** The first turns version 1 into version 2, and so on. Today's version is one more than their count. */
  readonly migrations: readonly ((older: unknown) => unknown)[];
}

/** Defines a kind of record. */
export const kind = <T>(
  name: string,
  schema: z.ZodType<T>,
  ...migrations: Kind<T>['migrations']
): Kind<T> => ({
  name,
  schema,
  migrations,
});

/** A stored record that this version must leave alone. */
export class UnreadableRecord extends Error {
  constructor(key: string, reason: string) {
    super(`The record ${key} ${reason}, and was left as it is`);
  }
}

/** Stands for a deleted record, so that a deletion can be part of an atomic `setMany`. It expires at once. */
export const TOMBSTONE = { value: 'null', ttl: 1 } as const;

const Envelope = z.object({ v: z.int().positive(), until: z.number().optional(), data: z.unknown() });

/** What is stored around every record, or nothing if the text is not that. */
export function openEnvelope(text: string): z.infer<typeof Envelope> | undefined {
  try {
    return Envelope.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The version in which records of a kind are written. */
export const versionOf = (kind: Kind<unknown>): number => kind.migrations.length + 1;

/** The text to store for a record that is kept until the time `until`, or for good. */
export const makeRecord = <T>(kind: Kind<T>, data: T, until: number | undefined): string =>
  JSON.stringify({ v: versionOf(kind), until, data });

/** Gives nothing for a record that is missing, deleted or expired. Throws `UnreadableRecord` for a bad one. */
export function parseRecord<T>(
  kind: Kind<T>,
  key: string,
  text: string | undefined,
  now: number,
): T | undefined {
  if (text === undefined || text === TOMBSTONE.value) return undefined;
  const envelope = openEnvelope(text);
  if (!envelope) throw new UnreadableRecord(key, 'is damaged');
  if (envelope.v > versionOf(kind)) throw new UnreadableRecord(key, 'was written by a newer version');
  if (envelope.until !== undefined && envelope.until <= now) return undefined;

  const current = kind.migrations
    .slice(envelope.v - 1)
    .reduce((data, migrate) => migrate(data), envelope.data);
  const parsed = kind.schema.safeParse(current);
  if (!parsed.success) throw new UnreadableRecord(key, 'is damaged');
  return parsed.data;
}
