import type { Heading } from '../../engine/square.ts';
import { box, oval, type Pen } from '../pen.ts';
import type { Face } from '../theme.ts';
import { eyes, stubble } from './tuft.ts';

/** The second tuft's colours, in every theme. */
export const BLUE = { fill: '#2f7bff', edge: '#0a2a75' };

/** The outline of a diamond. */
export const diamond = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}L${x + radius} ${y}L${x} ${y + radius}L${x - radius} ${y}Z`;

/** Tuft's rival: a blue clump under three bulrushes. */
export function sedge(pen: Pen, face: Face, gaze: Heading): void {
  pen.shape(diamond(50, 50, 48), '#ffffff', BLUE.fill, 3);
  if (face === 'mown') {
    stubble(pen);
    return;
  }
  pen.line('M50 50V20M42 54L27 28M58 54L73 28', BLUE.edge, 4.5);
  pen.line('M50 10V24M20 16L27 28M80 16L73 28', '#7a4416', 12);
  pen.shape('M50 96L8 58L30 56L35 40L50 48L65 40L70 56L92 58Z', BLUE.fill, BLUE.edge, 4.5);
  if (face === 'won') pen.line('M29 68Q37 55 45 68M55 68Q63 55 71 68M43 77Q50 85 57 77', '#ffffff', 5.5);
  else eyes(pen, 66, face === 'worried' ? 3.8 : 5.8, gaze);
}

/** In the corner of a mower: the shape and colour of the tuft that it is after. */
export function badge(pen: Pen, isRivals: boolean): void {
  pen.shape(
    isRivals ? diamond(73, 27, 24) : oval(75, 25, 19, 19),
    isRivals ? BLUE.fill : '#19c23f',
    '#ffffff',
    5,
  );
}

const FIGURES = ['M40 36L53 26V74', 'M35 39Q37 26 50 26Q65 26 65 40Q65 48 36 74H66'];

/** Where a mower will enter, and in how many steps. It has the shape and colour of the tuft that sent it, or is the hedge's yellow square. */
export function drawArrival(
  pen: Pen,
  { steps, isSent, isRivals }: { steps: number; isSent: boolean; isRivals: boolean },
): void {
  if (!isSent) pen.shape(box(8, 8, 84, 84, 8), '#ffd60a', '#1a1400', 7);
  else if (isRivals) pen.disc(50, 50, 44, '#0b7a3b', '#ffffff', 6);
  else pen.shape(diamond(50, 50, 54), '#1450c8', '#ffffff', 4);
  pen.line(FIGURES[steps - 1] ?? '', isSent ? '#ffffff' : '#1a1400', 11);
}
