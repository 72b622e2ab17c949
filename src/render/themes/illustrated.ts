import { oval, type Pen } from '../pen.ts';
import type { Theme } from '../theme.ts';
import { dalek, fastDalek } from './dalek.ts';
import { doctor } from './doctor.ts';
import { drawMark, type MarkColours } from './marks.ts';

const SHADOW = '#3a2a1030';

/** Shared with the pegs. */
export const COLOURED_MARKS: MarkColours = {
  danger: '#f9c9b8',
  hatching: '#ef9a85',
  flash: '#ffd43b',
  flashEdge: '#f58a1f',
  steps: '#6fae7c',
  advice: '#2b7de9',
};

/** A heap of red-hot plating with a fallen dome, still smoking. */
function wreck(pen: Pen, variant: number): void {
  const edge = '#5e0f0c';
  if (variant % 2) pen.mirror();
  pen.shape(oval(50, 88, 42, 7), SHADOW);
  const drift = variant < 2 ? 1 : -1;
  pen.disc(46, 33, 11, '#8a8482');
  pen.disc(46 + 10 * drift, 21, 9, '#a39d99');
  pen.disc(46 + 22 * drift, 12, 6.5, '#bab3ad');
  pen.shape('M30 62Q28 44 38 36Q40 46 45 46Q46 36 54 30Q54 42 62 48Q66 56 62 64Z', '#ff7a1a');
  pen.shape('M10 88L17 62L28 68L35 50L48 61L58 52L70 66L84 64L90 88Z', '#d92b21', edge);
  pen.line('M72 58L82 44L91 49', edge, 5);
  pen.shape('M50 70A17 17 0 0 1 83 80Z', '#f0483a', edge);
  if (!pen.detailed) return;
  pen.disc(91, 50, 4, '#7d8794', edge, 2);
  pen.line('M36 60L40 70L35 76M66 62L64 69', edge, 2);
  for (const [x, y] of [
    [22, 80],
    [27, 73],
    [46, 81],
    [60, 82],
  ] as const)
    pen.disc(x, y, 3, '#ffb38a');
}

/** Each rock as its outline, its lit face, and its cracks. */
const ROCKS = [
  ['M10 86L15 48L36 22L66 18L86 46L91 86Z', 'M18 50L37 26L64 22L56 48L34 60Z', 'M56 48L68 64L64 80'],
  [
    'M8 86L18 54L32 44L46 12L68 26L78 56L92 68V86Z',
    'M35 45L47 17L62 27L52 54L24 62Z',
    'M52 54L58 72M74 60L68 70',
  ],
  ['M8 86L9 58L26 34L54 36L62 50L80 46L92 64L90 86Z', 'M13 59L28 38L52 40L42 60Z', 'M62 50L58 68L64 84'],
  [
    'M14 86L8 60L22 28L50 20L80 30L92 62L84 86Z',
    'M13 58L25 31L50 24L74 33L46 46Z',
    'M46 46L50 62L40 74M50 62L66 68',
  ],
] as const;

function rock(pen: Pen, variant: number): void {
  const [outline, face, cracks] = ROCKS[variant] ?? ROCKS[0];
  pen.shape(oval(50, 87, 45, 7), SHADOW);
  pen.shape(outline, '#9c958b', '#625b53');
  pen.shape(face, '#c2bcb2');
  if (pen.detailed) pen.line(cracks, '#766f66', 2.5);
}

/** The default: a sandy quarry floor, and characters. */
export const illustrated: Theme = {
  colours: {
    floor: ['#f4ead2', '#e9dcbd'],
    frame: '#1b2340',
    labels: '#b9c4e8',
    trail: '#2b7de9',
    crosshair: '#1fc8641f',
  },
  festive: true,
  doctor,
  dalek,
  fast: fastDalek,
  wreck,
  rock,
  mark: (pen, mark) => drawMark(pen, mark, COLOURED_MARKS),
};
