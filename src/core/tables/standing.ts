import type { z } from 'zod';
import { UnreadableRecord } from '../../store/kind.ts';
import type { Tx } from '../context.ts';
import type { Translate } from '../ui/catalogue.ts';

/** A member's row in one table. Its `StandingType` knows its figures. */
export interface Standing {
  readonly kind: string;
}

/** Every table is sorted by its `tally`. Some have a second order. */
export type Order = 'rating' | 'tally';

/** One kind of row: how it is stored, sorted and shown. */
export interface StandingType<T extends Standing = Standing> {
  readonly kind: T['kind'];
  readonly schema: z.ZodType<T>;
  /** Text that sorts better rows first, and is the same for those that tie. It is stored, and never changes. */
  sortKey(standing: T): string;
  /** The same for a second order, which is then the usual one. */
  ratingKey?(standing: T): string;
  /** The order in which those who tie are listed. */
  amongTies?(standing: T): string;
  /** It earns a row, but no medal and no prize. */
  isBlank?(standing: T): boolean;
  /** For a row of a leaderboard, the main one first. */
  figures(standing: T, order: Order): (string | number)[];
  /** What its sentence needs besides its fields. */
  variables?(standing: T): Readonly<Record<string, number>>;
  /** For `stats`, under its sentence. */
  details?(say: Translate, standing: T): string;
  /** For a spreadsheet. */
  columns(standing: T): object;
}

/** The standing, if it is of that type. */
export const asStanding = <T extends Standing>(
  type: StandingType<T>,
  standing: Standing | undefined,
): T | undefined => (standing?.kind === type.kind ? type.schema.parse(standing) : undefined);

/** Throws `UnreadableRecord` for a row that this version cannot read. */
export function typeOfStanding({ context }: Tx, standing: Standing): StandingType {
  const type = context.registry.standings.get(standing.kind);
  if (type?.schema.safeParse(standing).success) return type;
  throw new UnreadableRecord(`with a row of ${standing.kind}`, 'is damaged, or of a newer version');
}

/** Part of a sort key, where less is better. */
export const fewest = (value: number, digits = 9): string => String(value).padStart(digits, '0');

/** Part of a sort key, where more is better. */
export const most = (value: number): string => fewest(999_999_999 - value);

/** A row's sort key in one order. */
export const sortKeyOf = (type: StandingType, standing: Standing, order: Order): string =>
  (order === 'rating' && type.ratingKey?.(standing)) || type.sortKey(standing);

/** A member's item in an index. Those who tie by rating are listed by their tally. */
export const indexItemOf = (type: StandingType, standing: Standing, order: Order, member: string): string =>
  `${sortKeyOf(type, standing, order)}${order === 'rating' ? type.sortKey(standing) : (type.amongTies?.(standing) ?? '')}:${member}`;
