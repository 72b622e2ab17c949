// A step, and who wins a round and a match. Like the engine's rules, they are pure.

import type { Board } from '../../engine/board.ts';
import { collide, toward } from '../../engine/chase.ts';
import { MOVES, type Move, neighbour, type Prospect } from '../../engine/moves.ts';
import { distance, type Square } from '../../engine/square.ts';

/** The first tuft, or the second. */
export type Side = 0 | 1;

/** Something of each. */
export type Pair<T> = readonly [T, T];

/** Makes a pair. */
export const both = <T>(of: (side: Side) => T): Pair<T> => [of(0), of(1)];

/** The opponent's side. */
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

/** Every duel's. */
export const LAWN = { width: 12, height: 12 } as const;

/** Two tufts that are walled in by wrecks could sit there for ever. */
export const MAX_TURNS = 40;

/** A match is won with this many rounds, and lasts at most so many. */
export const ROUNDS = { toWin: 2, most: 5 } as const;

/** A mower that is on its way through the hedge. Its square is marked. */
export interface Arrival {
  readonly square: Square;
  readonly target: Side;
  /** It enters at the end of the last of these. */
  readonly steps: number;
  /** By the other tuft, and not by the hedge itself. */
  readonly isSent: boolean;
}

/** One lawn of a match, at one moment. */
export interface Round {
  readonly turn: number;
  readonly tufts: Pair<Square>;
  /** By the tuft that they will chase in the coming step. */
  readonly mowers: Pair<readonly Square[]>;
  readonly wrecks: readonly Square[];
  readonly rocks: readonly Square[];
  readonly scores: Pair<number>;
  readonly mown: Pair<boolean>;
  /** A match that was stored without a hedge has none to its end. */
  readonly arrivals?: readonly Arrival[] | undefined;
  /** The step that led here. The tufts are `blocked` if they chose one square. */
  readonly last?:
    | Readonly<{
        from: Pair<Square>;
        moves: Pair<Move>;
        crashes: readonly Square[];
        blocked: boolean;
        scored?: Pair<number> | undefined;
      }>
    | undefined;
}

/** How a round ended. A draw has no winner. */
export interface Result {
  readonly winner?: Side | undefined;
  readonly scores: Pair<number>;
  readonly mown?: Pair<boolean> | undefined;
}

/** The lawn with one of its tufts, and every mower. */
export const lawnOf = ({ tufts, mowers, wrecks, rocks }: Round, side: Side): Board => ({
  ...LAWN,
  tuft: tufts[side],
  mowers: [...mowers[0], ...mowers[1]],
  strimmers: [],
  wrecks,
  rocks,
});

/** Where a move leads, unless that is off the lawn or onto anything but a tuft. */
export function destinationOf(round: Round, side: Side, move: Move): Square | undefined {
  const square = neighbour(LAWN, round.tufts[side], move);
  const { rocks, wrecks, mowers } = round;
  if (square === undefined || rocks.includes(square) || wrecks.includes(square)) return undefined;
  return mowers[0].includes(square) || mowers[1].includes(square) ? undefined : square;
}

/** A move is fatal if one of that tuft's own mowers would reach it, or one enters there. Where the others go is up to its opponent. */
export function duelProspect(round: Round, side: Side, move: Move): Prospect {
  const square = destinationOf(round, side, move);
  if (square === undefined) return 'impossible';
  const isReached = round.mowers[side].some((mower) => distance(mower, square) <= 1);
  return isReached || round.arrivals?.some((one) => one.square === square && one.steps === 1)
    ? 'fatal'
    : 'safe';
}

/** What a tuft may choose: its safe moves or, if it has none, any that it can make. */
export function openMoves(round: Round, side: Side): Move[] {
  const safe = MOVES.filter((move) => duelProspect(round, side, move) === 'safe');
  return safe.length > 0 ? safe : MOVES.filter((move) => duelProspect(round, side, move) === 'fatal');
}

/** Those that are still to enter, a step later. */
export const aStepNearer = (arrivals: readonly Arrival[]): Arrival[] =>
  arrivals.filter(({ steps }) => steps > 1).map((one) => ({ ...one, steps: one.steps - 1 }));

/** Both tufts step. Then each mower steps toward the one that it was chasing, and those that are due enter. */
export function stepRound(round: Round, moves: Pair<Move>): Round {
  const wanted = both((side) => destinationOf(round, side, moves[side]) ?? round.tufts[side]);
  const blocked = wanted[0] === wanted[1];
  const tufts = blocked ? round.tufts : wanted;
  const driven = both((side) => {
    const mowers = round.mowers[side].map((mower) => toward(tufts[side], mower));
    for (const { square, target, steps } of round.arrivals ?? [])
      if (target === side && steps === 1) mowers.push(square);
    return mowers;
  });
  const all = [...driven[0], ...driven[1]];
  const { board, crashes } = collide(lawnOf(round, 0), all, []);
  const alive = both((side) => driven[side].filter((mower) => !crashes.includes(mower)));
  const scored = both((side) => driven[side].length - alive[side].length);
  const lead = (side: Side, mower: Square): number =>
    distance(mower, tufts[other(side)]) - distance(mower, tufts[side]);
  return {
    turn: round.turn + 1,
    tufts,
    // A mower turns to the other tuft only when that is nearer.
    mowers: both((side) => [
      ...alive[side].filter((mower) => lead(side, mower) >= 0),
      ...alive[other(side)].filter((mower) => lead(side, mower) > 0),
    ]),
    wrecks: board.wrecks,
    rocks: round.rocks,
    scores: both((side) => round.scores[side] + scored[side]),
    mown: both((side) => all.includes(tufts[side])),
    arrivals: round.arrivals && aStepNearer(round.arrivals),
    last: { from: round.tufts, moves, crashes, blocked, scored },
  };
}

/** The side that has more, if either has. */
const ahead = ([first, second]: Pair<number>): Side | undefined =>
  first === second ? undefined : first > second ? 0 : 1;

/** Nothing while it goes on. It goes to the survivor, and else to the higher score. */
export function roundResult({ turn, mowers, mown, scores, arrivals }: Round): Result | undefined {
  if (mown[0] !== mown[1]) return { scores, mown, winner: mown[0] ? 1 : 0 };
  const isCleared = !arrivals && mowers[0].length + mowers[1].length === 0;
  return mown[0] || isCleared || turn >= MAX_TURNS ? { scores, mown, winner: ahead(scores) } : undefined;
}

/** How many rounds each side has won. */
export const roundsWon = (results: readonly Result[]): Pair<number> =>
  both((side) => results.filter(({ winner }) => winner === side).length);

/** The scores of all rounds. */
export const totalScores = (results: readonly Result[]): Pair<number> =>
  both((side) => results.reduce((sum, { scores }) => sum + scores[side], 0));

/**
 * Nothing while it goes on. It goes to whoever has won more rounds, then to the total score, then to whoever has
 * `spent` less time. Only a match without a hedge has no such times, and can be drawn.
 */
export function matchResult(
  results: readonly Result[],
  spent: Pair<number> | undefined,
): { winner: Side | undefined; by: 'rounds' | 'crashes' | 'time' } | undefined {
  const [won, totals] = [roundsWon(results), totalScores(results)];
  if (Math.max(...won) < ROUNDS.toWin && results.length < ROUNDS.most) return undefined;
  if (won[0] !== won[1]) return { winner: ahead(won), by: 'rounds' };
  if (totals[0] !== totals[1] || !spent) return { winner: ahead(totals), by: 'crashes' };
  return { winner: spent[0] < spent[1] ? 0 : 1, by: 'time' };
}
