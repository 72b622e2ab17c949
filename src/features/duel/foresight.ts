// What every search of a round needs.

import type { Move } from '../../engine/moves.ts';
import { type Round, roundResult, type Side, stepRound } from './rules.ts';

/** Above any lead in a round that goes on. */
const DECISIVE = 100;

/** The round after a side's move and its opponent's reply. It has no new marks, since nobody can foresee those. */
export const afterMoves = (round: Round, side: Side, move: Move, reply: Move): Round =>
  stepRound(round, side === 0 ? [move, reply] : [reply, move]);

/** What a round is worth to a side, if it is over. */
export function verdictOn(round: Round, side: Side): number | undefined {
  const result = roundResult(round);
  return result && (result.winner === undefined ? 0 : result.winner === side ? DECISIVE : -DECISIVE);
}
