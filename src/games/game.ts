// What can be told of a game by looking at it.

import type { DealtMode } from '../engine/modes.ts';
import type { Today } from './calendar.ts';
import type { Actor } from './context.ts';
import type { Game, Player, Setup } from './model.ts';

/** Whether it ended, on the board or off it. */
export const isOver = (game: Game): boolean => game.stopped !== undefined || game.state.status !== 'playing';

/** Whether nothing may be told of its board yet: it is being played, or it is today's daily. */
export const isSecret = (game: Game, today: Today): boolean =>
  !isOver(game) || (game.daily !== undefined && game.daily.day >= today.day);

/** A typed code could be the board of a ranked game, so it gets no hint and no review. */
export const hasCoach = (game: Game): boolean => !game.setup.given?.typed;

/** Only a mode's own deal, played alone, is ranked. */
export const isStandard = (setup: Setup): setup is Setup & { mode: DealtMode } =>
  setup.mode !== 'daily' && !setup.options && !setup.given && !setup.shared;

/** The game and turn that a button was drawn for. */
export interface Press {
  readonly game: string;
  readonly turn: number;
}

/** Whether the press was made on the game as it now stands. */
export const isCurrent = (game: Game, press: Press): boolean =>
  !isOver(game) && game.state.turn === press.turn;

/** A game belongs to its server. Only the daily follows its player about. */
export const isHere = (game: Game, actor: Actor): boolean =>
  game.place === actor.place || game.daily !== undefined;

/** A game's owner, in the place where it is played. */
export const ownerOf = (game: Game): Player => ({ id: game.owner, place: game.place });
