// How ranked games of classic, quarry and campaign enter the tables. A week's or a season's table takes nothing
// once it is over, so it always agrees with its podium.

import type { Mode } from '../../engine/modes.ts';
import { RUNS } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { weeklyCount } from '../allowance.ts';
import { type Day, weekOf } from '../calendar.ts';
import { ownerOf } from '../game.ts';
import { RUNS_A_WEEK } from '../limits.ts';
import type { Game, Player, Ranked, RankedGame, Standing } from '../model.ts';
import { MODE } from '../modes.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { epochsOf } from '../people/wipes.ts';
import { GAME } from '../records.ts';
import { seasonTablesOn } from './season-tables.ts';
import { allTime, nameOf, type Table, tableFor } from './table.ts';
import { changeStanding, rankOf, standingOf } from './tables.ts';
import { beginRating } from './upgrade.ts';

/** A rise in the all-time table is the bigger news, so it comes first. */
const PERIODS = ['all', 'week'] as const;

/** A row with one more game in it. */
function withGame(row: Standing | undefined, mode: Mode): Standing {
  if (row && 'games' in row) return { ...row, games: row.games + 1 };
  return MODE[mode].ranking === 'score'
    ? { kind: 'score', games: 1, score: 0, level: 1 }
    : { kind: 'wins', games: 1, wins: 0, streak: 0, bestStreak: 0 };
}

/** A row with the result of a game that is in it. */
function withResult(row: Standing | undefined, won: boolean): Standing | undefined {
  if (row?.kind !== 'wins') return row;
  const streak = won ? row.streak + 1 : 0;
  return { ...row, wins: row.wins + Number(won), streak, bestStreak: Math.max(row.bestStreak, streak) };
}

const bestIn = (row: Standing | undefined): number =>
  row?.kind === 'score' ? row.score : row?.kind === 'wins' ? row.bestStreak : 0;

/** Enters a run on a table, if that has not had this week's few from the player. Says whether it did. */
async function enterRun(tx: Transaction, player: Player, table: Table, day: Day): Promise<boolean> {
  const { server, campaign } = (await epochsOf(tx, player.place)) ?? {};
  const isWeeks = table.span === 'week';
  const about = [player.id, nameOf(table), server, isWeeks && campaign];
  const runs = await weeklyCount(tx, RUNS, [player.place, weekOf(day), ...about]);
  const row = await standingOf(tx, player, table);
  const begun = Math.max(runs.count, isWeeks && row?.kind === 'score' ? row.games : 0);
  if (begun >= RUNS_A_WEEK) return false;
  runs.set(begun + 1);
  await changeStanding(tx, player, table, () => withGame(row, 'campaign'));
  return true;
}

/** Counts a game as played for all time, so that walking away from a bad deal gains nothing, and gives it a slot. */
export async function recordDeal(
  tx: Transaction,
  player: Player,
  game: string,
  mode: Mode,
  day: Day,
): Promise<Ranked> {
  await beginRating(tx, player.place);
  const [all, week] = [allTime(mode), tableFor(mode, 'week', day)];
  const [season] = await seasonTablesOn(tx, player.place, mode, day);
  const best = bestIn(await standingOf(tx, player, all));
  const ranks = { all: await rankOf(tx, player, all), week: await rankOf(tx, player, week) };
  const counts = async (table: Table): Promise<boolean> =>
    MODE[mode].ranking !== 'score' || enterRun(tx, player, table, day);
  const when = { week: weekOf(day), season: season && (await counts(season)) ? season.key : undefined };
  const isExtra = !(await counts(week)) || undefined;
  await changeStanding(tx, player, all, (row) => withGame(row, mode));
  await changeSeat(tx, player, ({ ranked }) => ({ ranked: [...ranked, { game, mode, ...when }] }));
  return { kind: 'ranked', ...when, isExtra, best, ranks };
}

/** The table of the season in which a game was dealt, in a list of one, while that season lasts. */
const seasonOf = async (
  tx: Transaction,
  { place }: Player,
  mode: Mode,
  key: string | undefined,
  day: Day,
): Promise<Table[]> => (await seasonTablesOn(tx, place, mode, day)).filter((table) => table.key === key);

/** A campaign's score enters the tables as it grows, so it is kept even if the game is left to expire. */
export async function recordScore(tx: Transaction, game: Game, day: Day): Promise<void> {
  const { stakes, state } = game;
  if (stakes.kind !== 'ranked' || !state.campaign) return;
  const [owner, { score, level }] = [ownerOf(game), state.campaign];
  const week = stakes.isExtra || stakes.week !== weekOf(day) ? [] : [tableFor(state.mode, 'week', day)];
  const season = await seasonOf(tx, owner, state.mode, stakes.season, day);
  for (const table of [allTime(state.mode), ...week, ...season]) {
    await changeStanding(tx, owner, table, (row) =>
      row?.kind === 'score' && score >= row.score ? { ...row, score, level } : row,
    );
  }
}

/** Frees a game's slot, and enters its result for all time. */
async function closeSlot(
  tx: Transaction,
  player: Player,
  { game, mode }: RankedGame,
  won: boolean,
): Promise<void> {
  await changeSeat(tx, player, ({ ranked }) => ({ ranked: ranked.filter((other) => other.game !== game) }));
  await changeStanding(tx, player, allTime(mode), (row) => withResult(row, won));
}

/** Settles an unfinished ranked game. A win or a loss counts in the week of `day`, on which it has ended. */
export async function recordResult(tx: Transaction, game: Game, won: boolean, day: Day): Promise<void> {
  const owner = ownerOf(game);
  const entry = (await loadSeat(tx, owner)).ranked.find((one) => one.game === game.id);
  if (!entry) return;
  await closeSlot(tx, owner, entry, won);
  const { mode, week, season, isTallied } = entry;
  if (MODE[mode].ranking !== 'wins') return;
  for (const table of [tableFor(mode, 'week', day), ...(await seasonOf(tx, owner, mode, season, day))]) {
    const isIn = isTallied && (table.span === 'season' || table.key === week);
    await changeStanding(tx, owner, table, (row) => withResult(isIn ? row : withGame(row, mode), won));
  }
}

/** A player's unfinished ranked games. Those that have expired are settled here, as losses for all time. */
export async function unfinishedRanked(tx: Transaction, player: Player): Promise<Game[]> {
  const games: Game[] = [];
  for (const entry of (await loadSeat(tx, player)).ranked) {
    const game = await tx.get(GAME, entry.game);
    if (game) games.push(game);
    else await closeSlot(tx, player, entry, false);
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
