import type { DealtMode } from '../engine/modes.ts';
import type { Game, Member } from '../store/records.ts';
import type { Today } from './calendar.ts';

export type { Game, Setup, Solution, Standing } from '../store/records.ts';

/** How a member likes boards drawn. */
export type Theme = Member['theme'];

/** A game, with all else that its message needs. */
export interface Shown {
  readonly kind: 'shown';
  readonly game: Game;
  readonly theme: Theme;
  readonly today: Today;
  /** Whether a hint would end the owner's other unranked game. Known only when they are about to be asked. */
  readonly displaces?: boolean;
}

/** A game that was asked for and not started: a standard one of a mode, or one saved as a draft. */
export type Wish = ({ readonly mode: DealtMode } | { readonly draft: string }) & {
  readonly replaces: string | undefined;
};

/** Why a request changed nothing. */
export type Refusal =
  | { readonly kind: 'gone' }
  | { readonly kind: 'not-yours'; readonly game: Game }
  | { readonly kind: 'confined'; readonly channels: readonly string[] }
  /** Another member's game is live in the channel. */
  | { readonly kind: 'busy'; readonly holder: string; readonly wish: Wish }
  | { readonly kind: 'parked'; readonly holder: string; readonly game: Game; readonly isOwner: boolean }
  /** The member must first resume or give up their `game`. */
  | {
      readonly kind: 'unfinished';
      readonly game: Game;
      readonly wish: Wish;
      readonly isPrivate: boolean;
    }
  | { readonly kind: 'nothing-to-resume' }
  | { readonly kind: 'out-of-tries'; readonly today: Today }
  /** It would give away today's daily, or a game that is still being played. */
  | { readonly kind: 'spoiler' }
  | { readonly kind: 'no-coach' };

/** What most use cases give. */
export type Outcome = Shown | Refusal;
