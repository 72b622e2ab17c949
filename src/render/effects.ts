// What is drawn across squares: the crosshair, the path of a teleport, and the endings.
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Square } from '../engine/square.ts';
import { centreOf, cornerOf, type Grid, PICTURE } from './grid.ts';

const RAYS = 12;
const CONFETTI = ['#ff5d8f', '#2b7de9', '#ffb400', '#9b5de5'];

/** Tints a square's row and column: it leads the eye to the Doctor, and they are where Daleks line up. */
export function paintCrosshair(context: SKRSContext2D, grid: Grid, square: Square, colour: string): void {
  const [x, y] = cornerOf(grid, square);
  context.fillStyle = colour;
  context.fillRect(x, grid.top, grid.cell, grid.rows * grid.cell);
  context.fillRect(grid.left, y, grid.columns * grid.cell, grid.cell);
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

/** Rays from the Doctor over the whole floor: golden with confetti for a win, red for a capture. */
export function paintEnding(context: SKRSContext2D, grid: Grid, doctor: Square, won: boolean): void {
  const [width, height] = [grid.columns * grid.cell, grid.rows * grid.cell];
  const [x, y] = centreOf(grid, doctor);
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
    const [cos, sin] = [Math.cos(piece), Math.sin(piece)];
    context.setTransform(cos, sin, -sin, cos, grid.left + across * width, grid.top + down * height);
    context.fillStyle = CONFETTI[piece % CONFETTI.length] ?? '';
    context.fillRect(-6, -3, 12, 6);
  }
  context.restore();
}
