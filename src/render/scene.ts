import type { Board } from '../engine/board.ts';
import type { Garden } from '../engine/gardens.ts';
import type { Move } from '../engine/moves.ts';
import type { Square } from '../engine/square.ts';

/** Every theme that is drawn, the default first. */
export const THEME_NAMES = ['illustrated', 'pegs', 'contrast'] as const;
/** Those, and the one that is read out. */
export const LOOKS = [...THEME_NAMES, 'text'] as const;
export type ThemeName = (typeof LOOKS)[number];

/** How Tuft is doing. */
export type Mood = 'playing' | 'won' | 'mown';

/** All that one picture shows. */
export interface Scene {
  readonly board: Board;
  readonly theme: ThemeName;
  readonly mood: Mood;
  /** Where Tuft has just come from. */
  readonly trail?: { readonly from: Square; readonly teleported: boolean } | undefined;
  /** The tool that Tuft has just used where it stands. */
  readonly tool?: 'sprinkler' | 'take-root' | undefined;
  /** Where mowers have just been destroyed. */
  readonly crashes: readonly Square[];
  /** The squares within a step on which Tuft would be mown. */
  readonly deadly: readonly Square[];
  /** The moves that it would survive, while it can move. */
  readonly safe?: readonly Move[] | undefined;
  /** The square that the coach points to. */
  readonly advice?: Square | undefined;
  /** The square of a step that threw a win away. */
  readonly mistake?: Square | undefined;
  /** In a duel, the second tuft, and those of the board's mowers that are after it. */
  readonly rival?:
    | Readonly<{ square: Square; mood: Mood; from: Square | undefined; mowers: readonly Square[] }>
    | undefined;
  /** In a duel, the squares on which mowers will enter: in how many steps, after whom, and whether the other tuft sent them. */
  readonly arrivals?:
    | readonly Readonly<{ square: Square; steps: number; isRivals: boolean; isSent: boolean }>[]
    | undefined;
  /** Each garden has its own colours. */
  readonly garden?: Garden | undefined;
  /** The left and right of the strip's first line, and the sentence or two below. */
  readonly counter: string;
  readonly message: string;
  readonly detail: string;
}

/** A longer game is shown from this many frames before its end. */
export const MAX_FRAMES = 60;
