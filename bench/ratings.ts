// Whether a week's table rewards skill: a thoughtful player with few games against a careless one with many.

import { type Board, mowerCount } from '../src/engine/board.ts';
import { RULES } from '../src/engine/modes.ts';
import { dealPuzzle, type Puzzle, WEEK } from '../src/engine/puzzle.ts';
import { draw, randomFrom } from '../src/engine/random.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { MAX_TRIES, RUNS_A_WEEK } from '../src/games/limits.ts';
import { meritOf, type Order } from '../src/games/merit.ts';
import type { Standing } from '../src/games/model.ts';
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

function dailyWeek(puzzles: readonly Puzzle[], depth: number): Standing {
  const week = { kind: 'puzzles' as const, solved: 0, misses: 0, overPar: 0 };
  for (const { board, line } of puzzles) {
    const tries = Array.from({ length: MAX_TRIES }, () => playPuzzle(board, depth));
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
  order: Order,
  week: () => [skilled: Standing, careless: Standing],
  isTarget = true,
): void {
  const ahead =
    Array.from({ length: WEEKS }, week).filter(([a, b]) => meritOf(a, order) < meritOf(b, order)).length /
    WEEKS;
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
    const row = (pool: boolean[], games: number): Standing => ({
      kind: 'wins',
      games,
      wins: weekFrom(pool, games).filter(Boolean).length,
      streak: 0,
      bestStreak: 0,
    });
    const week = (): [Standing, Standing] => [row(skilled, GAMES.skilled), row(careless, GAMES.careless)];
    compare(`${mode}, by rating`, 'rating', week);
    compare(`${mode}, by wins`, 'tally', week, false);
  }

  const [skilled = [], careless = []] = [2, 0].map((depth) =>
    Array.from({ length: 500 }, () => playGame('campaign', depth, random).campaign?.score ?? 0),
  );
  const best = (pool: number[], games: number): Standing => ({
    kind: 'score',
    games,
    level: 1,
    score: Math.max(...weekFrom(pool, games).slice(0, RUNS_A_WEEK)),
  });
  compare('campaign', 'tally', () => [best(skilled, GAMES.skilled), best(careless, GAMES.careless)]);

  const days = WEEK.map((_, weekday) =>
    Array.from({ length: 100 }, () => runToEnd(dealPuzzle(weekday, random))),
  );
  compare('daily', 'tally', () => {
    const puzzles = days.map(pick);
    return [dailyWeek(puzzles, 2), dailyWeek(puzzles, 0)];
  });
}
