// A duel as it is kept, and what can be told of it by looking.
import { both, type Pair, type Result, type Round, type Side } from '../../engine/duel.ts';
import type { Strength } from '../../engine/duel-bot.ts';
import type { Move } from '../../engine/moves.ts';
import type { Seed } from '../../engine/random.ts';
import { DM, type ThemeName } from '../model.ts';

/** One side. It has no `id` while an invitation is open to anyone, if it is the bot, or once its member is erased. */
export interface Duellist {
  readonly id?: string;
  readonly name?: string;
  /** For this step. It is never shown. */
  readonly choice?: Move;
  readonly hasChosenOnce?: boolean;
  /** What the result did to their rating. */
  readonly rating?: { readonly from: number; readonly to: number };
}

/** How a duel ended. Only the first three have a result. */
export type Ending = 'played' | 'resigned' | 'forfeited' | 'abandoned' | 'declined' | 'withdrawn' | 'expired';

/** A match, from its invitation on. */
export interface Duel {
  readonly id: string;
  readonly place: string;
  /** Between members it stays there, or one could hide it from the other. */
  readonly channel: string;
  /** The host comes first. */
  readonly players: Pair<Duellist>;
  /** The second side is the bot. */
  readonly bot?: Strength;
  /** These two have had their rated duels for the week. */
  readonly isUnpaid?: boolean;
  /** An outage in this step was so long that nobody can be expected back, so it is forfeited by neither. */
  readonly isInterrupted?: boolean;
  /** The language of whoever began it. */
  readonly locale?: string;
  readonly phase:
    | { readonly kind: 'invited' | 'playing' }
    | { readonly kind: 'over'; readonly why: Ending; readonly winner?: Side };
  /** Of the rounds that are over, the present one included. */
  readonly results: readonly Result[];
  readonly round: Round;
  /** 0 for the invitation. It rises with every deal and every step, so that a press can be told to be stale. */
  readonly turn: number;
  readonly seed: Seed;
  /** For an answer to the invitation, or for this step. The bot waits for ever. */
  readonly deadline: number;
}

/** A duel, with all else that its message needs. */
export interface DuelShown {
  readonly kind: 'duel';
  readonly duel: Duel;
  readonly themes: Pair<ThemeName>;
}

/** Which side a member is on, if any. */
export const sideOf = ({ players }: Duel, member: string): Side | undefined =>
  ([0, 1] as const).find((side) => players[side].id === member);

/** The duel with one side changed. */
export const withPlayer = (duel: Duel, side: Side, change: Duellist): Duel => ({
  ...duel,
  players: both((one) => (one === side ? { ...duel.players[one], ...change } : duel.players[one])),
});

/** Whether its result enters a server's table. */
export const isRated = ({ place, bot, isUnpaid }: Duel): boolean => place !== DM && !bot && !isUnpaid;

/** Whether its invitation was accepted. */
export const hasBegun = ({ turn }: Duel): boolean => turn > 0;
