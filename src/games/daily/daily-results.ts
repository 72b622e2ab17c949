import type { Transaction } from '../../store/transaction.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { nextServedDay } from '../downtime/deadlines.ts';
import {
  type DailyTry,
  DM,
  type Game,
  type Player,
  type PuzzleTotals,
  type Solution,
  type Streak,
} from '../model.ts';
import { changeMember, loadMember } from '../people/members.ts';
import { changeSeat } from '../people/seats.ts';
import { changeServer } from '../people/servers.ts';
import { catchUp } from '../people/wipes.ts';
import { isBarred } from '../ranking/indexes.ts';
import { seasonTablesOn } from '../ranking/season-tables.ts';
import { allTime, tableFor } from '../ranking/table.ts';
import { changeStanding, rankOf } from '../ranking/tables.ts';
import { progressOn, saveProgress } from './progress.ts';

/** A streak lives until a whole day on which the bot was there has gone by unsolved. */
export const streakOn = ({ outages }: Context, streak: Streak | undefined, day: Day): number =>
  streak && day <= nextServedDay(outages(), streak.lastDay) ? streak.length : 0;

function extend(context: Context, streak: Streak | undefined, day: Day): Streak {
  // A last day far ahead came from a wrong clock, and must not freeze the streak until then.
  if (streak && streak.lastDay >= day && streak.lastDay <= addDays(day, 2)) return streak;
  const length = streakOn(context, streak, day) + 1;
  return { lastDay: day, length, best: Math.max(length, streak?.best ?? 0) };
}

/** Totals with one more daily in them. */
export const addPuzzle = (
  totals: PuzzleTotals | undefined,
  { tries, turns, par }: Solution,
): PuzzleTotals => ({
  solved: (totals?.solved ?? 0) + 1,
  overPar: (totals?.overPar ?? 0) + turns - par,
  misses: (totals?.misses ?? 0) + tries - 1,
});

/** Enters a solved daily in one server's tables and streak. */
async function creditServer(
  context: Context,
  tx: Transaction,
  player: Player,
  day: Day,
  solution: Solution,
): Promise<void> {
  if (await isBarred(tx, player)) return;
  await changeStanding(tx, player, tableFor('daily', 'today', day), () => solution);
  const season = await seasonTablesOn(tx, player.place, 'daily', day);
  for (const table of [tableFor('daily', 'week', day), allTime('daily'), ...season]) {
    await changeStanding(tx, player, table, (row) => ({
      kind: 'puzzles',
      ...addPuzzle(row?.kind === 'puzzles' ? row : undefined, solution),
    }));
  }
  await changeServer(context, tx, player.place, ({ streak }) => ({ streak: extend(context, streak, day) }));
}

/** Notes that a player has opened a daily where they are, so that its result counts there. */
export async function noteOpening(
  context: Context,
  tx: Transaction,
  player: Player,
  day: Day,
): Promise<void> {
  if (player.place === DM) return;
  // The seat is how erasing the server finds this mention of it.
  await changeSeat(tx, player, () => ({}));
  const progress = await progressOn(tx, player.id, day);
  if (progress.servers.includes(player.place)) return;
  await saveProgress(tx, player.id, { ...progress, servers: [...progress.servers, player.place] });
  if (progress.solution) await creditServer(context, tx, player, day, progress.solution);
}

/** Records a won try, for its player and in every server where they opened that daily. */
export async function recordSolution(
  context: Context,
  tx: Transaction,
  player: Player,
  { day, par, attempt }: DailyTry,
  turns: number,
): Promise<Game['news']> {
  // A server that was erased meanwhile drops out here.
  for (const place of (await progressOn(tx, player.id, day)).servers)
    await catchUp(tx, { id: player.id, place });
  const daily = await progressOn(tx, player.id, day);
  if (daily.solution) return undefined;
  const { puzzles } = await loadMember(tx, player.id);
  const solution: Solution = { kind: 'solution', tries: attempt, turns, par, at: tx.now };
  const streak = extend(context, puzzles?.streak, day);
  await saveProgress(tx, player.id, { ...daily, solution });
  await changeMember(tx, player.id, () => ({
    puzzles: { ...addPuzzle(puzzles, solution), streak },
  }));
  for (const place of daily.servers) await creditServer(context, tx, { id: player.id, place }, day, solution);

  const rank = await rankOf(tx, player, tableFor('daily', 'today', day));
  return {
    streak: streak.length,
    best: streak.best > (puzzles?.streak.best ?? 1) ? streak.best : undefined,
    rise: rank ? { period: 'today', to: rank } : undefined,
  };
}
