import type { Heading } from '../../engine/square.ts';
import { oval, type Pen } from '../pen.ts';
import type { Face } from '../theme.ts';

const GREEN = { blade: '#19c23f', light: '#6bec4e', edge: '#06521d' };
const STRAW = { blade: '#ffd21a', edge: '#6e5200' };
const INK = '#10210f';

/** Blades at ease, drawn in with fright, and flung wide. */
const BLADES = {
  playing:
    'M27 92Q16 72 7 42Q20 48 28 58Q24 36 24 15Q37 27 42 44Q44 22 53 5Q61 24 60 44Q66 32 78 25Q77 44 73 58Q82 50 94 48Q84 72 73 92Q50 98 27 92Z',
  worried: 'M27 92Q16 74 13 38L28 55L24 13L41 40L49 4L59 40L75 18L73 55L88 42Q85 74 73 92Q50 98 27 92Z',
  won: 'M28 92Q10 76 4 34Q18 42 27 54Q19 34 17 12Q34 24 42 42Q43 20 50 4Q58 20 59 42Q67 28 82 19Q80 38 74 54Q83 44 96 39Q90 76 72 92Q50 98 28 92Z',
} as const;

/** The last tuft of grass, with its one daisy. */
export function tuft(pen: Pen, face: Face, gaze: Heading): void {
  // In a small square the white would thin Tuft's own colour out.
  if (pen.detailed) pen.disc(50, 50, 48.5, '#ffffff');
  if (face === 'mown') {
    stubble(pen);
    return;
  }
  pen.shape(BLADES[face], GREEN.blade, GREEN.edge, 4.5);
  if (pen.detailed) pen.line('M51 22Q50 34 51 44M31 32Q33 42 35 48', GREEN.light, 4);
  if (face === 'won') {
    pen.line('M29 64Q37 51 45 64M55 64Q63 51 71 64', INK, 5.5);
    pen.shape('M37 73H63Q61 89 50 89T37 73Z', INK);
    pen.shape(oval(50, 85, 6, 3.5), '#ff7d8c');
  } else {
    eyes(pen, 64, face === 'worried' ? 3.8 : 5.8, gaze);
    if (pen.detailed) pen.line(face === 'worried' ? 'M41 86Q50 78 59 86' : 'M43 82Q50 88 57 82', INK, 3.5);
  }
  if (face === 'worried' && pen.detailed) {
    pen.line('M27 52L43 45M73 52L57 45', INK, 4.5);
    pen.shape('M12 62Q20 74 12 77Q4 74 12 62Z', '#58b7ff', '#1668b8', 2);
  }
  daisy(pen, 78, 21);
}

/** A low row of cut yellow stalks, with the same two eyes. The daisy got away. */
export function stubble(pen: Pen): void {
  const stalks =
    'M18 88L6 52L20 47L32 88ZM30 88L24 42L38 40L44 88ZM43 88L43 47H57L57 88ZM56 88L62 39L77 42L70 88ZM68 88L81 49L94 54L82 88ZM17 64H83L82 92H18Z';
  pen.line(stalks, STRAW.edge, 6);
  pen.shape(stalks, STRAW.blade);
  eyes(pen, 75, 4.5, [1, -1]);
  pen.line('M16 32L27 23M38 26L42 12', GREEN.blade, 5);
  daisy(pen, 70, 20);
}

/** Two eyes that look along a heading. */
export function eyes(pen: Pen, y: number, pupil: number, [dx, dy]: Heading): void {
  for (const x of [38, 62]) {
    pen.shape(oval(x, y, 10.5, 11.5), '#ffffff', pen.detailed ? INK : undefined, 2.5);
    pen.disc(x + 3.5 * dx, y + 4 * dy, pupil, INK);
  }
}

function daisy(pen: Pen, x: number, y: number): void {
  const petals = [0, 1, 2, 3, 4]
    .map((petal) => 0.4 * Math.PI * petal)
    .map((angle) => oval(x + 8.5 * Math.sin(angle), y - 8.5 * Math.cos(angle), 6, 6))
    .join('');
  pen.line(petals, GREEN.edge, 4);
  pen.shape(petals, '#ffffff');
  pen.disc(x, y, 5.5, '#ffb800');
}
