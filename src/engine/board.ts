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
  /** Most boards have none. */
  readonly features?: Features | undefined;
}

/** What the gardens add to a lawn. */
export interface Features {
  readonly mud: readonly Square[];
  /** None, or a pair. */
  readonly molehills: readonly Square[];
  readonly gnomes: readonly Square[];
  /** The squares of the mowers that will miss their next step. */
  readonly stuck: readonly Square[];
}

/** What can be on a square. */
export type Piece = 'tuft' | 'mower' | 'strimmer' | 'wreck' | 'rock' | 'gnome' | 'molehill' | 'mud';

/** What is uppermost on a square. */
export function pieceAt(board: Board, square: Square): Piece | undefined {
  if (board.tuft === square) return 'tuft';
  if (board.mowers.includes(square)) return 'mower';
  if (board.strimmers.includes(square)) return 'strimmer';
  if (board.wrecks.includes(square)) return 'wreck';
  if (board.rocks.includes(square)) return 'rock';
  if (board.features?.gnomes.includes(square)) return 'gnome';
  if (board.features?.molehills.includes(square)) return 'molehill';
  return board.features?.mud.includes(square) ? 'mud' : undefined;
}

/** Whether neither Tuft nor a pushed wreck can enter a square. */
export const isBlocked = ({ rocks, features }: Board, square: Square): boolean =>
  rocks.includes(square) || (features?.gnomes.includes(square) ?? false);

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
export function withTuft(board: Board, tuft: Square, features = board.features): Board {
  const { width, height, mowers, strimmers, wrecks, rocks } = board;
  return { width, height, tuft, mowers, strimmers, wrecks, rocks, features };
}

/** The board after the mowers on the squares that `hit` picks have vanished without a wreck. */
export const withoutMowers = (board: Board, hit: (square: Square) => boolean): Board => ({
  ...board,
  mowers: board.mowers.filter((square) => !hit(square)),
  strimmers: board.strimmers.filter((square) => !hit(square)),
  features: board.features && {
    ...board.features,
    stuck: board.features.stuck.filter((square) => !hit(square)),
  },
});

/** Every piece, with the square that it stands on. */
export const piecesOf = (board: Board): [Square, Piece][] =>
  squaresOf(board).flatMap((square): [Square, Piece][] => {
    const piece = pieceAt(board, square);
    return piece ? [[square, piece]] : [];
  });

/** A board before its first turn, from its pieces. Of two on one square the later stays, and so does the later Tuft. */
export function boardOf(
  size: Pick<Board, 'width' | 'height'>,
  pieces: Iterable<readonly [Square, Piece]>,
): Board {
  const placed = [...new Map(pieces)];
  const all = (kind: Piece): Square[] => placed.flatMap(([square, piece]) => (piece === kind ? square : []));
  const sorted = (kind: Piece): Square[] => all(kind).sort((a, b) => a - b);
  const ground = { mud: sorted('mud'), molehills: sorted('molehill'), gnomes: sorted('gnome') };
  return {
    width: size.width,
    height: size.height,
    tuft: all('tuft').at(-1) ?? 0,
    mowers: sorted('mower'),
    strimmers: sorted('strimmer'),
    wrecks: sorted('wreck'),
    rocks: sorted('rock'),
    features: Object.values(ground).some(({ length }) => length > 0) ? { ...ground, stuck: [] } : undefined,
  };
}
