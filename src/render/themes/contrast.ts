import { star } from '../pen.ts';
import type { Theme } from '../theme.ts';
import { drawMark, type MarkColours, pauseSign } from './marks.ts';
import { diamond } from './sedge.ts';

const BLACK = '#000000';
const WHITE = '#ffffff';
const CROSS = 'M24 24L76 76M76 24L24 76';

const MARKS: MarkColours = {
  danger: WHITE,
  hatching: '#8c8c8c',
  flash: WHITE,
  flashEdge: BLACK,
  steps: '#6b6b6b',
  seed: '#003d8f',
};

/** Every piece has an outline of its own and its own share of black. Colour is only a second cue. */
export const contrast: Theme = {
  colours: {
    lawn: [WHITE, '#e6e6e6', WHITE],
    frame: BLACK,
    labels: WHITE,
    trail: BLACK,
    crosshair: '#00a05024',
    ring: BLACK,
  },
  // The lawn stays white, so that no piece loses contrast.
  gardens: {
    lessons: { frame: '#003840' },
    lawn: { frame: '#173800' },
    bog: { frame: '#33290a' },
    meadow: { frame: '#522800' },
    corner: { frame: '#2b0a5c' },
  },
  pointers: { advice: '#003d8f', mistake: '#8f0030' },
  festive: false,
  tuft(pen, face) {
    if (face === 'mown') {
      pen.shape(star(8, 46, 30), '#ffe600', BLACK, 6);
      pen.line('M50 33V52M50 66V66.1', BLACK, 10);
    } else {
      pen.disc(50, 50, 43, '#3dffa0', BLACK, 11);
      pen.disc(50, 50, 15, BLACK);
    }
  },
  rival(pen, face) {
    pen.shape(diamond(50, 50, 43), face === 'mown' ? '#ffe600' : '#9cc4ff', BLACK, 9);
    pen.line(face === 'mown' ? 'M50 33V52M50 66V66.1' : 'M50 36V64M36 50H64', BLACK, 10);
  },
  mower(pen, heading) {
    pen.face(heading);
    pen.shape('M17 17H62L86 26L70 38L94 50L70 62L86 74L62 83H17Z', BLACK, BLACK);
  },
  strimmer(pen, heading) {
    pen.face(heading);
    pen.shape('M96 50L18 16L36 50L18 84Z', BLACK, BLACK);
    pen.line('M48 41L64 50L48 59', WHITE, 7);
  },
  wreck(pen) {
    pen.line(CROSS, BLACK, 26);
    pen.line(CROSS, '#ff5a3c', 14);
  },
  rock: (pen) => pen.shape('M19 19H81V81H19Z', '#999999', '#4d4d4d', 6),
  mud: (pen) =>
    pen.line([16, 39, 62, 85].map((y) => `M7 ${y}q11 -14 22 0t21 0t21 0t22 0`).join(''), '#6b4a22', 8),
  molehill(pen) {
    pen.shape('M6 88Q10 12 50 12T94 88Z', BLACK);
    pen.shape('M28 88Q30 44 50 44T72 88Z', WHITE);
  },
  gnome(pen) {
    pen.disc(50, 66, 25, WHITE, BLACK, 7);
    pen.shape('M50 8L80 56H20Z', '#b57aff', BLACK, 7);
    pen.line('M41 69H41.1M59 69H59.1', BLACK, 8);
  },
  stuck: pauseSign,
  mark: (pen, mark) => drawMark(pen, mark, MARKS),
};
