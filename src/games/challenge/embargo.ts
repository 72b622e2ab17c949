// A typed board must not rehearse one that is being played for a prize.

import type { Board } from '../../engine/board.ts';
import { likenessesOf } from '../../engine/likeness.ts';
import { EMBARGO } from '../../store/kinds.ts';
import type { Context } from '../context.ts';
import { puzzleOf } from '../daily/puzzles.ts';

/** Whether a board is like today's daily, or like one of a running challenge. */
export async function isLivePuzzle(context: Context, board: Board): Promise<boolean> {
  const likenesses = likenessesOf(board);
  if (likenesses.length === 0) return false;
  const daily = await puzzleOf(context, context.today(context.clock()).day);
  if (likenessesOf(daily.board).some((likeness) => likenesses.includes(likeness))) return true;
  return (await context.store.transact((tx) => tx.getMany(EMBARGO, likenesses))).some(Boolean);
}
