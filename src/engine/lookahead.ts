import { type Board, mowerCount } from './board.ts';
import type { Rules } from './modes.ts';
import { type Choice, safeMoves } from './moves.ts';

/** Above any count of mowers. */
const DECISIVE = 1000;

/** The safe moves that look best to a player who sees `depth` moves ahead and wants the fewest mowers. */
export function temptingMoves(board: Board, rules: Rules, depth: number): Choice[] {
  const choices = safeMoves(board, rules);
  if (choices.length < 2) return choices;
  const values = choices.map((choice) => outlook(choice.board, rules, depth - 1));
  const best = Math.max(...values);
  return choices.filter((_, index) => values[index] === best);
}

function outlook(board: Board, rules: Rules, depth: number): number {
  if (mowerCount(board) === 0) return DECISIVE + depth;
  if (depth === 0) return -mowerCount(board);
  return Math.max(
    -DECISIVE,
    ...safeMoves(board, rules).map((choice) => outlook(choice.board, rules, depth - 1)),
  );
}
