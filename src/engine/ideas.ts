// What makes a board a good puzzle: it needs one idea, has no piece to spare, and is as deep as it is unlikely.

import { type Board, boardOf, mowerCount, piecesOf } from './board.ts';
import { difficultyOf, NEAR_PAR } from './gardens.ts';
import { temptingMoves } from './lookahead.ts';
import { RULES, type Rules } from './modes.ts';
import { type Move, safeMoves } from './moves.ts';
import { positionKey, type Search, solve, type Verdict } from './solver.ts';
import { takeRoot } from './step.ts';

/** What members know as a puzzle's theme. */
export const IDEAS = ['plain', 'pushing', 'mud', 'molehills', 'gnomes', 'strimmers'] as const;
export type Idea = (typeof IDEAS)[number];

/** A board under the gardens' rules, a shortest win, and its difficulty by their yardstick. */
export interface Themed {
  readonly idea: Idea;
  readonly board: Board;
  readonly line: readonly Move[];
  readonly bits: number;
}

const PAR = { min: 2, max: 10 };
const MIN_MOWERS = 2;
const BUDGET = { solve: 400, difficulty: 1500 };
const NO_PUSH: Rules = { ...RULES.gardens, push: false };

/** How many steps ahead the deepest simulated player looks. */
const DEEPEST = 4;

const shortest = (board: Board, rules: Rules, within: number): Search<Verdict> =>
  solve(board, rules, { goal: 'shortest', budget: BUDGET.solve, within });

/** The shortest win that a puzzle of that idea would have. Only a pushing one may be shorter for a push. */
function* lineOf(board: Board, idea: Idea): Search<readonly Move[] | undefined> {
  const best = yield* shortest(board, idea === 'pushing' ? RULES.gardens : NO_PUSH, PAR.max);
  if (best.kind !== 'win' || best.line.length < PAR.min) return undefined;
  const par = best.line.length;
  if (idea !== 'pushing' && (yield* shortest(board, RULES.gardens, par - 1)).kind !== 'none')
    return undefined;
  if (idea === 'plain') return best.line;
  if (!outlastsFirstTurn(board, idea, best.line)) return undefined;
  const without =
    idea === 'pushing'
      ? shortest(board, NO_PUSH, par + NEAR_PAR)
      : shortest(madePlain(board), RULES.gardens, par + NEAR_PAR);
  return (yield* without).kind === 'none' ? best.line : undefined;
}

/** With bare ground, and mowers for strimmers. */
const madePlain = (board: Board): Board => ({
  ...board,
  mowers: [...board.mowers, ...board.strimmers],
  strimmers: [],
  features: undefined,
});

/** If its last gnome or strimmer goes at once, the rest is a plain puzzle. */
function outlastsFirstTurn(start: Board, idea: Idea, [first]: readonly Move[]): boolean {
  const board = safeMoves(start, RULES.gardens).find(({ move }) => move === first)?.board;
  if (idea === 'gnomes') return Boolean(board?.features?.gnomes.length);
  return idea !== 'strimmers' || Boolean(board?.strimmers.length);
}

/** Whether some moves win a board, with the last of them. */
export function wins(start: Board, line: readonly Move[]): boolean {
  let board: Board | undefined = start;
  for (const move of line)
    board =
      board && mowerCount(board) > 0
        ? safeMoves(board, RULES.gardens).find((choice) => choice.move === move)?.board
        : undefined;
  return board !== undefined && mowerCount(board) === 0;
}

/** The chance that someone who takes what looks best, so many steps ahead, wins within some turns. */
function* chanceAt(
  depth: number,
  board: Board,
  turns: number,
  known = new Map<string, number>(),
): Search<number> {
  if (mowerCount(board) === 0) return 1;
  const key = `${turns} ${positionKey(board)}`;
  let sum = known.get(key);
  if (sum !== undefined || turns === 0) return sum ?? 0;
  yield;
  sum = 0;
  const choices = temptingMoves(board, RULES.gardens, depth);
  for (const choice of choices)
    sum += (yield* chanceAt(depth, choice.board, turns - 1, known)) / choices.length;
  known.set(key, sum);
  return sum;
}

/** The bits of a typical puzzle that takes a look so many steps ahead, and how far from those a fit one may be. */
const bitsAtDepth = (depth: number): number => 2 * depth - 0.5;
const SLACK = 1.5;

/** From so many bits on, a puzzle's first step must look wrong to someone who looks so many steps ahead. */
export const GLANCE = 2;
export const TRICKY_BITS = 8;

/** Whether its difficulty is felt: the first player who mostly solves it looks about as far ahead as its bits promise. */
function* isAsDeepAsItSeems({ board, line, bits }: Themed): Search<boolean> {
  if (bits < 1) return false;
  for (let depth = 1; depth <= DEEPEST; depth++) {
    if (bits < bitsAtDepth(depth) - SLACK) return false;
    if ((yield* chanceAt(depth, board, line.length + NEAR_PAR)) >= 0.6)
      return bits <= bitsAtDepth(depth) + SLACK;
  }
  return bits >= bitsAtDepth(DEEPEST + 1) - SLACK;
}

/** Measures a board as a puzzle of one idea. Gives nothing if it is none: it can be won by waiting, or without the idea, or not at all. */
export function* appraise(board: Board, idea: Idea): Search<Themed | undefined> {
  const isOpen =
    mowerCount(board) >= MIN_MOWERS && takeRoot(board).mown && safeMoves(board, RULES.gardens).length > 1;
  const line = isOpen && (yield* lineOf(board, idea));
  const bits = line && (yield* difficultyOf(board, line.length, BUDGET.difficulty));
  return line && bits ? { idea, board, line, bits: Math.round(10 * bits) / 10 } : undefined;
}

/** All the pieces that are taken away may together have been worth this many bits. */
const NEGLIGIBLE = 0.4;

/** Takes away each piece without which the puzzle has the same answer, and is as hard. One that goes can free another. */
export function* pruned(puzzle: Themed, leastBits = puzzle.bits - NEGLIGIBLE): Search<Themed> {
  const { idea, line } = puzzle;
  const pieces = piecesOf(puzzle.board);
  for (const [at, [, piece]] of pieces.entries()) {
    const board = boardOf(puzzle.board, pieces.toSpliced(at, 1));
    const barer =
      piece !== 'tuft' && piece !== 'molehill' && wins(board, line) && (yield* appraise(board, idea));
    if (barer && barer.line.length === line.length && barer.bits >= leastBits)
      return yield* pruned(barer, leastBits);
  }
  return puzzle;
}

/** Whether a first step that looks best keeps the win. */
export function* hasObviousStart({ board, line }: Themed): Search<boolean> {
  for (const choice of temptingMoves(board, RULES.gardens, GLANCE))
    if ((yield* shortest(choice.board, RULES.gardens, line.length + NEAR_PAR - 1)).kind !== 'none')
      return true;
  return false;
}

/** Whether a measured puzzle is fit to be dealt. */
export function* isFit(puzzle: Themed): Search<boolean> {
  if (puzzle.bits >= TRICKY_BITS && (yield* hasObviousStart(puzzle))) return false;
  return yield* isAsDeepAsItSeems(puzzle);
}
