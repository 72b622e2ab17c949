import { type Board, mowerCount } from './board.ts';
import { deal } from './deal.ts';
import type { Idea } from './ideas.ts';
import { type Mode, RULES } from './modes.ts';
import { type Move, safeMoves } from './moves.ts';
import type { Random } from './random.ts';
import { positionKey, type Search } from './solver.ts';
import { takeRoot } from './step.ts';

/** How hard a board is, measured over every line of play. */
export interface Difficulty {
  /** A shortest win. Its length is the par. */
  readonly line: readonly Move[];
  /** The share of lines that win: the chance of a player who picks among the safe moves at random. */
  readonly share: number;
}

/** A board of a daily or a challenge. One that has an `idea` is played under the gardens' rules, with pushing. */
export interface Puzzle {
  readonly board: Board;
  readonly line: readonly Move[];
  readonly share?: number | undefined;
  readonly idea?: Idea | undefined;
}

/** The rules that a puzzle is played under. */
export const modeOf = ({ idea }: Pick<Puzzle, 'idea'>): Mode => (idea ? 'gardens' : 'daily');

type Range = readonly [min: number, max: number];

/** What a plain puzzle must measure, from Monday to Sunday. */
export const WEEK: readonly { mowers: number; rocks: number; par: Range; share: Range }[] = [
  { mowers: 6, rocks: 16, par: [3, 5], share: [0.1, 0.6] },
  { mowers: 7, rocks: 14, par: [4, 6], share: [0.05, 0.2] },
  { mowers: 8, rocks: 12, par: [5, 7], share: [0.025, 0.1] },
  { mowers: 10, rocks: 10, par: [6, 8], share: [0.012, 0.05] },
  { mowers: 12, rocks: 8, par: [6, 9], share: [0.005, 0.025] },
  { mowers: 14, rocks: 6, par: [7, 10], share: [0.002, 0.012] },
  { mowers: 16, rocks: 5, par: [8, 14], share: [0, 0.005] },
];

/** A deal with more positions than this is dropped unmeasured. */
const STATES_PER_DEAL = 300;

/** Deals until a board measures right for the weekday (0 is Monday) and cannot be won by waiting alone. */
export function* dealPuzzle(weekday: number, random: Random): Search<Puzzle & Difficulty> {
  const target = WEEK[weekday];
  if (!target) throw new RangeError(`There is no weekday ${weekday}`);
  const within = (value: number, [min, max]: Range): boolean => value >= min && value <= max;
  for (;;) {
    const board = deal({ size: 12, mowers: target.mowers, rocks: target.rocks, strimmers: 0 }, random);
    const found = takeRoot(board).mown && measure(board, STATES_PER_DEAL);
    if (found && within(found.line.length, target.par) && within(found.share, target.share)) {
      return { board, ...found };
    }
    yield;
  }
}

/**
 * Visits every position of a board under the daily's rules; gives nothing if there are more than `budget`.
 * The line is empty if none wins. No position can recur: a mower's gap to Tuft never grows on either
 * axis, and holds only while it runs one way, which the edge ends.
 */
export function measure(start: Board, budget: number): Difficulty | undefined {
  const known = new Map<string, Difficulty>();

  function visit(board: Board): Difficulty | undefined {
    if (mowerCount(board) === 0) return { line: [], share: 1 };
    const key = positionKey(board);
    if (known.has(key)) return known.get(key);

    const choices = safeMoves(board, RULES.daily);
    let line: readonly Move[] = [];
    let share = 0;
    for (const choice of choices) {
      const rest = visit(choice.board);
      if (!rest) return undefined;
      if (rest.share > 0 && (share === 0 || rest.line.length + 1 < line.length))
        line = [choice.move, ...rest.line];
      share += rest.share / choices.length;
    }
    return known.size < budget ? known.set(key, { line, share }).get(key) : undefined;
  }
  return visit(start);
}
