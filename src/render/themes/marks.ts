import { oval, type Pen, star } from '../pen.ts';
import type { Mark, Pointer, Theme } from '../theme.ts';

/** The colours of a theme's marks. Their shapes differ too, so none depends on colour alone. */
export interface MarkColours {
  readonly danger: string;
  readonly hatching: string;
  readonly flash: string;
  readonly flashEdge: string;
  readonly steps: string;
  readonly seed: string;
}

const STRIPES = 'M10 36L36 10M10 64L64 10M11 89L89 11M36 90L90 36M64 90L90 64';
const TILE = 'M14 4H86Q96 4 96 14V86Q96 96 86 96H14Q4 96 4 86V14Q4 4 14 4Z';

/** A cloud of dust. It is round, unlike the coach's star, and reaches into the corners to show from under a wreck. */
const PUFF =
  'M12 36A17 17 0 1 1 36 12A16 16 0 0 1 64 12A17 17 0 1 1 88 36A16 16 0 0 1 88 64A17 17 0 1 1 64 88A16 16 0 0 1 36 88A17 17 0 1 1 12 64A16 16 0 0 1 12 36Z';

/** Draws one mark on the lawn. */
export function drawMark(pen: Pen, mark: Mark, colours: MarkColours): void {
  switch (mark) {
    case 'deadly':
      pen.shape(TILE, colours.danger);
      pen.line(STRIPES, colours.hatching, 6);
      break;
    case 'hatching':
      pen.line(STRIPES, colours.danger, 12);
      pen.line(STRIPES, colours.hatching, 5);
      break;
    case 'crash':
      pen.shape(PUFF, colours.flash, colours.flashEdge, 4);
      break;
    case 'clippings':
      pen.line('M40 70V40M40 58L29 44M40 58L50 47M64 62V36M64 52L74 40', colours.steps, 6);
      break;
    case 'seed':
      pen.line(
        'M50 44L42 78M50 44L18 40M50 44L26 22M50 44L46 12M50 44L66 15M50 44L80 30M50 44L82 52',
        colours.seed,
        5,
      );
      pen.shape(oval(41, 82, 6, 9), colours.seed);
      break;
  }
}

/** A star or a cross. On a square that is taken it shrinks into a corner of a frame, and leaves the piece in sight. */
export function drawPointer(pen: Pen, pointer: Pointer, colour: string, isTaken: boolean): void {
  if (isTaken) {
    pen.line(TILE, colour, 8);
    pen.shrink(0.56);
  }
  pen.shape(TILE, colour);
  if (pointer === 'advice') pen.shape(star(5, 40, 17), '#ffffff');
  else pen.line('M28 28L72 72M72 28L28 72', '#ffffff', 15);
}

/** For every theme but the contrast one. */
export const COLOURED_MARKS: MarkColours = {
  danger: '#f9c9b8',
  hatching: '#ef9a85',
  flash: '#ffe2a0',
  flashEdge: '#e8952a',
  steps: '#6fae7c',
  seed: '#2b7de9',
};

/** Likewise. */
export const COLOURED_POINTERS: Theme['pointers'] = { advice: '#1766d8', mistake: '#b3135f' };

/** A pause sign in the corner, for a mower that will miss its next step. */
export function pauseSign(pen: Pen): void {
  pen.disc(76, 24, 20, '#ffffff', '#000000', 4);
  pen.line('M69 15V33M83 15V33', '#000000', 7);
}
