// What is drawn across squares: the crosshair, the path of a teleport, the tools, and the endings.

import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Square } from '../engine/square.ts';
import { centreOf, cornerOf, type Grid, PICTURE } from './grid.ts';
import { Pen } from './pen.ts';
import type { Scene } from './scene.ts';

const RAYS = 12;
const PETALS = ['#ff5d8f', '#2b7de9', '#ffb400', '#9b5de5'];

/** Tints a square's row and column: it leads the eye to Tuft, and they are where mowers line up. */
export function paintCrosshair(context: SKRSContext2D, grid: Grid, square: Square, colour: string): void {
  const [x, y] = cornerOf(grid, square);
  context.fillStyle = colour;
  context.fillRect(x, grid.top, grid.cell, grid.rows * grid.cell);
  context.fillRect(grid.left, y, grid.columns * grid.cell, grid.cell);
}

/** Rings Tuft where the squares are too small to find it by its face. */
export function paintRing(context: SKRSContext2D, grid: Grid, square: Square, colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = 4;
  context.beginPath();
  context.arc(...centreOf(grid, square), 1.3 * grid.cell, 0, 2 * Math.PI);
  context.stroke();
}

/** A dotted line between two squares. */
export function paintJump(
  context: SKRSContext2D,
  grid: Grid,
  from: Square,
  to: Square,
  colour: string,
): void {
  context.save();
  context.strokeStyle = colour;
  context.lineWidth = Math.max(4, grid.cell / 10);
  context.lineCap = 'round';
  context.setLineDash([0, 2.4 * context.lineWidth]);
  context.beginPath();
  context.moveTo(...centreOf(grid, from));
  context.lineTo(...centreOf(grid, to));
  context.stroke();
  context.restore();
}

/** Rays from Tuft over the whole lawn: golden with petals for a win, red when it is mown. */
export function paintEnding(context: SKRSContext2D, grid: Grid, tuft: Square, won: boolean): void {
  const [width, height] = [grid.columns * grid.cell, grid.rows * grid.cell];
  const [x, y] = centreOf(grid, tuft);
  context.save();
  context.beginPath();
  context.rect(grid.left, grid.top, width, height);
  context.clip();
  // Smooth edges on these long slants would add 30 KB to the file.
  context.antialias = 'none';

  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    context.moveTo(x, y);
    context.arc(
      x,
      y,
      2 * PICTURE.width,
      ((2 * ray - 0.5) * Math.PI) / RAYS,
      ((2 * ray + 0.5) * Math.PI) / RAYS,
    );
  }
  context.fillStyle = won ? '#ffc80055' : '#e0301e38';
  context.fill();

  for (let piece = 0; won && piece < 56; piece++) {
    // Steps of two irrational fractions scatter evenly, and the same way every time.
    const [across, down] = [(piece * 0.754878) % 1, (piece * 0.56984) % 1];
    context.fillStyle = PETALS[piece % PETALS.length] ?? '';
    context.beginPath();
    context.ellipse(grid.left + across * width, grid.top + down * height, 8, 4, piece, 0, 2 * Math.PI);
    context.fill();
  }
  context.restore();
}

/** A ring of spray, or spreading roots, over the squares around Tuft. */
export function paintTool(
  context: SKRSContext2D,
  grid: Grid,
  tuft: Square,
  tool: NonNullable<Scene['tool']>,
): void {
  const [x, y] = cornerOf(grid, tuft);
  for (let spoke = 0; spoke < 8; spoke++) {
    Pen.within(context, x - grid.cell, y - grid.cell, 3 * grid.cell, (pen) => {
      pen.face([Math.cos((spoke * Math.PI) / 4), Math.sin((spoke * Math.PI) / 4)]);
      if (tool === 'take-root') pen.line('M62 50Q72 44 78 51T94 49M78 51L85 59M70 47L77 40', '#8a5a2b', 2.2);
      else pen.shape('M76 50L90 46A4 4 0 1 1 90 54ZM70 58L79 59A2.6 2.6 0 1 1 77 64Z', '#2f9bf4');
    });
  }
}
