import { oval, type Pen, star } from '../pen.ts';
import type { Mark } from '../theme.ts';

/** The colours of a theme's marks. Their shapes differ too, so none depends on colour alone. */
export interface MarkColours {
  readonly danger: string;
  readonly hatching: string;
  readonly flash: string;
  readonly flashEdge: string;
  readonly steps: string;
  readonly advice: string;
  readonly mistake: string;
}

const STRIPES = 'M10 36L36 10M10 64L64 10M11 89L89 11M36 90L90 36M64 90L90 64';
const TILE = 'M14 4H86Q96 4 96 14V86Q96 96 86 96H14Q4 96 4 86V14Q4 4 14 4Z';

/** Reaches into the corners, to show from under whatever stands on it. */
const BURST = 'M4 4L32 15L50 3L68 15L96 4L85 32L97 50L85 68L96 96L68 85L50 97L32 85L4 96L15 68L3 50L15 32Z';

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
      pen.shape(BURST, colours.flash, colours.flashEdge, 4);
      break;
    case 'clippings':
      pen.line('M40 70V40M40 58L29 44M40 58L50 47M64 62V36M64 52L74 40', colours.steps, 6);
      break;
    case 'seed':
      pen.line(
        'M50 44L42 78M50 44L18 40M50 44L26 22M50 44L46 12M50 44L66 15M50 44L80 30M50 44L82 52',
        colours.advice,
        5,
      );
      pen.shape(oval(41, 82, 6, 9), colours.advice);
      break;
    case 'mistake':
      pen.shape(TILE, colours.mistake);
      pen.line('M30 30L70 70M70 30L30 70', '#ffffff', 13);
      break;
    case 'advice':
      pen.shape(TILE, colours.advice);
      pen.shape(star(5, 34, 15), '#ffffff');
      break;
  }
}

/** For every theme but the contrast one. */
export const COLOURED_MARKS: MarkColours = {
  danger: '#f9c9b8',
  hatching: '#ef9a85',
  flash: '#ffd43b',
  flashEdge: '#f58a1f',
  steps: '#6fae7c',
  advice: '#2b7de9',
  mistake: '#b3135f',
};

/** A pause sign in the corner, for a mower that will miss its next step. */
export function pauseSign(pen: Pen): void {
  pen.disc(76, 24, 20, '#ffffff', '#000000', 4);
  pen.line('M69 15V33M83 15V33', '#000000', 7);
}
