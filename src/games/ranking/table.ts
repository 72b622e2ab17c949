import { z } from 'zod';
import { DAY_MS, type Day, weekOf } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';
import { CONTESTS, type Contest } from '../model.ts';

const SPANS = ['all', 'today', 'week', 'season', 'once'] as const;

/** One leaderboard of a place. */
export interface Table {
  readonly contest: Contest | 'challenge';
  readonly span: (typeof SPANS)[number];
  /** Which day, week, season or challenge. It begins with the day from which the table ages. */
  readonly key?: string | undefined;
}

/** The table into which a game of that day goes. */
export const tableFor = (contest: Contest, span: 'today' | 'week' | 'all', day: Day): Table => ({
  contest,
  span,
  key: span === 'all' ? undefined : span === 'week' ? weekOf(day) : day,
});

/** A contest's table for all time. */
export const allTime = (contest: Contest): Table => ({ contest, span: 'all' });

/** A contest's table in the season with that key. */
export const seasonTable = (contest: Contest, key: string): Table => ({ contest, span: 'season', key });

/** How a table is stored, such as `classic:all` or `classic:week:2026-12-21`. */
export const nameOf = ({ contest, span, key }: Table): string =>
  [contest, span, key].filter(Boolean).join(':');

const Name = z.tuple([z.enum([...CONTESTS, 'challenge']), z.enum(SPANS), z.string().optional()]);

/** The way back from `nameOf`. */
export function tableNamed(name: string): Table {
  const [contest, span, key] = Name.parse(name.split(':'));
  return { contest, span, key };
}

const KEPT = {
  today: KEPT_DAYS.dayTable,
  once: KEPT_DAYS.dayTable,
  week: KEPT_DAYS.weekTable,
  season: KEPT_DAYS.seasonTable,
};

/** When a table goes, if ever. */
export const tableExpiry = ({ span, key = '' }: Table): number | undefined =>
  span === 'all' ? undefined : Date.parse(key.slice(0, 10)) + KEPT[span] * DAY_MS;

/** The contest whose reset empties a table. Seasons and challenges are spared. */
export const resetBy = ({ contest, span }: Table): Contest | undefined =>
  contest === 'challenge' || span === 'season' ? undefined : contest;
