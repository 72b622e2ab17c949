import type { Board } from '../engine/board.ts';
import { columnOf, rowOf, type Square } from '../engine/square.ts';

/**
 * Every picture has this size, whatever its board, so that nothing below it ever moves. Any taller, and it would
 * not fit a small phone's screen together with five rows of buttons.
 */
export const PICTURE = { width: 704, height: 680 } as const;

/** The band along the bottom. */
export const STRIP = { top: 582, height: 98 } as const;

/** Room for the letters above the board. */
const MARGIN = 22;
const AREA = STRIP.top - MARGIN;

/** Where a board's squares lie in the picture, in whole pixels. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** Centres the board, as large as fits. */
export function gridFor({ width: columns, height: rows }: Pick<Board, 'width' | 'height'>): Grid {
  const cell = Math.floor(AREA / Math.max(columns, rows));
  const inset = (room: number, squares: number): number => Math.floor((room - squares * cell) / 2);
  return { columns, rows, cell, left: inset(PICTURE.width, columns), top: MARGIN + inset(AREA, rows) };
}

/** A square's top left pixel. */
export const cornerOf = ({ left, top, cell }: Grid, square: Square): [x: number, y: number] => [
  left + columnOf(square) * cell,
  top + rowOf(square) * cell,
];

/** A square's middle. */
export function centreOf(grid: Grid, square: Square): [x: number, y: number] {
  const [x, y] = cornerOf(grid, square);
  return [x + grid.cell / 2, y + grid.cell / 2];
}
