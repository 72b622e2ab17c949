import type { Move } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import { openMoves, other, type Round, roundResult, type Side, stepRound } from './rules.ts';

/** How well the bot plays, weakest first. Its place here is how many steps it looks ahead. */
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;

export type Strength = (typeof STRENGTHS)[number];

/** Above any lead in crashes. */
const DECISIVE = 100;

/** The bot's move. It is given the lawn alone, so it cannot know what its opponent has chosen. */
export function botMove(round: Round, side: Side, strength: Strength, random: Random): Move {
  const depth = STRENGTHS.indexOf(strength);
  const moves = openMoves(round, side);
  const replies = openMoves(round, other(side));
  const values = moves.map((move) =>
    depth === 0
      ? 0
      : replies.reduce((sum, reply) => sum + outlook(after(round, side, move, reply), side, depth - 1), 0),
  );
  const best = Math.max(...values);
  return draw(
    moves.filter((_, index) => values[index] === best),
    random,
  );
}

const after = (round: Round, side: Side, move: Move, reply: Move): Round =>
  stepRound(round, side === 0 ? [move, reply] : [reply, move]);

/** Further on, only one of the opponent's moves is tried: it is mostly a tuft's own mowers that matter. */
function outlook(round: Round, side: Side, depth: number): number {
  const result = roundResult(round);
  if (result) return result.winner === undefined ? 0 : result.winner === side ? DECISIVE : -DECISIVE;
  if (depth === 0) return round.scores[side] - round.scores[other(side)];
  const [reply = 'wait'] = openMoves(round, other(side));
  return Math.max(
    ...openMoves(round, side).map((move) => outlook(after(round, side, move, reply), side, depth - 1)),
  );
}
