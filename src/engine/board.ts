import { type Square, squareAt } from './square.ts';

/** The shortest and longest side of a board that members can ask for. */
export const SIDE = { min: 8, max: 26 } as const;

/** Where everything stands. The Doctor shares a square with something only once he is captured. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly doctor: Square;
  /** The ordinary Daleks. The fast ones are listed apart. */
  readonly daleks: readonly Square[];
  readonly fast: readonly Square[];
  readonly wrecks: readonly Square[];
  readonly rocks: readonly Square[];
}

/** What can stand on a square. */
export type Piece = 'doctor' | 'dalek' | 'fast' | 'wreck' | 'rock';

/** Where the Doctor shares a square, this says `doctor`. */
export function pieceAt(board: Board, square: Square): Piece | undefined {
  if (board.doctor === square) return 'doctor';
  if (board.daleks.includes(square)) return 'dalek';
  if (board.fast.includes(square)) return 'fast';
  if (board.wrecks.includes(square)) return 'wreck';
  return board.rocks.includes(square) ? 'rock' : undefined;
}

/** Ordinary and fast together. */
export const dalekCount = (board: Board): number => board.daleks.length + board.fast.length;

/** Every square, in reading order. */
export function squaresOf({ width, height }: Pick<Board, 'width' | 'height'>): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) squares.push(squareAt(column, row));
  }
  return squares;
}

/** Spelt out, since a spread is several times slower and a search makes nine of these for each position. */
export function withDoctor({ width, height, daleks, fast, wrecks, rocks }: Board, doctor: Square): Board {
  return { width, height, doctor, daleks, fast, wrecks, rocks };
}

/** The board after the Daleks on the squares that `hit` picks have vanished without a wreck. */
export const withoutDaleks = (board: Board, hit: (square: Square) => boolean): Board => ({
  ...board,
  daleks: board.daleks.filter((square) => !hit(square)),
  fast: board.fast.filter((square) => !hit(square)),
});
