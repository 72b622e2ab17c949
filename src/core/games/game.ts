// What can be told of a game by looking at it.

import type { Player } from '../context.ts';
import type { About, Shown } from './game-type.ts';
import type { Game } from './record.ts';

/** Whether it ended, on the board or off it. */
export const isOver = (game: Game): boolean => game.stopped !== undefined || game.state.status !== 'playing';

/** Whether others may still play its board for a prize. */
export const isEmbargoed = ({
  game: { type, data, setup },
  openDay,
  now,
}: Pick<Shown, 'game' | 'openDay' | 'now'>): boolean =>
  type.isSecret?.(data, { openDay, now }) ?? (setup.given?.secretOn ?? '') >= openDay;

/** A typed code could be the board of a ranked game, so it gets no hint and no review. */
export const hasCoach = ({ setup, type }: Game): boolean => !setup.given?.typed && !type.hasUndo;

/** The game and turn that a button was drawn for. */
export interface Press {
  readonly game: string;
  readonly turn: number;
}

/** Whether the press was made on the game as it now stands. */
export const isCurrent = (game: Game, press: Press): boolean =>
  !isOver(game) && game.state.turn === press.turn;

/** A game belongs to its server, unless it follows its player about. */
export const isHere = (game: Game, actor: Player): boolean =>
  game.scope === actor.scope || game.type.travels === true;

/** A game's owner, where it is played. */
export const ownerOf = (game: Game): Player => ({ id: game.owner, scope: game.scope });

/** What is known of a game's board, from its type or from the board that it is a copy of. */
export const aboutOf = ({ type, data, setup: { given } }: Game): About => ({
  par: given?.par,
  day: given?.day ?? given?.secretOn,
  ...type.about?.(data),
});
