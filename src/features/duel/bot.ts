import type { Move } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';
import { expertMove } from './expert.ts';
import { afterMoves, verdictOn } from './foresight.ts';
import { openMoves, other, type Round, type Side } from './rules.ts';

/** How well the bot plays, weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

const STEPS_AHEAD = { easy: 0, medium: 1, hard: 2 };

/** The bot's move. It is given the lawn alone, so it knows neither its opponent's choice nor where the next marks fall. */
export function* botMove(round: Round, side: Side, strength: Strength, random: Random): Search<Move> {
  if (strength === 'expert') return yield* expertMove(round, side, random);
  const depth = STEPS_AHEAD[strength];
  const moves = openMoves(round, side);
  const replies = depth === 0 ? [] : openMoves(round, other(side));
  const values = moves.map((move) =>
    replies.reduce((sum, reply) => sum + outlook(afterMoves(round, side, move, reply), side, depth - 1), 0),
  );
  const best = Math.max(...values);
  return draw(
    moves.filter((_, index) => values[index] === best),
    random,
  );
}

/** Further on, only one of the opponent's moves is tried: it is mostly a tuft's own mowers that matter. */
function outlook(round: Round, side: Side, depth: number): number {
  const verdict = verdictOn(round, side);
  if (verdict !== undefined || depth === 0) return verdict ?? round.scores[side] - round.scores[other(side)];
  const [reply = 'wait'] = openMoves(round, other(side));
  return Math.max(
    ...openMoves(round, side).map((move) => outlook(afterMoves(round, side, move, reply), side, depth - 1)),
  );
}
