// How ranked games of classic, quarry and campaign enter the tables.

import type { Mode } from '../../engine/modes.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import { weekOf } from '../calendar.ts';
import { ownerOf } from '../game.ts';
import { RUNS_A_WEEK } from '../limits.ts';
import type { Game, Player, Ranked, Standing } from '../model.ts';
import { MODE } from '../modes.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { GAME } from '../records.ts';
import { seasonOn, seasonTables } from './season-tables.ts';
import { allTime, tableFor } from './table.ts';
import { changeStanding, rankOf, standingOf } from './tables.ts';
import { beginRating } from './upgrade.ts';

/** A rise in the all-time table is the bigger news, so it comes first. */
const PERIODS = ['all', 'week'] as const;

/** The row of someone whose first game has just been dealt. */
const firstRow = (mode: Mode): Standing =>
  MODE[mode].ranking === 'score'
    ? { kind: 'score', games: 1, score: 0, level: 1 }
    : { kind: 'wins', games: 1, wins: 0, streak: 0, bestStreak: 0 };

const bestIn = (row: Standing | undefined): number =>
  row?.kind === 'score' ? row.score : row?.kind === 'wins' ? row.bestStreak : 0;

async function changeRows(
  tx: Transaction,
  player: Player,
  { mode, week, season, isExtra }: { mode: Mode } & Pick<Ranked, 'week' | 'season' | 'isExtra'>,
  change: (row: Standing | undefined) => Standing | undefined,
): Promise<void> {
  const timely = isExtra
    ? []
    : [tableFor(mode, 'week', week), ...(await seasonTables(tx, player.place, mode, season))];
  for (const table of [allTime(mode), ...timely]) await changeStanding(tx, player, table, change);
}

/** Counts a game as played, so that walking away from a bad deal gains nothing, and gives it a slot. */
export async function recordDeal(
  tx: Transaction,
  player: Player,
  game: string,
  mode: Mode,
  day: Day,
): Promise<Ranked> {
  await beginRating(tx, player.place);
  const best = bestIn(await standingOf(tx, player, allTime(mode)));
  const ranks = {
    all: await rankOf(tx, player, allTime(mode)),
    week: await rankOf(tx, player, tableFor(mode, 'week', day)),
  };
  const thisWeek = await standingOf(tx, player, tableFor(mode, 'week', day));
  const isExtra = (thisWeek?.kind === 'score' && thisWeek.games >= RUNS_A_WEEK) || undefined;
  const when = { week: weekOf(day), season: await seasonOn(tx, player.place, mode, day) };
  await changeRows(tx, player, { mode, ...when, isExtra }, (row) =>
    row && 'games' in row ? { ...row, games: row.games + 1 } : firstRow(mode),
  );
  await changeSeat(tx, player, ({ ranked }) => ({ ranked: [...ranked, { game, mode, ...when }] }));
  return { kind: 'ranked', ...when, isExtra, best, ranks };
}

/** A campaign's score enters the tables as it grows, so it is kept even if the game is left to expire. */
export async function recordScore(tx: Transaction, game: Game): Promise<void> {
  if (game.stakes.kind !== 'ranked' || !game.state.campaign) return;
  const { score, level } = game.state.campaign;
  await changeRows(tx, ownerOf(game), { mode: game.state.mode, ...game.stakes }, (row) =>
    row?.kind === 'score' && score >= row.score ? { ...row, score, level } : row,
  );
}

/** Settles one of a player's unfinished ranked games, and frees its slot. */
export async function recordResult(tx: Transaction, player: Player, id: string, won: boolean): Promise<void> {
  const ranked = (await loadSeat(tx, player)).ranked.find(({ game }) => game === id);
  if (!ranked) return;
  await changeSeat(tx, player, (seat) => ({ ranked: seat.ranked.filter(({ game }) => game !== id) }));
  await changeRows(tx, player, ranked, (row) => {
    if (row?.kind !== 'wins') return row;
    const streak = won ? row.streak + 1 : 0;
    return { ...row, wins: row.wins + Number(won), streak, bestStreak: Math.max(row.bestStreak, streak) };
  });
}

/** A player's unfinished ranked games. Those that have expired are settled here, as losses. */
export async function unfinishedRanked(tx: Transaction, player: Player): Promise<Game[]> {
  const games: Game[] = [];
  for (const { game: id } of (await loadSeat(tx, player)).ranked) {
    const game = await tx.get(GAME, id);
    if (game) games.push(game);
    else await recordResult(tx, player, id, false);
  }
  return games;
}

/** A new personal best and a rise in rank, against how things stood before the deal. */
export async function newsOf(tx: Transaction, game: Game, before: Ranked): Promise<Game['news']> {
  const { mode, status, campaign } = game.state;
  if (status !== 'won' && !campaign?.score) return undefined;
  const best = bestIn(await standingOf(tx, ownerOf(game), allTime(mode)));
  const news = best > before.best ? { best } : {};
  for (const period of PERIODS) {
    const from = before.ranks[period];
    const to = await rankOf(tx, ownerOf(game), tableFor(mode, period, before.week));
    if (to && (!from || to < from)) return { ...news, rise: { period, from, to } };
  }
  return news;
}
