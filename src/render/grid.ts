import type { Board } from '../engine/board.ts';
import { columnOf, rowOf, type Square } from '../engine/square.ts';

/** Every picture has this size, whatever its board, so that nothing below it ever moves. */
export const PICTURE = { width: 704, height: 808 } as const;

/** The band along the bottom. */
export const STRIP = { top: 704, height: 104 } as const;

/** Room for the letters above the board and the numbers to its left. */
const MARGIN = 26;
/** 26 squares of 26 pixels. */
const AREA = 676;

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
  const inset = (squares: number): number => MARGIN + Math.floor((AREA - squares * cell) / 2);
  return { columns, rows, cell, left: inset(columns), top: inset(rows) };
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
