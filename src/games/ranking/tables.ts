import type { Mode } from '../../engine/modes.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS, type Day, weekOf } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';
import { DM, type Period, type Player, type Standing } from '../model.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';

/** The name of one leaderboard within a server, such as `classic:all` or `classic:week:2026-12-21`. */
export type Table = string;

/** The table into which a game of that day goes. */
export function tableFor(mode: Mode, period: Period, day: Day): Table {
  if (period === 'all') return `${mode}:all`;
  return `${mode}:${period}:${period === 'week' ? weekOf(day) : day}`;
}

function expiryOf(table: Table): number | undefined {
  const [, period, day] = table.split(':');
  return day ? Date.parse(day) + KEPT_DAYS[period === 'week' ? 'weekTable' : 'dayTable'] * DAY_MS : undefined;
}

/** A table's rows in order, each as `merit:member`. */
export const indexOf = (tx: Transaction, server: string, table: Table): SortedSet =>
  new SortedSet(tx, `rank:${server}:${table}`, expiryOf(table));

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
    case 'solution':
      return fewest(standing.tries, 1) + fewest(standing.turns, 3) + fewest(standing.at, 14);
  }
}

/** Changes a player's row and its place in the index together. Giving nothing removes it. DMs have no index. */
export async function changeStanding(
  tx: Transaction,
  player: Player,
  table: Table,
  change: (standing: Standing | undefined) => Standing | undefined,
): Promise<void> {
  const isKept = (name: Table): boolean => (expiryOf(name) ?? Number.POSITIVE_INFINITY) > tx.now;
  const { [table]: before, ...others } = (await loadSeat(tx, player)).standings;
  const after = change(before);
  const rows = Object.entries(after ? { ...others, [table]: after } : others);
  await changeSeat(tx, player, () => ({
    standings: Object.fromEntries(rows.filter(([name]) => isKept(name))),
  }));

  const [stale, fresh] = [before, after].map((standing) => standing && `${meritOf(standing)}:${player.id}`);
  if (stale === fresh || player.place === DM || !isKept(table)) return;
  const index = indexOf(tx, player.place, table);
  if (stale) await index.remove(stale);
  if (fresh) await index.add(fresh);
}

/** Counts from 1; members who tie share a rank. Nothing for someone who is not on the table. */
export async function rankOf(tx: Transaction, player: Player, table: Table): Promise<number | undefined> {
  const standing = (await loadSeat(tx, player)).standings[table];
  if (!standing || player.place === DM) return undefined;
  return 1 + (await indexOf(tx, player.place, table).countBefore(meritOf(standing)));
}

/** Takes a player off every table, or off those of one mode. */
export async function clearStandings(tx: Transaction, player: Player, mode?: Mode): Promise<void> {
  for (const table of Object.keys((await loadSeat(tx, player)).standings)) {
    if (!mode || table.startsWith(`${mode}:`)) await changeStanding(tx, player, table, () => undefined);
  }
}
