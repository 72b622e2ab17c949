// The rules of the book of set puzzles. Its levels are in `assets/gardens.json`.

import { type Board, mowerCount } from './board.ts';
import { RULES } from './modes.ts';
import { safeMoves } from './moves.ts';
import { positionKey, type Search } from './solver.ts';

/** In the order of the book. */
export const GARDENS = ['lessons', 'lawn', 'bog', 'meadow', 'corner'] as const;
export type Garden = (typeof GARDENS)[number];

/** Its win leads on to classic. */
export const LAST_LESSON = 'lessons-5';

/** So many wins in a garden open the next. */
export const WINS_TO_OPEN = 6;
export const MAX_FLOWERS = 3;
/** How far over par a win may be for two flowers. */
export const NEAR_PAR = 2;

/** A set puzzle. Its id is its garden and its number there, such as `bog-3`. */
export interface Level {
  readonly id: string;
  readonly garden: Garden;
  readonly number: number;
  readonly board: Board;
  readonly par: number;
}

/** One for a win, two near par, three on it. None for no win. */
export const flowersFor = (par: number, turns: number | undefined): number =>
  turns === undefined ? 0 : 1 + Number(turns <= par + NEAR_PAR) + Number(turns <= par);

/**
 * The yardstick: how many coin tosses it is worth to win near par by picking among the safe moves at random.
 * It is exact, and infinite if there is no such win. Gives nothing if that takes more than `budget` positions.
 */
export function* difficultyOf(
  start: Board,
  par: number,
  budget = Number.POSITIVE_INFINITY,
): Search<number | undefined> {
  const known = new Map<string, number>();
  function* chance(board: Board, turns: number): Search<number> {
    if (mowerCount(board) === 0) return 1;
    if (turns === 0 || known.size > budget) return 0;
    const key = `${turns} ${positionKey(board)}`;
    let sum = known.get(key);
    if (sum !== undefined) return sum;
    yield;
    sum = 0;
    const choices = safeMoves(board, RULES.gardens);
    for (const choice of choices) sum += (yield* chance(choice.board, turns - 1)) / choices.length;
    known.set(key, sum);
    return sum;
  }
  const share = yield* chance(start, par + NEAR_PAR);
  return known.size > budget ? undefined : -Math.log2(share);
}
