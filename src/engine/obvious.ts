import { mowerCount } from './board.ts';
import { RULES } from './modes.ts';
import { type Move, safeMoves } from './moves.ts';
import type { State } from './state.ts';
import { takeRoot } from './step.ts';

/** Molehills can force Tuft round in a circle. */
const MAX_TURNS = 60;

/**
 * The moves that need no thought: each only safe step, and waiting once that wins. In a puzzle that would give the
 * win away, and with tools it is what Take root gambles on, so there only forced steps count.
 */
export function obviousLine({ board: start, mode }: State): Move[] {
  const rules = RULES[mode];
  const tellsWin = rules.teleport && !rules.tools;
  const line: Move[] = [];
  for (let board = start; mowerCount(board) > 0 && line.length < MAX_TURNS; ) {
    const choices = safeMoves(board, rules);
    const waitWins = tellsWin && choices.length > 1 && !takeRoot(board).mown;
    const next = waitWins
      ? choices.find(({ move }) => move === 'wait')
      : choices.length === 1
        ? choices[0]
        : undefined;
    if (!next) break;
    line.push(next.move);
    board = next.board;
  }
  return line;
}
