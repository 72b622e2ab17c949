import type { Pen } from '../pen.ts';
import { oval, star } from '../pen.ts';
import type { Theme } from '../theme.ts';
import { COLOURED_MARKS, COLOURED_POINTERS, drawMark, pauseSign } from './marks.ts';
import { BLUE, diamond } from './sedge.ts';

function peg(pen: Pen, fill: string, edge: string): void {
  pen.disc(50, 50, 36, fill, edge, 4);
  if (pen.detailed) pen.line('M29 42A23 23 0 0 1 44 28', '#ffffff66', 5);
}

/** Plain pegs on a plain board. */
export const pegs: Theme = {
  colours: {
    lawn: ['#fafaf7', '#ecece6', '#fafaf7'],
    frame: '#2d3138',
    labels: '#c9cdd4',
    trail: '#2b7de9',
    crosshair: '#1fc8641f',
    ring: '#0a822c',
  },
  gardens: {
    lessons: { frame: '#1c4a52' },
    lawn: { frame: '#2f4a12', lawn: ['#fafcf2', '#ebf0dc', '#fafcf2'] },
    bog: { frame: '#2c2a1c', lawn: ['#f4f8f5', '#e0e9e3', '#f4f8f5'] },
    meadow: { frame: '#5a3a12', lawn: ['#fffaea', '#f5ebcf', '#fffaea'] },
    corner: { frame: '#2e2154', lawn: ['#faf8ff', '#e9e4f6', '#faf8ff'] },
  },
  pointers: COLOURED_POINTERS,
  festive: true,
  tuft: (pen, face) => (face === 'mown' ? peg(pen, '#ffdd00', '#8a6d00') : peg(pen, '#16b84e', '#0a6b2c')),
  rival: (pen, face) => pen.shape(diamond(50, 50, 45), face === 'mown' ? '#ffdd00' : BLUE.fill, BLUE.edge, 4),
  mower: (pen) => peg(pen, '#16171b', '#000000'),
  strimmer(pen) {
    pen.shape('M50 5L95 50L50 95L5 50Z', '#16171b', '#000000');
    pen.line('M35 37L47 50L35 63M53 37L65 50L53 63', '#ffffff', 6);
  },
  wreck: (pen) => peg(pen, '#e02a20', '#7d120d'),
  rock: (pen) => pen.shape('M22 22H78V78H22Z', '#9c9c98', '#9c9c98', 10),
  mud: (pen) => pen.shape(star(12, 48, 40), '#b98d5c'),
  molehill: (pen) => pen.line(oval(50, 50, 34, 34), '#8a5220', 18),
  gnome: (pen) => pen.shape('M50 12L86 84H14Z', '#9b4fe0', '#4b1f7a', 5),
  stuck: pauseSign,
  mark: (pen, mark) => drawMark(pen, mark, COLOURED_MARKS),
};
