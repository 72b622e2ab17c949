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
}

const TILE = 'M14 4H86Q96 4 96 14V86Q96 96 86 96H14Q4 96 4 86V14Q4 4 14 4Z';

/** Reaches into the corners, to show from under whatever stands on it. */
const BURST = 'M4 4L32 15L50 3L68 15L96 4L85 32L97 50L85 68L96 96L68 85L50 97L32 85L4 96L15 68L3 50L15 32Z';

/** Draws one mark on the floor. */
export function drawMark(pen: Pen, mark: Mark, colours: MarkColours): void {
  switch (mark) {
    case 'deadly':
      pen.shape(TILE, colours.danger);
      pen.line('M10 36L36 10M10 64L64 10M11 89L89 11M36 90L90 36M64 90L90 64', colours.hatching, 6);
      break;
    case 'crash':
      pen.shape(BURST, colours.flash, colours.flashEdge, 4);
      break;
    case 'footprints':
      pen.shape(oval(38, 50, 7, 12) + oval(38, 70, 5.5, 5.5), colours.steps);
      pen.shape(oval(62, 36, 7, 12) + oval(62, 56, 5.5, 5.5), colours.steps);
      break;
    case 'vortex':
      pen.line(
        'M50 50a6 6 0 0 1 12 0a13 13 0 0 1 -26 0a20 20 0 0 1 40 0a27 27 0 0 1 -54 0a32 32 0 0 1 32 -32',
        colours.advice,
        7,
      );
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
};
