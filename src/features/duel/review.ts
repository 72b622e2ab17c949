// Looking back on a duel that is over.

import { MOVES, type Move } from '../../engine/moves.ts';
import { randomFrom } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';
import { afterMoves } from './foresight.ts';
import { playStep } from './hedge.ts';
import type { Duel, Played } from './records.ts';
import { duelProspect, openMoves, other, type Result, type Round, roundResult, type Side } from './rules.ts';

/** How many steps before a round's end a way out is looked for. */
export const STEPS_BACK = 4;

/** The last step at which a round's loser could have got away, and the one that would have done it. */
export interface Slip {
  readonly before: Round;
  readonly played: Move;
  readonly better: Move;
}

/** How one round was lost. */
export interface RoundReview {
  readonly number: number;
  readonly result: Result;
  readonly slip: Slip | undefined;
}

/** Every position of a round, from the first that was kept. */
export function positionsOf({ start, seed, moves }: Played): Round[] {
  const [random, positions] = [randomFrom(seed), [start]];
  for (const step of moves) positions.push(playStep(positions.at(-1) ?? start, step, random));
  return positions;
}

/** Whether a move outlives the round as it `went`: the opponent steps as they did, and the marks fall where they fell. */
function* getsAway(round: Round, side: Side, move: Move, went: readonly Round[]): Search<boolean> {
  yield;
  const [real, ...later] = went;
  const stepped = afterMoves(round, side, move, real?.last?.moves[other(side)] ?? 'wait');
  if (stepped.mown[side] || stepped.mown[other(side)]) return !stepped.mown[side];
  const after = { ...stepped, arrivals: real?.arrivals };
  const safe = MOVES.filter((next) => duelProspect(after, side, next) === 'safe');
  if (later.length === 0) return safe.length > 0;
  for (const next of safe) if (yield* getsAway(after, side, next, later)) return true;
  return false;
}

/** The latest step that would have saved a side. */
export function* slipOf(positions: readonly Round[], side: Side): Search<Slip | undefined> {
  for (let at = positions.length - 2; at >= Math.max(0, positions.length - 1 - STEPS_BACK); at--) {
    const [before, ...went] = positions.slice(at);
    const played = went[0]?.last?.moves[side];
    if (!before || !played) continue;
    for (const better of openMoves(before, side))
      if (better !== played && (yield* getsAway(before, side, better, went)))
        return { before, played, better };
  }
  return undefined;
}

/** Each round that is over. One from before a duel's history began has no slip. */
export function* reviewDuel({ results, round, history = [] }: Duel): Search<RoundReview[]> {
  const isCutShort = !roundResult(round) && round.turn > 0;
  const finished = isCutShort ? history.slice(0, -1) : history;
  const reviews: RoundReview[] = [];
  for (const [index, result] of results.entries()) {
    const played = finished[index - results.length + finished.length];
    const loser = result.winner === undefined ? undefined : other(result.winner);
    const slip =
      played && loser !== undefined && result.mown?.[loser]
        ? yield* slipOf(positionsOf(played), loser)
        : undefined;
    reviews.push({ number: index + 1, result, slip });
  }
  return reviews;
}
