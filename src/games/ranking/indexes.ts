// How a table is named, sorted and found.

import { MODES, type Mode } from '../../engine/modes.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS, type Day, weekOf } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';
import type { Epochs, Period, Standing } from '../model.ts';

/** The name of one leaderboard within a server, such as `classic:all` or `classic:week:2026-12-21`. */
export type Table = string;

/** The table into which a game of that day goes. */
export function tableFor(mode: Mode, period: Period, day: Day): Table {
  if (period === 'all') return `${mode}:all`;
  return `${mode}:${period}:${period === 'week' ? weekOf(day) : day}`;
}

/** Text that sorts better standings first, and is the same for those that tie. */
export function meritOf(standing: Standing): string {
  const fewest = (value: number, digits = 9): string => String(value).padStart(digits, '0');
  const most = (value: number): string => fewest(999_999_999 - value);
  switch (standing.kind) {
    case 'wins':
      return most(standing.wins) + fewest(standing.games);
    case 'score':
      return most(standing.score);
    case 'puzzles':
      return most(standing.solved) + fewest(standing.overPar);
    case 'flowers':
      return most(standing.flowers);
    case 'solution':
      return fewest(standing.tries, 1) + fewest(standing.turns, 3) + fewest(standing.at, 14);
  }
}

/** When a table goes, if ever. */
export function tableExpiry(table: Table): number | undefined {
  const [, period, day] = table.split(':');
  return day ? Date.parse(day) + KEPT_DAYS[period === 'week' ? 'weekTable' : 'dayTable'] * DAY_MS : undefined;
}

/** The mode whose results a table holds. */
export const modeOf = (table: Table): Mode | undefined => MODES.find((mode) => table.startsWith(`${mode}:`));

/** A table's rows in order, each as `merit:member`. Each epoch has an index of its own, so a new one starts empty. */
export function indexIn(tx: Transaction, server: string, table: Table, epochs: Epochs = {}): SortedSet {
  const mode = modeOf(table);
  const [erased, reset] = [epochs.server ?? 0, (mode && epochs[mode]) ?? 0];
  return new SortedSet(
    tx,
    `rank:${server}:${table}${erased || reset ? `@${erased}.${reset}` : ''}`,
    tableExpiry(table),
  );
}
