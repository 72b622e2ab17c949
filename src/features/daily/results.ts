import { addDays, type Day } from '../../core/calendar.ts';
import { type Context, DM, type Player, type Tx } from '../../core/context.ts';
import type { Game } from '../../core/games/record.ts';
import { changeMember, loadMember } from '../../core/people/members.ts';
import { changeProfile } from '../../core/people/profiles.ts';
import { type PuzzleTotals, SERVER, type Solution, type Streak } from '../../core/people/records.ts';
import { applyResets } from '../../core/people/resets.ts';
import { changeServer, isBarred } from '../../core/people/servers.ts';
import { prefetchTables } from '../../core/tables/indexes.ts';
import { changeStanding, openTable, rankOf } from '../../core/tables/rows.ts';
import { seasonTablesOn } from '../../core/tables/seasons.ts';
import { asStanding } from '../../core/tables/standing.ts';
import { allTime, seasonTable, tableFor } from '../../core/tables/table.ts';
import { progressOn, saveProgress } from './progress.ts';
import { type DailyTry, FIRST_DAY } from './records.ts';
import { PUZZLES, SOLUTION, streakOn } from './standings.ts';

function extend(context: Context, streak: Streak | undefined, day: Day): Streak {
  // A last day far ahead came from a wrong clock, and must not freeze the streak until then.
  if (streak && streak.lastDay >= day && streak.lastDay <= addDays(day, 2)) return streak;
  const length = streakOn(context, streak, day) + 1;
  return { lastDay: day, length, best: Math.max(length, streak?.best ?? 0) };
}

/** Totals with one more daily in them. */
const addPuzzle = (totals: PuzzleTotals | undefined, { tries, turns, par }: Solution): PuzzleTotals => ({
  solved: (totals?.solved ?? 0) + 1,
  overPar: (totals?.overPar ?? 0) + turns - par,
  misses: (totals?.misses ?? 0) + tries - 1,
});

/** Enters a solved daily in one server's tables and streak. */
async function creditServer(tx: Tx, player: Player, day: Day, solution: Solution): Promise<void> {
  if (await isBarred(tx, player)) return;
  const today = tableFor('daily', 'today', day);
  const longer = [
    tableFor('daily', 'week', day),
    allTime('daily'),
    ...(await seasonTablesOn(tx, player.scope, 'daily', day)),
  ];
  await prefetchTables(tx, player, [today, ...longer]);
  await changeStanding(tx, player, today, SOLUTION, () => solution);
  for (const table of longer) {
    await changeStanding(tx, player, table, PUZZLES, (row) => ({
      kind: 'puzzles' as const,
      ...addPuzzle(row, solution),
    }));
  }
  await changeServer(tx, player.scope, ({ streak }) => ({ streak: extend(tx.context, streak, day) }));
}

/** Notes that a player has opened a daily where they are, so that its result counts there. */
export async function noteOpening(tx: Tx, player: Player, day: Day): Promise<void> {
  if (player.scope === DM) return;
  // The profile is how erasing the server finds this mention of it.
  await changeProfile(tx, player, () => ({}));
  const progress = await progressOn(tx, player.id, day);
  if (progress.servers.includes(player.scope)) return;
  await saveProgress(tx, player.id, { ...progress, servers: [...progress.servers, player.scope] });
  if (progress.solution) await creditServer(tx, player, day, progress.solution);
}

/** Records a won try, for its player and in every server where they opened that daily. */
export async function recordSolution(
  tx: Tx,
  player: Player,
  { day, par, attempt }: DailyTry,
  turns: number,
): Promise<Game['news']> {
  // A server that was erased meanwhile drops out here.
  for (const scope of (await progressOn(tx, player.id, day)).servers)
    await applyResets(tx, { id: player.id, scope });
  const daily = await progressOn(tx, player.id, day);
  if (daily.solution) return undefined;
  const { puzzles } = await loadMember(tx, player.id);
  const solution: Solution = { kind: 'solution', tries: attempt, turns, par, at: tx.now };
  const streak = extend(tx.context, puzzles?.streak, day);
  await saveProgress(tx, player.id, { ...daily, solution });
  await changeMember(tx, player.id, () => ({
    puzzles: { ...addPuzzle(puzzles, solution), streak },
  }));
  for (const scope of daily.servers) await creditServer(tx, { id: player.id, scope }, day, solution);

  const rank = await rankOf(tx, player, tableFor('daily', 'today', day));
  return {
    streak: streak.length,
    best: streak.best > (puzzles?.streak.best ?? 1) ? streak.best : undefined,
    rise: rank ? { period: 'today', to: rank } : undefined,
  };
}

const ROWS_A_STEP = 50;

/** A daily is solved once, so on a season's first day it counts also for those who had solved it before the start. */
export async function enterFirstDay(
  tx: Tx,
  task: { server: string; season: string; passed: number },
): Promise<void> {
  const { server, passed } = task;
  const season = (await tx.get(SERVER, server))?.seasons?.find(({ key }) => key === task.season);
  if (!season?.categories.includes('daily')) return;
  const solvers = await openTable(tx, server, tableFor('daily', 'today', season.from));
  const rows = await solvers.rows(passed, ROWS_A_STEP);
  for (const { member, standing } of rows) {
    const solution = asStanding(SOLUTION, standing);
    if (!solution) continue;
    const first = { kind: 'puzzles', ...addPuzzle(undefined, solution) } as const;
    await changeStanding(
      tx,
      { id: member, scope: server },
      seasonTable('daily', season.key),
      PUZZLES,
      (row) => row ?? first,
    );
  }
  if (rows.length === ROWS_A_STEP) await FIRST_DAY.set(tx, { ...task, passed: passed + ROWS_A_STEP });
}
