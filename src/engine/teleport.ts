import { type Board, squaresOf } from './board.ts';
import { isDeadly } from './chase.ts';
import type { Square } from './square.ts';

/** Where a teleport can land: anywhere but on a rock or a gnome, Tuft's own square included. */
export function landings(board: Board): Square[] {
  const blocked = new Set([...board.rocks, ...(board.features?.gnomes ?? [])]);
  return squaresOf(board).filter((square) => !blocked.has(square));
}

/** The landings that Tuft would survive. */
export const safeLandings = (board: Board): Square[] =>
  landings(board).filter((square) => !isDeadly(board, square));

/** The exact chance, from 0 to 1, that a teleport ends the game in that turn. */
export function teleportRisk(board: Board): number {
  const squares = landings(board);
  return squares.filter((square) => isDeadly(board, square)).length / squares.length;
}
