import type { Board } from '../engine/board.ts';
import { CUSTOM_BUDGET, deal, dealFair, layoutFor } from '../engine/deal.ts';
import { dealLevel } from '../engine/levels.ts';
import { DEALT_MODES, type DealtMode, type Mode, RULES } from '../engine/modes.ts';
import type { Random } from '../engine/random.ts';
import type { Thought } from '../engine/solver.ts';
import type { Contest, Period, Setup, Standing } from './model.ts';
import { CONTESTS } from './model.ts';

/** A new board. `proved` says whether the solver found a win, if it was asked. */
export interface Deal {
  readonly board: Board;
  readonly proved?: boolean;
}

/** What a contest's leaderboards are. */
export interface ContestRow {
  /** What its tables hold. */
  readonly ranking: Exclude<Standing['kind'], 'solution' | 'challenge'>;
  /** The periods that it has tables for, the default first. */
  readonly periods: readonly [Period, ...Period[]];
}

/** All that differs between modes, beside their `RULES`. */
export interface ModeRow extends ContestRow {
  /** How a board is dealt. A mode without it has the same boards for everyone. */
  readonly deal?: (setup: Setup, random: Random) => Thought<Deal>;
  /** Whether its own boards can always be won without a teleport. */
  readonly isFair: boolean;
  /** Whether `size`, `rocks` and `mowers` apply, and whether a board code can be played under its rules. */
  readonly takes: { readonly options: boolean; readonly codes: boolean };
  /** A player has one unfinished ranked game in each slot. */
  readonly slot?: 'short' | 'long';
}

function* dealLawn(mode: 'classic' | 'quarry', { options, fair }: Setup, random: Random): Thought<Deal> {
  const layout = layoutFor(mode, options);
  if (!fair && !MODE[mode].isFair) return { board: deal(layout, random) };
  return yield* dealFair(layout, RULES[mode], random, options && CUSTOM_BUDGET);
}

/** A new mode is a row here and in `RULES`, and its words in the catalogue. */
export const MODE: Readonly<Record<Mode, ModeRow>> = {
  classic: {
    deal: (setup, random) => dealLawn('classic', setup, random),
    isFair: false,
    takes: { options: true, codes: true },
    slot: 'short',
    ranking: 'wins',
    periods: ['week', 'last-week', 'all', 'season'],
  },
  quarry: {
    deal: (setup, random) => dealLawn('quarry', setup, random),
    isFair: true,
    takes: { options: true, codes: false },
    slot: 'short',
    ranking: 'wins',
    periods: ['week', 'last-week', 'all', 'season'],
  },
  daily: {
    isFair: true,
    takes: { options: false, codes: false },
    ranking: 'puzzles',
    periods: ['today', 'yesterday', 'week', 'last-week', 'all', 'season'],
  },
  campaign: {
    *deal(_, random) {
      return { board: yield* dealLevel(1, random) };
    },
    isFair: true,
    takes: { options: false, codes: false },
    slot: 'long',
    ranking: 'score',
    periods: ['week', 'last-week', 'all', 'season'],
  },
  gardens: { isFair: true, takes: { options: false, codes: true }, ranking: 'flowers', periods: ['all'] },
};

/** The modes, and duels. */
export const CONTEST: Readonly<Record<Contest, ContestRow>> = {
  ...MODE,
  duel: { ranking: 'duel', periods: ['all', 'season'] },
};

/** Whether a member can ask for a deal of it. */
export const isDealt = (mode: Mode): mode is DealtMode => DEALT_MODES.some((dealt) => dealt === mode);

/** The contests that have a table for a period. */
export const contestsWith = (period: Period): Contest[] =>
  CONTESTS.filter((contest) => CONTEST[contest].periods.includes(period));
