import type { SKRSContext2D } from '@napi-rs/canvas';
import { squaresOf } from '../engine/board.ts';
import { columnName, columnOf, rowOf } from '../engine/square.ts';
import { font } from './font.ts';
import { cornerOf, type Grid, PICTURE, STRIP } from './grid.ts';
import type { Theme } from './theme.ts';

/** All that is the same on every board of a size: the frame, the lawn, and the names of the rows and columns. */
export function paintBackdrop(context: SKRSContext2D, grid: Grid, colours: Theme['colours']): void {
  const { columns, rows, cell, left, top } = grid;
  context.fillStyle = colours.frame;
  context.fillRect(0, 0, PICTURE.width, PICTURE.height);
  if (colours.leaves) paintLeaves(context, colours.leaves);
  for (const square of squaresOf({ width: columns, height: rows })) {
    context.fillStyle = colours.lawn[(columnOf(square) % 2) + (rowOf(square) % 2)] ?? '';
    context.fillRect(...cornerOf(grid, square), cell, cell);
  }

  context.fillStyle = colours.labels;
  context.font = font(cell < 24 ? 16 : 19);
  context.textAlign = 'center';
  for (let column = 0; column < columns; column++)
    context.fillText(columnName(column), left + (column + 0.5) * cell, top - 5);
  for (let row = 0; row < rows; row++)
    context.fillText(`${row + 1}`, left - 15, top + (row + 0.5) * cell + 7);
}

function paintLeaves(context: SKRSContext2D, colour: string): void {
  context.save();
  // Hard edges keep the file small.
  context.antialias = 'none';
  context.fillStyle = colour;
  for (let row = 0; row * 22 < STRIP.top; row++) {
    for (let x = row % 2 ? 0 : 22; x <= PICTURE.width; x += 44) {
      context.beginPath();
      context.ellipse(x, row * 22 + 8, 14, 7, row % 2 ? 0.6 : -0.6, 0, 2 * Math.PI);
      context.fill();
    }
  }
  context.restore();
}
