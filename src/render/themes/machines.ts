// The chasers, from above. Each is drawn facing right, within the circle that it turns in, and what is left of one.
import type { Heading } from '../../engine/square.ts';
import { box, type Pen } from '../pen.ts';

const TYRE = '#0b0c10';
const AMBER = '#ffa81f';
const STEEL = '#eef2f6';

/** Low and wide: four wheels, a toothed blade in front, and two narrowed lamps. */
export function mower(pen: Pen, heading: Heading): void {
  pen.face(heading);
  pen.shape('M62 24L86 26L77 34L94 39L81 45L97 50L81 55L94 61L77 66L86 74L62 76Z', STEEL, TYRE, 3.5);
  for (const y of [11, 73])
    pen.shape(box(18, y + (y < 50 ? 2 : -2), 22, 16, 5) + box(47, y, 20, 16, 5), TYRE);
  pen.shape(box(10, 23, 64, 54, 15), '#2a303c', TYRE, 4);
  if (pen.detailed) pen.line('M21 39H35M20 50H36M21 61H35', '#566074', 4.5);
  pen.shape('M49 29L66 35V46L54 42ZM49 71L66 65V54L54 58Z', AMBER, AMBER, 3);
}

/** A thin dart behind a whirling cord. */
export function strimmer(pen: Pen, heading: Heading): void {
  pen.face(heading);
  pen.disc(70, 50, 26, '#d9c4ff');
  pen.line(
    'M70 50Q58 30 74 25M70 50Q82 70 66 75M85 30A25 25 0 0 1 95 52M55 70A25 25 0 0 1 45 48',
    '#6a24c9',
    5,
  );
  pen.shape('M78 50L13 22L21 50L13 78Z', '#231a3a', TYRE, 5);
  pen.disc(70, 50, 10, TYRE);
  pen.line('M35 43L47 50L35 57', AMBER, 5.5);
}

/** Red scrap, a loose wheel and a spring. */
export function wreck(pen: Pen, variant: number): void {
  const edge = '#570d0a';
  if (variant % 2) pen.mirror();
  pen.line(
    variant < 2 ? 'M58 50L71 44L58 36L74 30L61 22L77 16L70 8' : 'M60 52L74 50L66 38L82 38L74 25L90 25L88 14',
    '#444b57',
    5,
  );
  pen.shape('M8 86L12 52L27 57L36 32L51 50L66 44L72 60L90 58L92 86Z', '#e0281e', edge, 4.5);
  if (pen.detailed) {
    pen.shape('M36 41L46 54L32 62Z', '#ff8a70');
    pen.line('M60 64L70 74M70 64L60 74', '#ffe1b0', 4);
  }
  pen.disc(27, 79, 14, TYRE);
  pen.disc(27, 79, 5.5, STEEL);
}
