import type { Game, Setup } from '../../core/games/record.ts';
import type { Board } from '../../engine/board.ts';
import { CUSTOM_BUDGET, deal, dealFair, layoutFor } from '../../engine/deal.ts';
import { dealLevel } from '../../engine/levels.ts';
import { DEALT_MODES, type DealtMode, type Mode, RULES } from '../../engine/modes.ts';
import { safeMoves } from '../../engine/moves.ts';
import type { Random } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';

/** A new board. `proved` says whether the solver found a win, if it was asked. */
export interface Deal {
  readonly board: Board;
  readonly proved?: boolean;
}

/** All that differs between modes, beside their `RULES`. */
export interface ModeRow {
  /** How a board is dealt. A mode without it has the same boards for everyone. */
  readonly deal?: (setup: Setup, random: Random) => Search<Deal>;
  /** Whether its own boards can always be won without a teleport. */
  readonly isFair: boolean;
  /** Whether `size`, `rocks` and `mowers` apply, and whether a board code can be played under its rules. */
  readonly takes: { readonly options: boolean; readonly codes: boolean };
  /** A player has one unfinished ranked game in each save slot. */
  readonly slot?: 'short' | 'long';
}

function* dealLawn(mode: 'classic' | 'quarry', { options, fair }: Setup, random: Random): Search<Deal> {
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
  },
  quarry: {
    deal: (setup, random) => dealLawn('quarry', setup, random),
    isFair: true,
    takes: { options: true, codes: false },
    slot: 'short',
  },
  daily: {
    isFair: true,
    takes: { options: false, codes: false },
  },
  campaign: {
    *deal(_, random) {
      return { board: yield* dealLevel(1, random) };
    },
    isFair: true,
    takes: { options: false, codes: false },
    slot: 'long',
  },
  gardens: { isFair: true, takes: { options: false, codes: true } },
};

/** Whether a member can ask for a deal of it. */
export const isDealt = (mode: Mode): mode is DealtMode => DEALT_MODES.some((dealt) => dealt === mode);

/** Only a mode's own deal, played alone, is ranked. */
export const isStandard = (setup: Setup): setup is Setup & { mode: DealtMode } =>
  isDealt(setup.mode) && !setup.options && !setup.given && !setup.shared;

/** Whether a deal is lost before it has begun, but for a teleport. */
export const isHopelessDeal = ({ state, setup }: Game): boolean =>
  state.turn === 0 && !setup.given && safeMoves(state.board, RULES[state.mode]).length === 0;

/** Whether such a deal can be swapped for a fair one: it is a custom board, and was not asked for as fair. */
export const offersFairDeal = (game: Game): boolean =>
  isHopelessDeal(game) && game.setup.options !== undefined && !game.setup.fair;
