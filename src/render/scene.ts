import type { Board } from '../engine/board.ts';
import type { Garden } from '../engine/gardens.ts';
import type { Square } from '../engine/square.ts';

/** Every theme, the default first. */
export const THEME_NAMES = ['illustrated', 'pegs', 'contrast'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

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
  /** The square that the coach points to. */
  readonly advice?: Square | undefined;
  /** The square of a step that threw a win away. */
  readonly mistake?: Square | undefined;
  /** In a duel, the second tuft, and those of the board's mowers that are after it. */
  readonly rival?:
    | Readonly<{ square: Square; mood: Mood; from: Square | undefined; mowers: readonly Square[] }>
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
