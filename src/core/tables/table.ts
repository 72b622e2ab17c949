import { z } from 'zod';
import { DAY_MS, type Day, weekOf } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';

const SPANS = ['all', 'today', 'week', 'season', 'once'] as const;

/** One leaderboard of a server. */
export interface Table {
  readonly category: string;
  readonly span: (typeof SPANS)[number];
  /** Which day, week, season or event. One that is held `once` is in no list of leaderboards. It begins with the day from which the table ages. */
  readonly key?: string | undefined;
}

/** The table into which a game of that day goes. */
export const tableFor = (category: string, span: 'today' | 'week' | 'all', day: Day): Table => ({
  category,
  span,
  key: span === 'all' ? undefined : span === 'week' ? weekOf(day) : day,
});

/** A category's table for all time. */
export const allTime = (category: string): Table => ({ category, span: 'all' });

/** A category's table in the season with that key. */
export const seasonTable = (category: string, key: string): Table => ({ category, span: 'season', key });

/** How a table is stored, such as `classic:all` or `classic:week:2026-12-21`. */
export const nameOfTable = ({ category, span, key }: Table): string =>
  [category, span, key].filter(Boolean).join(':');

const Name = z.tuple([z.string(), z.enum(SPANS), z.string().optional()]);

/** The way back from `nameOfTable`. */
export function tableNamed(name: string): Table {
  const [category, span, key] = Name.parse(name.split(':'));
  return { category, span, key };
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

/** The category whose reset empties a table. Seasons and events are spared. */
export const resetBy = ({ category, span }: Table): string | undefined =>
  span === 'once' || span === 'season' ? undefined : category;
