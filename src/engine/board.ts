import { type Square, squareAt } from './square.ts';

/** The shortest and longest side of a board that members can ask for. */
export const SIDE = { min: 8, max: 26 } as const;

/** Where everything stands. Tuft shares a square with something only once it is mown. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly tuft: Square;
  /** Strimmers count as mowers in the rules, and are listed apart. */
  readonly mowers: readonly Square[];
  readonly strimmers: readonly Square[];
  readonly wrecks: readonly Square[];
  readonly rocks: readonly Square[];
}

/** What can stand on a square. */
export type Piece = 'tuft' | 'mower' | 'strimmer' | 'wreck' | 'rock';

/** Where Tuft shares a square, this says `tuft`. */
export function pieceAt(board: Board, square: Square): Piece | undefined {
  if (board.tuft === square) return 'tuft';
  if (board.mowers.includes(square)) return 'mower';
  if (board.strimmers.includes(square)) return 'strimmer';
  if (board.wrecks.includes(square)) return 'wreck';
  return board.rocks.includes(square) ? 'rock' : undefined;
}

/** Strimmers included. */
export const mowerCount = (board: Board): number => board.mowers.length + board.strimmers.length;

/** Every square, in reading order. */
export function squaresOf({ width, height }: Pick<Board, 'width' | 'height'>): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) squares.push(squareAt(column, row));
  }
  return squares;
}

/** Spelt out, since a spread is several times slower and a search makes nine of these for each position. */
export function withTuft({ width, height, mowers, strimmers, wrecks, rocks }: Board, tuft: Square): Board {
  return { width, height, tuft, mowers, strimmers, wrecks, rocks };
}

/** The board after the mowers on the squares that `hit` picks have vanished without a wreck. */
export const withoutMowers = (board: Board, hit: (square: Square) => boolean): Board => ({
  ...board,
  mowers: board.mowers.filter((square) => !hit(square)),
  strimmers: board.strimmers.filter((square) => !hit(square)),
});
