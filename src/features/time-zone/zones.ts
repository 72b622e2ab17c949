import { z } from 'zod';
import type { Tx } from '../../core/context.ts';
import { fold } from '../../core/fold.ts';
import { kind } from '../../store/kind.ts';

/** By server id. */
export const TIME_ZONE = kind('time-zone', z.string());

/** The zone in which a server's members type times: its own, or else the host's. */
export const timeZoneOf = async (tx: Tx, server: string): Promise<string> =>
  (await tx.get(TIME_ZONE, server)) ?? tx.context.timeZone;

const plain = (name: string): string => fold(name.replace(/[_-]/g, ' '));

/** Node lists these only by names that are out of date. */
const RENAMED = [
  'Africa/Asmara',
  'America/Nuuk',
  'Asia/Ho_Chi_Minh',
  'Asia/Kathmandu',
  'Asia/Kolkata',
  'Asia/Yangon',
  'Atlantic/Faroe',
  'Europe/Kyiv',
];

/** The zones whose names hold some text. */
export const zonesLike = (typed: string): string[] =>
  [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...RENAMED])].filter((zone) =>
    plain(zone).includes(plain(typed)),
  );

/** A zone by its name or its city, such as `new york`. An abbreviation is refused: `IST` is three zones, and `EST` has no summer. */
export function zoneNamed(typed: string): string | undefined {
  const [only, ...others] = zonesLike(typed).filter((zone) =>
    [zone, zone.replace(/.*\//, '')].some((name) => plain(name) === plain(typed)),
  );
  if (only && others.length === 0) return only;
  try {
    // The list has only one name for each zone, and some of those are out of date.
    return /^(?!etc)\w+\//i.test(typed.trim())
      ? new Intl.DateTimeFormat('en', { timeZone: typed.trim().replaceAll(' ', '_') }).resolvedOptions()
          .timeZone
      : undefined;
  } catch {
    return undefined;
  }
}
