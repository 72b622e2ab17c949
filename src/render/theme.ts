import type { Garden } from '../engine/gardens.ts';
import type { Heading } from '../engine/square.ts';
import type { Pen } from './pen.ts';
import type { Mood } from './scene.ts';

/** How many different rocks and wrecks there are. */
export const VARIANTS = 4;

/** The marks that lie on the lawn, under the pieces. */
export type Mark = 'deadly' | 'hatching' | 'crash' | 'clippings' | 'seed';

/** The coach's marks, which lie over the pieces. */
export type Pointer = 'advice' | 'mistake';

/** Tuft's face: its mood, or `worried` while it plays with a mower near. */
export type Face = Mood | 'worried';

/** A way of drawing everything. Each figure keeps within the pen's square. */
export interface Theme {
  readonly colours: {
    /** A square in no stripe, in the stripe of its row or of its column, and in both. */
    readonly lawn: readonly [string, string, string];
    readonly frame: string;
    /** The leaves of a frame that is a hedge. */
    readonly leaves?: string;
    readonly labels: string;
    readonly trail: string;
    /** Laid over Tuft's row and column. */
    readonly crosshair: string;
    readonly ring: string;
  };
  /** What each garden changes of those. */
  readonly gardens: Readonly<Record<Garden, Partial<Theme['colours']>>>;
  readonly pointers: Readonly<Record<Pointer, string>>;
  /** Whether an ending gets rays and confetti, which cost some legibility. */
  readonly festive: boolean;
  /** `gaze` is the way to the nearest mower. */
  tuft(pen: Pen, face: Face, gaze: Heading): void;
  /** A duel's second tuft: a blue diamond, where the first is a green circle. */
  rival(pen: Pen, face: Face, gaze: Heading): void;
  /** `heading` is the way to its prey. */
  mower(pen: Pen, heading: Heading): void;
  strimmer(pen: Pen, heading: Heading): void;
  wreck(pen: Pen, variant: number): void;
  rock(pen: Pen, variant: number): void;
  mud(pen: Pen, variant: number): void;
  molehill(pen: Pen): void;
  gnome(pen: Pen): void;
  /** Drawn over a mower that will miss its next step. */
  stuck(pen: Pen): void;
  mark(pen: Pen, mark: Mark): void;
}
