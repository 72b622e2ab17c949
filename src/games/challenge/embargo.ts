// A typed board must not rehearse one that is being played for a prize.

import type { Board } from '../../engine/board.ts';
import { likenessesOf } from '../../engine/likeness.ts';
import { PUZZLE_SIZE } from '../../engine/puzzle.ts';
import { EMBARGO } from '../../store/schemas.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { puzzleOf } from '../daily/puzzles.ts';
import type { Challenge } from '../model.ts';

/** Keeps a challenge's boards from being typed until its deadline, in any server. */
export function setEmbargo(tx: Transaction, { id, boards, endsAt }: Challenge): void {
  for (const likeness of boards.flatMap(({ board }) => likenessesOf(board)))
    tx.set(EMBARGO, likeness, id, endsAt);
}

/** Whether a board is like today's daily, or like one of a running challenge. */
export async function isLivePuzzle(context: Context, board: Board): Promise<boolean> {
  if (board.width !== PUZZLE_SIZE || board.height !== PUZZLE_SIZE) return false;
  const likenesses = likenessesOf(board);
  const daily = await puzzleOf(context, context.today(context.clock()).day);
  if (likenessesOf(daily.board).some((likeness) => likenesses.includes(likeness))) return true;
  return (await context.store.transact((tx) => tx.getMany(EMBARGO, likenesses))).some(Boolean);
}
