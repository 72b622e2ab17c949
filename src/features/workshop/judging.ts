import type { Context } from '../../core/context.ts';
import { type Board, mowerCount, piecesOf } from '../../engine/board.ts';
import { difficultyOf } from '../../engine/gardens.ts';
import { RULES } from '../../engine/modes.ts';
import { type Search, solve } from '../../engine/solver.ts';
import { isLiveBoard } from '../play/index.ts';
import type { Judgement } from './records.ts';

/** What one search may cost, in positions times mowers. It counts no time, so a board always gets the same verdict. */
const WORK = 24_000;

/** What keeps a board from being played, if anything does. */
export function flawOf(board: Board): 'no-mower' | 'molehills' | undefined {
  if (mowerCount(board) === 0) return 'no-mower';
  return [0, 2].includes(board.features?.molehills.length ?? 0) ? undefined : 'molehills';
}

/** Whether a board can be won, how soon, and how hard that is. */
export function* judge(board: Board): Search<Judgement> {
  const budget = Math.floor(WORK / (3 + piecesOf(board).length / 4 + mowerCount(board) / 2));
  const verdict = yield* solve(board, RULES.gardens, { goal: 'shortest', budget });
  if (verdict.kind !== 'win') return { kind: verdict.kind };
  const bits = yield* difficultyOf(board, verdict.line.length, 2 * budget);
  return {
    kind: 'win',
    line: verdict.line,
    difficulty: bits === undefined ? undefined : Math.round(10 * bits),
  };
}

/** Whether a board plays like one that is up for a prize. */
export const isUpForAPrize = (context: Context, member: string, board: Board): Promise<boolean> =>
  isLiveBoard(context, member, board, RULES.gardens);
