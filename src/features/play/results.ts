// How ranked games of classic, quarry and campaign enter the tables. A week's or a season's table takes nothing
// once it is over, so it always agrees with its podium.

import { weeklyCount } from '../../core/allowance.ts';
import { type Day, weekOf } from '../../core/calendar.ts';
import type { Player, Tx } from '../../core/context.ts';
import { ownerOf } from '../../core/games/game.ts';
import { type Game, getGame } from '../../core/games/record.ts';
import { ERASED, erasureKey } from '../../core/people/erase.ts';
import { changeProfile, loadProfile } from '../../core/people/profiles.ts';
import type { Profile } from '../../core/people/records.ts';
import { resetsOf } from '../../core/people/resets.ts';
import { prefetchTables } from '../../core/tables/indexes.ts';
import { changeStanding, rankOf, standingOf } from '../../core/tables/rows.ts';
import { seasonTablesOn } from '../../core/tables/seasons.ts';
import { asStanding, type Standing } from '../../core/tables/standing.ts';
import { allTime, nameOfTable, type Table, tableFor } from '../../core/tables/table.ts';
import { beginRating } from '../../core/tables/upgrade.ts';
import type { Mode } from '../../engine/modes.ts';
import { RUNS_A_WEEK } from './limits.ts';
import { type Ranked, RUNS } from './records.ts';
import { SCORE, type Score, WINS, type Wins } from './standings.ts';

/** A rise in the all-time table is the bigger news, so it comes first. */
const RISES = ['all', 'week'] as const;

const isScored = (mode: Mode): boolean => mode === 'campaign';

const withRun = (row: Score = { kind: 'score', games: 0, score: 0, level: 1 }): Score => ({
  ...row,
  games: row.games + 1,
});

const withGame = (row: Wins = { kind: 'wins', games: 0, wins: 0, streak: 0, bestStreak: 0 }): Wins => ({
  ...row,
  games: row.games + 1,
});

/** A row with the result of a game that is in it. */
function withResult(row: Wins | undefined, won: boolean): Wins | undefined {
  if (!row) return undefined;
  const streak = won ? row.streak + 1 : 0;
  return { ...row, wins: row.wins + Number(won), streak, bestStreak: Math.max(row.bestStreak, streak) };
}

const bestIn = (row: Standing | undefined): number =>
  asStanding(SCORE, row)?.score ?? asStanding(WINS, row)?.bestStreak ?? 0;

/** Enters a run on a table, if that has not had this week's few from the player. Says whether it did. */
async function enterRun(tx: Tx, player: Player, table: Table, day: Day): Promise<boolean> {
  // An erased server's own count of resets may have gone with its record.
  const erasedAt = await tx.get(ERASED, erasureKey('server', player.scope));
  const { campaign } = (await resetsOf(tx, player.scope)) ?? {};
  const isWeeks = table.span === 'week';
  const about = [player.id, nameOfTable(table), erasedAt, isWeeks && campaign];
  const runs = await weeklyCount(tx, RUNS, [player.scope, weekOf(day), ...about]);
  const row = asStanding(SCORE, await standingOf(tx, player, table));
  const begun = Math.max(runs.count, isWeeks && row ? row.games : 0);
  if (begun >= RUNS_A_WEEK) return false;
  runs.set(begun + 1);
  await changeStanding(tx, player, table, SCORE, withRun);
  return true;
}

/** Counts a game as played for all time, so that walking away from a bad deal gains nothing, and gives it a save slot. */
export async function recordDeal(tx: Tx, player: Player, game: string, mode: Mode): Promise<Ranked> {
  const { day } = tx.today;
  await beginRating(tx, player.scope);
  const [all, week] = [allTime(mode), tableFor(mode, 'week', day)];
  const [season] = await seasonTablesOn(tx, player.scope, mode, day);
  await prefetchTables(tx, player, [all, week]);
  const best = bestIn(await standingOf(tx, player, all));
  const ranks = { all: await rankOf(tx, player, all), week: await rankOf(tx, player, week) };
  const counts = async (table: Table): Promise<boolean> =>
    !isScored(mode) || enterRun(tx, player, table, day);
  const when = { week: weekOf(day), season: season && (await counts(season)) ? season.key : undefined };
  const isExtra = !(await counts(week)) || undefined;
  await (isScored(mode)
    ? changeStanding(tx, player, all, SCORE, withRun)
    : changeStanding(tx, player, all, WINS, withGame));
  await changeProfile(tx, player, ({ ranked }) => ({ ranked: [...ranked, { game, mode, ...when }] }));
  return { ...when, isExtra, best, ranks };
}

/** The table of the season in which a game was dealt, in a list of one, while that season lasts. */
const seasonOf = async (
  tx: Tx,
  { scope }: Player,
  mode: Mode,
  key: string | undefined,
  day: Day,
): Promise<Table[]> => (await seasonTablesOn(tx, scope, mode, day)).filter((table) => table.key === key);

/** A campaign's score enters the tables as it grows, so it is kept even if the game is left to expire. */
export async function recordScore(tx: Tx, game: Game<Ranked>): Promise<undefined> {
  const [{ data, state, last }, { day }] = [game, tx.today];
  if (!state.campaign || !last?.points) return;
  const [owner, { score, level }] = [ownerOf(game), state.campaign];
  const week = data.isExtra || data.week !== weekOf(day) ? [] : [tableFor(state.mode, 'week', day)];
  const season = await seasonOf(tx, owner, state.mode, data.season, day);
  const tables = [allTime(state.mode), ...week, ...season];
  await prefetchTables(tx, owner, tables);
  for (const table of tables) {
    await changeStanding(tx, owner, table, SCORE, (row) =>
      row && score >= row.score ? { ...row, score, level } : row,
    );
  }
}

/** Frees a game's slot, and enters its result for all time. */
async function closeSlot(
  tx: Tx,
  player: Player,
  { game, mode }: Profile['ranked'][number],
  won: boolean,
): Promise<void> {
  await changeProfile(tx, player, ({ ranked }) => ({
    ranked: ranked.filter((other) => other.game !== game),
  }));
  if (!isScored(mode)) await changeStanding(tx, player, allTime(mode), WINS, (row) => withResult(row, won));
}

/** Settles an unfinished ranked game. A win or a loss counts in the week in which it has ended. */
export async function recordResult(tx: Tx, game: Game, won: boolean): Promise<void> {
  const [owner, { day }] = [ownerOf(game), tx.today];
  const entry = (await loadProfile(tx, owner)).ranked.find((one) => one.game === game.id);
  if (!entry) return;
  const { mode, week, season, isTallied } = entry;
  const dated = [tableFor(mode, 'week', day), ...(await seasonOf(tx, owner, mode, season, day))];
  await prefetchTables(tx, owner, [allTime(mode), ...dated]);
  await closeSlot(tx, owner, entry, won);
  if (isScored(mode)) return;
  for (const table of dated) {
    const isIn = isTallied && (table.span === 'season' || table.key === week);
    await changeStanding(tx, owner, table, WINS, (row) => withResult(isIn ? row : withGame(row), won));
  }
}

/** A player's unfinished ranked games. Those that have expired are settled here, as losses for all time. */
export async function unfinishedRanked(tx: Tx, player: Player): Promise<Game[]> {
  const games: Game[] = [];
  for (const entry of (await loadProfile(tx, player)).ranked) {
    const game = await getGame(tx, entry.game);
    if (game) games.push(game);
    else await closeSlot(tx, player, entry, false);
  }
  return games;
}

/** A new personal best and a rise in rank, against how things stood before the deal. */
export async function newsOf(tx: Tx, game: Game, before: Ranked): Promise<Game['news']> {
  const { mode, status, campaign } = game.state;
  if (status !== 'won' && !campaign?.score) return undefined;
  const best = bestIn(await standingOf(tx, ownerOf(game), allTime(mode)));
  const news = best > before.best ? { best } : {};
  for (const period of RISES) {
    const from = before.ranks[period];
    const to = await rankOf(tx, ownerOf(game), tableFor(mode, period, before.week));
    if (to && (!from || to < from)) return { ...news, rise: { period, from, to } };
  }
  return news;
}
