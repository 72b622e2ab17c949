import type { Board } from './board.ts';
import type { Mode } from './modes.ts';
import { RULES } from './modes.ts';
import { MOVES } from './moves.ts';
import type { Seed } from './random.ts';
import type { Square } from './square.ts';

/** All that Tuft can do in a turn. The last three are the campaign's tools. */
export const ACTIONS = [...MOVES, 'teleport', 'safe-teleport', 'sprinkler', 'take-root'] as const;
export type Action = (typeof ACTIONS)[number];

/** What a campaign carries from level to level. */
export interface Campaign {
  readonly level: number;
  readonly score: number;
  /** Whether the sprinkler is still unused on this level. */
  readonly sprinkler: boolean;
  readonly safeTeleports: number;
}

/** A whole game at one moment, as read-only JSON. */
export interface State {
  readonly mode: Mode;
  readonly board: Board;
  /** How many actions have been played, over all levels. */
  readonly turn: number;
  /** `cornered` is a loss with no safe step left and no teleport to try. */
  readonly status: 'playing' | 'won' | 'mown' | 'cornered';
  /** Decides every later teleport and level, so it is never shown. */
  readonly seed: Seed;
  readonly campaign?: Campaign | undefined;
}

/** What happened in a turn, for the picture and the words. */
export interface Report {
  readonly action: Action;
  /** Where Tuft stood before. */
  readonly from: Square;
  /** The square of each mower that was destroyed. */
  readonly crashes: readonly Square[];
  /** The campaign score that the turn earned. */
  readonly points: number;
  /** What the points were for, and how many safe teleports came with them. */
  readonly earnings?:
    | Readonly<Record<'mowers' | 'strimmers' | 'bonus' | 'safeTeleports', number>>
    | undefined;
  /** The most telling thing that happened besides. */
  readonly incident?: 'pushed' | 'crushed' | 'burrowed' | 'gnome' | 'mud' | undefined;
  /** Why Tuft was mown, if it was. `no-push` is a wreck that it walked into, under rules that have no pushing. */
  readonly cause?: 'wreck' | 'no-push' | 'mower' | 'reach' | 'strimmer' | 'rooted' | undefined;
}

/** A game before its first turn. */
export function begin(mode: Mode, board: Board, seed: Seed): State {
  const state: State = { mode, board, turn: 0, status: 'playing', seed };
  return RULES[mode].tools
    ? { ...state, campaign: { level: 1, score: 0, sprinkler: true, safeTeleports: 0 } }
    : state;
}
