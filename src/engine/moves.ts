import { type Board, withDoctor, withoutDaleks } from './board.ts';
import { chase, isDeadly } from './chase.ts';
import type { Rules } from './modes.ts';
import { columnOf, rowOf, type Square, squareAt } from './square.ts';

/** The eight steps and the wait, in the pad's reading order. */
export const MOVES = ['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se'] as const;
export type Move = (typeof MOVES)[number];

/** The square that a move leads to, or nothing off the board. */
export function neighbour(board: Board, from: Square, move: Move): Square | undefined {
  const place = MOVES.indexOf(move);
  const column = columnOf(from) + (place % 3) - 1;
  const row = rowOf(from) + Math.floor(place / 3) - 1;
  const inside = column >= 0 && column < board.width && row >= 0 && row < board.height;
  return inside ? squareAt(column, row) : undefined;
}

/** The board after the Doctor's move and before the Daleks', or nothing if the move is impossible. */
export function walk(board: Board, move: Move, rules: Rules): Board | undefined {
  const doctor = neighbour(board, board.doctor, move);
  if (doctor === undefined || board.rocks.includes(doctor)) return undefined;
  if (!rules.push || !board.wrecks.includes(doctor)) return withDoctor(board, doctor);

  const beyond = neighbour(board, doctor, move);
  if (beyond === undefined || board.rocks.includes(beyond) || board.wrecks.includes(beyond)) return undefined;
  const wrecks = board.wrecks.map((wreck) => (wreck === doctor ? beyond : wreck));
  return withoutDaleks({ ...board, doctor, wrecks }, (dalek) => dalek === beyond);
}

/** How a move would turn out in this turn. */
export type Prospect = 'safe' | 'fatal' | 'impossible';

/** Looks no further than the Daleks' reply: a safe move may still lose the game. */
export function prospect(board: Board, move: Move, rules: Rules): Prospect {
  const walked = walk(board, move, rules);
  if (!walked) return 'impossible';
  return isDeadly(walked, walked.doctor) ? 'fatal' : 'safe';
}

/** A move, with the board after the Daleks' reply. */
export interface Choice {
  readonly move: Move;
  readonly board: Board;
}

/** Each move that the Doctor survives. */
export function safeMoves(board: Board, rules: Rules): Choice[] {
  const found: Choice[] = [];
  for (const move of MOVES) {
    const walked = walk(board, move, rules);
    if (walked && !isDeadly(walked, walked.doctor)) found.push({ move, board: chase(walked).board });
  }
  return found;
}
