// The rules of a round and of a match. Like the engine's, they are pure.

import { type Board, squaresOf } from '../../engine/board.ts';
import { collide, toward } from '../../engine/chase.ts';
import { MOVES, type Move, neighbour, type Prospect } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import { distance, type Square, squareAt } from '../../engine/square.ts';

/** The first tuft, or the second. */
export type Side = 0 | 1;

/** Something of each. */
export type Pair<T> = readonly [T, T];

/** Makes a pair. */
export const both = <T>(of: (side: Side) => T): Pair<T> => [of(0), of(1)];

/** The opponent's side. */
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

const LAWN = { width: 12, height: 12 };

/** Each has a twin opposite. */
const PAIRS = { mowers: 7, rocks: 3 };

/** No mower is dealt nearer to a tuft than this, and the tufts are twice as far apart. */
const CLEARANCE = 2;

/** Two tufts could pass a mower to and fro for ever. */
export const MAX_TURNS = 40;

/** A match is won with this many rounds, and lasts at most so many. */
export const ROUNDS = { toWin: 2, most: 5 } as const;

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
  /** The step that led here. The tufts are `blocked` if they chose one square. */
  readonly last?:
    | Readonly<{ from: Pair<Square>; moves: Pair<Move>; crashes: readonly Square[]; blocked: boolean }>
    | undefined;
}

/** How a round or a match ended. A draw has no winner. */
export interface Result {
  readonly winner?: Side | undefined;
  readonly scores: Pair<number>;
}

const opposite = (square: Square): Square => squareAt(LAWN.width - 1, LAWN.height - 1) - square;

/** A lawn that is the same from both sides. */
export function dealRound(random: Random): Round {
  const tuft = draw(
    squaresOf(LAWN).filter((square) => distance(square, opposite(square)) >= 2 * CLEARANCE),
    random,
  );
  const tufts: Pair<Square> = [tuft, opposite(tuft)];
  const half = squaresOf(LAWN).filter(
    (square) => square < opposite(square) && tufts.every((one) => distance(one, square) >= CLEARANCE),
  );
  const take = (length: number): Square[] => Array.from({ length }, () => draw(half, random));
  const own = take(PAIRS.mowers).map((mower) =>
    distance(mower, tufts[0]) <= distance(mower, tufts[1]) ? mower : opposite(mower),
  );
  const rocks = take(PAIRS.rocks).flatMap((rock) => [rock, opposite(rock)]);
  return {
    turn: 0,
    tufts,
    mowers: [own, own.map(opposite)],
    wrecks: [],
    rocks,
    scores: [0, 0],
    mown: [false, false],
  };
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
  return square === undefined ||
    [round.rocks, round.wrecks, ...round.mowers].some((things) => things.includes(square))
    ? undefined
    : square;
}

/** A move is fatal if one of that tuft's own mowers would reach it. Where the others go is up to its opponent. */
export function duelProspect(round: Round, side: Side, move: Move): Prospect {
  const square = destinationOf(round, side, move);
  if (square === undefined) return 'impossible';
  return round.mowers[side].some((mower) => distance(mower, square) <= 1) ? 'fatal' : 'safe';
}

/** What a tuft may choose: its safe moves or, if it has none, any that it can make. */
export function openMoves(round: Round, side: Side): Move[] {
  const safe = MOVES.filter((move) => duelProspect(round, side, move) === 'safe');
  return safe.length > 0 ? safe : MOVES.filter((move) => duelProspect(round, side, move) === 'fatal');
}

/** Both tufts step, and then each mower steps toward the one that it was chasing. */
export function stepRound(round: Round, moves: Pair<Move>): Round {
  const wanted = both((side) => destinationOf(round, side, moves[side]) ?? round.tufts[side]);
  const blocked = wanted[0] === wanted[1];
  const tufts = blocked ? round.tufts : wanted;
  const driven = both((side) => round.mowers[side].map((mower) => toward(tufts[side], mower)));
  const all = [...driven[0], ...driven[1]];
  const { board, crashes } = collide(lawnOf(round, 0), all, []);
  const alive = both((side) => driven[side].filter((mower) => !crashes.includes(mower)));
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
    scores: both((side) => round.scores[side] + driven[side].length - alive[side].length),
    mown: both((side) => all.includes(tufts[side])),
    last: { from: round.tufts, moves, crashes, blocked },
  };
}

const byScore = (scores: Pair<number>): Result => ({
  scores,
  winner: scores[0] === scores[1] ? undefined : scores[0] > scores[1] ? 0 : 1,
});

/** Nothing while it goes on. It goes to the survivor, and else to the higher score. */
export function roundResult({ turn, mowers, mown, scores }: Round): Result | undefined {
  if (mown[0] !== mown[1]) return { scores, winner: mown[0] ? 1 : 0 };
  return mown[0] || mowers[0].length + mowers[1].length === 0 || turn >= MAX_TURNS
    ? byScore(scores)
    : undefined;
}

/** How many rounds each side has won. */
export const roundsWon = (results: readonly Result[]): Pair<number> =>
  both((side) => results.filter(({ winner }) => winner === side).length);

/** Nothing while it goes on. It goes to whoever has won more rounds, and the total score only breaks a tie. */
export function matchResult(results: readonly Result[]): Result | undefined {
  const won = roundsWon(results);
  const totals = both((side) => results.reduce((sum, { scores }) => sum + scores[side], 0));
  if (Math.max(...won) < ROUNDS.toWin && results.length < ROUNDS.most) return undefined;
  return { scores: totals, winner: byScore(won).winner ?? byScore(totals).winner };
}
