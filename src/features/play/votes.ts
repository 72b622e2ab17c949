// What a press would do, and what a crowd's presses come to.

import type { Game, Play } from '../../core/games/record.ts';
import { obviousLine } from '../../engine/obvious.ts';
import type { Action } from '../../engine/state.ts';
import { canPlay, replay } from '../../engine/step.ts';

/** The actions that a play stands for. None, if it cannot be played. */
export const actionsOf = ({ state }: Game, play: Play): Action[] =>
  play === 'play-on' ? obviousLine(state) : [play].filter((one) => canPlay(state, one));

/** Whether a play may end the game on the spot. Taking root counts either way, or the answer would be a hint. */
function isRisky(game: Game, play: Play): boolean {
  if (play === 'teleport' || play === 'take-root') return true;
  const status = replay(game.state, actionsOf(game, play)).at(-1)?.state.status;
  return status === 'mown' || status === 'cornered';
}

/** A play and its support. One that could end the game `isCarried` only by the owner, or by two members. */
export interface VoteCount {
  readonly play: Play;
  readonly votes: number;
  readonly isCarried: boolean;
}

/** The most wanted first. A tie goes to the owner's choice, and then to the earliest. */
export function countVotes(game: Game): VoteCount[] {
  const { ballots = [], owner } = game;
  const owners = ballots.find(({ member }) => member === owner)?.play;
  return [...new Set(ballots.map(({ play }) => play))]
    .map((play) => {
      const votes = ballots.filter((ballot) => ballot.play === play).length;
      return { play, votes, isCarried: votes > 1 || play === owners || !isRisky(game, play) };
    })
    .sort((a, b) => b.votes - a.votes || Number(b.play === owners) - Number(a.play === owners));
}
