import type { SKRSContext2D } from '@napi-rs/canvas';
import { columnName, columnOf, heading, rowOf, type Square, squareAt } from '../engine/square.ts';
import { paintCrosshair, paintEnding, paintJump } from './effects.ts';
import { font } from './font.ts';
import { cornerOf, type Grid, gridFor, PICTURE, STRIP } from './grid.ts';
import { Pen } from './pen.ts';
import type { Mood, Scene } from './scene.ts';
import { type Mark, type Theme, VARIANTS } from './theme.ts';
import { THEMES } from './themes/index.ts';

/** Draws the two things that recur from picture to picture. Equal keys mean equal pixels, so it may keep copies. */
export interface Stamps {
  backdrop(context: SKRSContext2D, key: string, draw: (context: SKRSContext2D) => void): void;
  figure(
    context: SKRSContext2D,
    key: string,
    x: number,
    y: number,
    size: number,
    draw: (pen: Pen) => void,
  ): void;
}

/** Keeps nothing, and draws everything anew. */
export const freehand: Stamps = {
  backdrop: (context, _key, draw) => draw(context),
  figure: (context, _key, x, y, size, draw) => Pen.within(context, x, y, size, draw),
};

const BANNERS: Readonly<Record<Mood, { fill: string; text: string } | undefined>> = {
  playing: undefined,
  won: { fill: '#0b7a3b', text: '#ffffff' },
  captured: { fill: '#ffd60a', text: '#1a1400' },
};

/** Paints a whole picture, back to front. */
export function paint(context: SKRSContext2D, scene: Scene, stamps: Stamps): void {
  const { board, mood, trail } = scene;
  const theme = THEMES[scene.theme];
  const grid = gridFor(board);
  const put = (square: Square, key: string, draw: (pen: Pen) => void): void =>
    stamps.figure(context, `${scene.theme} ${grid.cell} ${key}`, ...cornerOf(grid, square), grid.cell, draw);
  const mark = (square: Square, name: Mark): void => put(square, name, (pen) => theme.mark(pen, name));

  stamps.backdrop(context, `${scene.theme} ${grid.columns} ${grid.rows}`, (on) =>
    paintBackdrop(on, grid, theme),
  );
  if (mood === 'playing') paintCrosshair(context, grid, board.doctor, theme.colours.crosshair);
  else if (theme.festive) paintEnding(context, grid, board.doctor, mood === 'won');
  for (const square of scene.deadly) mark(square, 'deadly');
  if (trail?.teleported) paintJump(context, grid, trail.from, board.doctor, theme.colours.trail);
  if (trail) mark(trail.from, trail.teleported ? 'vortex' : 'footprints');
  for (const square of new Set(scene.crashes)) mark(square, 'crash');
  if (scene.advice !== undefined) mark(scene.advice, 'advice');

  for (const [piece, squares] of [
    ['rock', board.rocks],
    ['wreck', board.wrecks],
  ] as const) {
    for (const square of squares.filter((other) => other !== board.doctor)) {
      const variant = (columnOf(square) * 3 + rowOf(square) * 5 + (rowOf(square) >> 2)) % VARIANTS;
      put(square, `${piece} ${variant}`, (pen) => theme[piece](pen, variant));
    }
  }
  for (const [piece, squares] of [
    ['dalek', board.daleks],
    ['fast', board.fast],
  ] as const) {
    for (const square of squares.filter((other) => other !== board.doctor)) {
      const [dx, dy] = heading(square, board.doctor);
      put(square, `${piece} ${dx} ${dy}`, (pen) => theme[piece](pen, dx, dy));
    }
  }
  put(board.doctor, mood, (pen) => theme.doctor(pen, mood));
  paintStrip(context, scene, theme);
}

function paintBackdrop(context: SKRSContext2D, grid: Grid, { colours }: Theme): void {
  const { columns, rows, cell, left, top } = grid;
  context.fillStyle = colours.frame;
  context.fillRect(0, 0, PICTURE.width, PICTURE.height);
  context.fillStyle = colours.floor[0];
  context.fillRect(left, top, columns * cell, rows * cell);
  context.fillStyle = colours.floor[1];
  for (let row = 0; row < rows; row++) {
    for (let column = (row + 1) % 2; column < columns; column += 2) {
      context.fillRect(...cornerOf(grid, squareAt(column, row)), cell, cell);
    }
  }

  context.fillStyle = colours.labels;
  context.font = font(cell < 40 ? 17 : 20);
  context.textAlign = 'center';
  for (let column = 0; column < columns; column++) {
    context.fillText(columnName(column), left + (column + 0.5) * cell, top - 6);
  }
  for (let row = 0; row < rows; row++)
    context.fillText(`${row + 1}`, left - 13, top + (row + 0.5) * cell + 7);
}

function paintStrip(context: SKRSContext2D, { mood, counter, message }: Scene, { colours }: Theme): void {
  const banner = BANNERS[mood];
  if (banner) {
    context.fillStyle = banner.fill;
    context.fillRect(0, STRIP.top, PICTURE.width, STRIP.height);
  }
  const baseline = STRIP.top + 33;
  context.font = font(27);
  context.textAlign = 'left';
  context.fillStyle = banner?.text ?? colours.labels;
  context.fillText(counter, 16, baseline, 230);
  context.textAlign = 'right';
  context.fillStyle = banner?.text ?? '#ffffff';
  context.fillText(message, PICTURE.width - 16, baseline, 430);
}
