import type { Pen } from './pen.ts';
import type { Mood } from './scene.ts';

/** How many different rocks and wrecks there are. */
export const VARIANTS = 4;

/** The marks that lie on the floor, under the pieces. */
export type Mark = 'deadly' | 'crash' | 'footprints' | 'vortex' | 'advice';

/** A way of drawing everything. Each figure keeps within the pen's square. */
export interface Theme {
  readonly colours: {
    /** The two shades of the chequered floor. */
    readonly floor: readonly [string, string];
    readonly frame: string;
    readonly labels: string;
    readonly trail: string;
    /** Laid over the Doctor's row and column. */
    readonly crosshair: string;
  };
  /** Whether an ending gets rays and confetti, which cost some legibility. */
  readonly festive: boolean;
  doctor(pen: Pen, mood: Mood): void;
  /** `dx` and `dy` are the signs of the way to the Doctor. */
  dalek(pen: Pen, dx: number, dy: number): void;
  fast(pen: Pen, dx: number, dy: number): void;
  wreck(pen: Pen, variant: number): void;
  rock(pen: Pen, variant: number): void;
  mark(pen: Pen, mark: Mark): void;
}
