// Whether a week's table rewards skill: a thoughtful player with few games against a careless one with many.

import type { PuzzleTotals } from '../src/core/people/records.ts';
import type { Order, Standing, StandingType } from '../src/core/tables/standing.ts';
import { sortKeyOf } from '../src/core/tables/standing.ts';
import type { Board } from '../src/engine/board.ts';
import { mowerCount } from '../src/engine/board.ts';
import { RULES } from '../src/engine/modes.ts';
import type { Puzzle } from '../src/engine/puzzle.ts';
import { dealPuzzle, WEEK } from '../src/engine/puzzle.ts';
import { draw, randomFrom } from '../src/engine/random.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { DAILY_TRIES } from '../src/features/daily/records.ts';
import { PUZZLES } from '../src/features/daily/standings.ts';
import { RUNS_A_WEEK } from '../src/features/play/limits.ts';
import { SCORE, type Score, WINS, type Wins } from '../src/features/play/standings.ts';
import { movesFor, playGame } from './players.ts';
import { report, SEED } from './report.ts';

const WEEKS = 2000;
const POOL = 10_000;
const GAMES = { skilled: 20, careless: 200 };

const random = randomFrom(SEED);
const pick = <T>(items: readonly T[]): T => draw([...items], random);

/** Gives the turns of a won try at a board without teleports. */
function playPuzzle(start: Board, depth: number): number | undefined {
  for (let board = start, turns = 0; ; turns++) {
    if (mowerCount(board) === 0) return turns;
    const moves = movesFor(board, RULES.daily, depth);
    if (moves.length === 0) return undefined;
    board = pick(moves).board;
  }
}

function dailyWeek(puzzles: readonly Puzzle[], depth: number): Standing & PuzzleTotals {
  const week = { kind: 'puzzles' as const, solved: 0, misses: 0, overPar: 0 };
  for (const { board, line } of puzzles) {
    const tries = Array.from({ length: DAILY_TRIES }, () => playPuzzle(board, depth));
    const turns = tries.find((one) => one !== undefined);
    if (turns === undefined) continue;
    week.solved++;
    week.misses += tries.indexOf(turns);
    week.overPar += turns - line.length;
  }
  return week;
}

/** A week's games are drawn from a pool of played ones, since each is independent of the others. */
const weekFrom = <T>(pool: readonly T[], games: number): T[] =>
  Array.from({ length: games }, () => pool[(random.next() >>> 0) % pool.length]).filter(
    (one) => one !== undefined,
  );

function compare(
  name: string,
  type: StandingType,
  order: Order,
  week: () => [skilled: Standing, careless: Standing],
  isTarget = true,
): void {
  const ahead =
    Array.from({ length: WEEKS }, week).filter(
      ([a, b]) => sortKeyOf(type, a, order) < sortKeyOf(type, b, order),
    ).length / WEEKS;
  report(
    name,
    `the two-move player is ahead in ${(100 * ahead).toFixed(1)}% of weeks`,
    isTarget ? { is: 'at least 90%', met: ahead >= 0.9 } : undefined,
  );
}

/** Simulates weeks of each mode that has a weekly table, and sorts them as the bot does. */
export function ratings(): void {
  for (const mode of ['classic', 'quarry'] as const) {
    const [skilled = [], careless = []] = [2, 0].map((depth) =>
      Array.from({ length: POOL }, () => playGame(mode, depth, random).status === 'won'),
    );
    const row = (pool: boolean[], games: number): Wins => ({
      kind: 'wins',
      games,
      wins: weekFrom(pool, games).filter(Boolean).length,
      streak: 0,
      bestStreak: 0,
    });
    const week = (): [Standing, Standing] => [row(skilled, GAMES.skilled), row(careless, GAMES.careless)];
    compare(`${mode}, by rating`, WINS, 'rating', week);
    compare(`${mode}, by wins`, WINS, 'tally', week, false);
  }

  const [skilled = [], careless = []] = [2, 0].map((depth) =>
    Array.from({ length: 500 }, () => playGame('campaign', depth, random).campaign?.score ?? 0),
  );
  const best = (pool: number[], games: number): Score => ({
    kind: 'score',
    games,
    level: 1,
    score: Math.max(...weekFrom(pool, games).slice(0, RUNS_A_WEEK)),
  });
  compare('campaign', SCORE, 'tally', () => [best(skilled, GAMES.skilled), best(careless, GAMES.careless)]);

  const days = WEEK.map((_, weekday) =>
    Array.from({ length: 100 }, () => runToEnd(dealPuzzle(weekday, random))),
  );
  compare('daily', PUZZLES, 'tally', () => {
    const puzzles = days.map(pick);
    return [dailyWeek(puzzles, 2), dailyWeek(puzzles, 0)];
  });
}
