// What the schemas of records are made of. docs/storage.md says how to add a version.

import { z } from 'zod';

export const Id = z.string();
export const Count = z.int().nonnegative();
/** Milliseconds since 1970. */
export const Time = z.number();
export const IsoDay = z.iso.date();
/** False is stored as nothing. */
export const Flag = z.boolean().optional();

/** A read-only array. */
export const listOf = <T>(item: z.ZodType<T>): z.ZodType<readonly T[]> => z.array(item).readonly();

/** Two of a kind. */
export const pairOf = <T>(item: z.ZodType<T>): z.ZodType<readonly [T, T]> => z.tuple([item, item]).readonly();

/** The schema of a type that the engine defines. A field that is added there does not compile until it is here too. */
export const objectOf = <T>(shape: { [Key in keyof Required<T>]: z.ZodType<T[Key]> }): z.ZodType<T> =>
  z.object(shape) as z.ZodType as z.ZodType<T>;

type Spellings = Readonly<Record<string, string | undefined>>;

const backwards = (stored: Spellings): Spellings =>
  Object.fromEntries(Object.entries(stored).map(([ours, theirs]) => [theirs, ours]));

/** An object some of whose fields are `stored` under other names. */
export function respelt<T>(
  schema: z.ZodType<T>,
  stored: NoInfer<{ [Key in keyof T]?: string }>,
): z.ZodType<T> {
  const rename =
    (names: Spellings) =>
    (data: unknown): Record<string, unknown> =>
      Object.fromEntries(Object.entries(data as object).map(([name, value]) => [names[name] ?? name, value]));
  return z.codec(z.looseObject({}), schema, { decode: rename(backwards(stored)), encode: rename(stored) });
}

/** One of some words, a few of which are `stored` as others. */
export function respeltWord<const Word extends string>(
  words: readonly Word[],
  stored: Spellings,
): z.ZodType<Word> {
  const ours = backwards(stored);
  return z.codec(z.string(), z.enum(words), {
    decode: (word) => (ours[word] ?? word) as Word,
    encode: (word) => stored[word] ?? word,
  });
}
