// What can be told of a game by looking at it.

import type { DealtMode } from '../engine/modes.ts';
import { RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import type { Day } from './calendar.ts';
import type { Game, LevelTry, Player, Setup } from './model.ts';
import { isDealt } from './modes.ts';
import type { Shown } from './outcome.ts';

/** Whether it ended, on the board or off it. */
export const isOver = (game: Game): boolean => game.stopped !== undefined || game.state.status !== 'playing';

/** Whether others may still play its board for a prize: it is today's daily, or of a challenge that is running. */
export function isEmbargoed({
  game: { stakes, setup },
  openDay,
  now,
}: Pick<Shown, 'game' | 'openDay' | 'now'>): boolean {
  if (stakes.kind === 'challenge') return now < stakes.endsAt;
  return (stakes.kind === 'daily' ? stakes.day : (setup.given?.secretOn ?? '')) >= openDay;
}

/** A typed code could be the board of a ranked game, so it gets no hint and no review. Nor does a level, whose flowers are ranked. */
export const hasCoach = (game: Game): boolean => !game.setup.given?.typed && game.stakes.kind !== 'level';

/** Only a mode's own deal, played alone, is ranked. */
export const isStandard = (setup: Setup): setup is Setup & { mode: DealtMode } =>
  isDealt(setup.mode) && !setup.options && !setup.given && !setup.shared;

/** The game and turn that a button was drawn for. */
export interface Press {
  readonly game: string;
  readonly turn: number;
}

/** Whether the press was made on the game as it now stands. */
export const isCurrent = (game: Game, press: Press): boolean =>
  !isOver(game) && game.state.turn === press.turn;

/** A game belongs to its server. Only the daily and the gardens follow their player about. */
export const isHere = (game: Game, actor: Player): boolean =>
  game.place === actor.place || game.stakes.kind === 'daily' || game.stakes.kind === 'level';

/** A game's owner, in the place where it is played. */
export const ownerOf = (game: Game): Player => ({ id: game.owner, place: game.place });

/** Whether a deal is lost before it has begun, but for a teleport. */
export const isHopelessDeal = ({ state, setup }: Game): boolean =>
  state.turn === 0 && !setup.given && safeMoves(state.board, RULES[state.mode]).length === 0;

/** Only set puzzles have one. */
export const parOf = ({ stakes, setup }: Game): number | undefined =>
  'par' in stakes ? stakes.par : setup.given?.par;

/** The date of a daily, or of the daily that it is a copy of. */
export const dayOf = ({ stakes, setup: { given } }: Game): Day | undefined =>
  stakes.kind === 'daily' ? stakes.day : (given?.day ?? given?.secretOn);

/** The level of the gardens that a game is, if it is one. */
export const levelOf = (game: Game | undefined): LevelTry | undefined =>
  game?.stakes.kind === 'level' ? game.stakes : undefined;

/** Whether such a deal can be swapped for a fair one: it is a custom board, and was not asked for as fair. */
export const offersFairDeal = (game: Game): boolean =>
  isHopelessDeal(game) && game.setup.options !== undefined && !game.setup.fair;
