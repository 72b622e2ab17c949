import { type Board, isBlocked, withoutMowers, withTuft } from './board.ts';
import { chase, isDeadly } from './chase.ts';
import type { Rules } from './modes.ts';
import { columnOf, rowOf, type Square, squareAt } from './square.ts';

/** The eight steps and the wait, in the pad's reading order. */
export const MOVES = ['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se'] as const;
export type Move = (typeof MOVES)[number];

/** The move of that name, if it is one. */
export const moveOf = (play: string | undefined): Move | undefined => MOVES.find((move) => move === play);

/** The square that a move leads to, or nothing off the board. */
export function neighbour(
  board: Pick<Board, 'width' | 'height'>,
  from: Square,
  move: Move,
): Square | undefined {
  const place = MOVES.indexOf(move);
  const column = columnOf(from) + (place % 3) - 1;
  const row = rowOf(from) + Math.floor(place / 3) - 1;
  const inside = column >= 0 && column < board.width && row >= 0 && row < board.height;
  return inside ? squareAt(column, row) : undefined;
}

/** The board after Tuft's move and before the mowers', or nothing if the move is impossible. */
export function walk(board: Board, move: Move, rules: Rules): Board | undefined {
  const tuft = neighbour(board, board.tuft, move);
  if (tuft === undefined || isBlocked(board, tuft)) return undefined;
  const walked = rules.push && board.wrecks.includes(tuft) ? push(board, tuft, move) : withTuft(board, tuft);
  return walked?.features && move !== 'wait' ? burrow(walked, walked.features.molehills) : walked;
}

function push(board: Board, tuft: Square, move: Move): Board | undefined {
  const beyond = neighbour(board, tuft, move);
  if (beyond === undefined || isBlocked(board, beyond) || board.wrecks.includes(beyond)) return undefined;
  const wrecks = board.wrecks.map((wreck) => (wreck === tuft ? beyond : wreck));
  return withoutMowers({ ...board, tuft, wrecks }, (mower) => mower === beyond);
}

/** Takes Tuft from the molehill that it has stepped on to the other, unless something there gets it first. */
function burrow(board: Board, molehills: readonly Square[]): Board {
  const { tuft, mowers, strimmers, wrecks } = board;
  const exit = molehills.includes(tuft) ? molehills.find((hill) => hill !== tuft) : undefined;
  return exit === undefined || [mowers, strimmers, wrecks].some((squares) => squares.includes(tuft))
    ? board
    : withTuft(board, exit);
}

/** How a move would turn out in this turn. */
export type Prospect = 'safe' | 'fatal' | 'impossible';

/** Looks no further than the mowers' reply: a safe move may still lose the game. */
export function prospect(board: Board, move: Move, rules: Rules): Prospect {
  const walked = walk(board, move, rules);
  if (!walked) return 'impossible';
  return isDeadly(walked, walked.tuft) ? 'fatal' : 'safe';
}

/** A move, with the board after the mowers' reply. */
export interface Choice {
  readonly move: Move;
  readonly board: Board;
}

/** Each move that Tuft survives. */
export function safeMoves(board: Board, rules: Rules): Choice[] {
  const found: Choice[] = [];
  for (const move of MOVES) {
    const walked = walk(board, move, rules);
    if (walked && !isDeadly(walked, walked.tuft)) found.push({ move, board: chase(walked).board });
  }
  return found;
}
