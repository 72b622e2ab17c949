/** A column and a row packed into one number, so that squares compare with `===` and sort in reading order. */
export type Square = number;

/** One more than the highest column or row that a square can have. */
export const STRIDE = 64;

/** Columns and rows count from 0 at the top left. */
export const squareAt = (column: number, row: number): Square => row * STRIDE + column;

/** Counts from 0 at the left. */
export const columnOf = (square: Square): number => square & (STRIDE - 1);

/** Counts from 0 at the top. */
export const rowOf = (square: Square): number => square >> 6;

/** The letter of one of the first 26 columns. */
export const columnName = (column: number): string => String.fromCharCode(65 + column);

/** Named like a spreadsheet cell: A1 is top left. */
export const squareName = (square: Square): string => `${columnName(columnOf(square))}${rowOf(square) + 1}`;

/** Counted in steps, so a diagonal neighbour is 1 away. */
export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));

/** A direction, as the signs of dx and dy. */
export type Heading = readonly [dx: number, dy: number];

/** Which way `to` lies from `from`. */
export const heading = (from: Square, to: Square): Heading => [
  Math.sign(columnOf(to) - columnOf(from)),
  Math.sign(rowOf(to) - rowOf(from)),
];
