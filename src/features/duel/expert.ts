// The expert plays each step as a matrix game: every pair of moves is played out, and it mixes its own so that no
// reply can exploit it.

import { type Board, withTuft } from '../../engine/board.ts';
import { collide, isDeadly, toward } from '../../engine/chase.ts';
import { MOVES, type Move, neighbour } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';
import { columnOf, distance, rowOf, type Square } from '../../engine/square.ts';
import { afterMoves, verdictOn } from './foresight.ts';
import { aStepNearer, LAWN, lawnOf, openMoves, other, type Round, type Side } from './rules.ts';

/** How many steps each tuft's prospects are followed, and along how many lines at once. */
const BEAM = { depth: 4, width: 10 };

/** What counts in a position, against 1 for each mower that is after the tuft. */
const WORTH = {
  mown: -40,
  stepSurvived: 5,
  cover: 0.3,
  crash: 0.3,
  room: 0.2,
  apart: 0.5,
};

const ROUNDS_OF_REGRET = 100;

/** One tuft with its own mowers, as if the other stood still. `freedom` grows with the choices that it had on the way. */
interface Line {
  readonly board: Board;
  readonly freedom: number;
  readonly worth: number;
}

/** The squares within a step that are free, out of every mower's reach, and not `closed`. */
function safeSquares(board: Board, isClosed: (square: Square) => boolean): Square[] {
  const squares: Square[] = [];
  for (const move of MOVES) {
    const square = neighbour(board, board.tuft, move);
    if (
      square !== undefined &&
      !board.rocks.includes(square) &&
      !isClosed(square) &&
      !isDeadly(board, square)
    )
      squares.push(square);
  }
  return squares;
}

function worthOf({ tuft, mowers, wrecks, rocks }: Board, rival: Square): number {
  let worth = WORTH.apart * Math.min(distance(tuft, rival), 5) - mowers.length;
  for (const things of [wrecks, rocks])
    for (const thing of things) if (distance(thing, tuft) <= 1) worth += WORTH.cover;
  const [column, row] = [columnOf(tuft), rowOf(tuft)];
  return worth + WORTH.room * Math.min(column, row, LAWN.width - 1 - column, LAWN.height - 1 - row, 3);
}

/** How well a tuft stands, by the best line that a beam search finds. It keeps off what its opponent could block. */
function prospects(round: Round, side: Side): number {
  const rival = round.tufts[other(side)];
  let lines: Line[] = [
    { board: { ...lawnOf(round, side), mowers: round.mowers[side] }, freedom: 0, worth: 0 },
  ];
  let arrivals = round.arrivals ?? [];
  for (let depth = 0; depth < BEAM.depth; depth++, arrivals = aStepNearer(arrivals)) {
    const due = arrivals.filter(({ steps }) => steps === 1);
    const own = due.filter(({ target }) => target === side).map(({ square }) => square);
    const isClosed = (square: Square): boolean =>
      distance(square, rival) <= 1 || due.some((one) => one.square === square);
    const next: Line[] = [];
    for (const line of lines) {
      const squares = safeSquares(line.board, isClosed);
      const freedom = line.freedom + Math.log(squares.length) / (1 + depth);
      for (const tuft of squares) {
        const driven = line.board.mowers.map((mower) => toward(tuft, mower)).concat(own);
        const { board } = collide(withTuft(line.board, tuft), driven, []);
        next.push({ board, freedom, worth: freedom + worthOf(board, rival) });
      }
    }
    if (next.length === 0) return WORTH.mown + WORTH.stepSurvived * depth;
    lines = next.sort((a, b) => b.worth - a.worth).slice(0, BEAM.width);
  }
  return Math.max(...lines.map(({ worth }) => worth));
}

/** The first player's weights for the rows of a zero-sum game, by regret matching. */
export function bestMix(payoffs: readonly (readonly number[])[]): number[] {
  const columns = (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((sum, one, at) => sum + one * (b[at] ?? 0), 0);
  function mixOf(regrets: readonly number[]): number[] {
    const total = regrets.reduce((sum, regret) => sum + regret);
    return regrets.map((regret) => (total > 0 ? regret / total : 1 / regrets.length));
  }
  function regretted(
    regrets: readonly number[],
    table: typeof payoffs,
    against: readonly number[],
  ): number[] {
    const values = table.map((row) => dot(row, mixOf(against)));
    const expected = dot(values, mixOf(regrets));
    return regrets.map((regret, at) => Math.max(0, regret + (values[at] ?? 0) - expected));
  }
  let [own, theirs, weights] = [payoffs.map(() => 0), columns.map(() => 0), payoffs.map(() => 0)];
  for (let round = 1; round <= ROUNDS_OF_REGRET; round++) {
    own = regretted(own, payoffs, theirs);
    theirs = regretted(theirs, columns, own);
    weights = mixOf(own).map((share, at) => (weights[at] ?? 0) + round * share);
  }
  return mixOf(weights);
}

/** The expert's move. */
export function* expertMove(round: Round, side: Side, random: Random): Search<Move> {
  // A tuft's prospects are mostly the same whatever the other does.
  const known = new Map<string, number>();
  function standing(after: Round, who: Side): number {
    const key = `${who} ${after.tufts[who]} ${after.mowers[who]}`;
    const value = known.get(key) ?? prospects(after, who);
    known.set(key, value);
    return value + WORTH.crash * after.scores[who];
  }
  const moves = openMoves(round, side);
  const payoffs: number[][] = [];
  for (const move of moves) {
    const row: number[] = [];
    for (const reply of openMoves(round, other(side))) {
      const after = afterMoves(round, side, move, reply);
      row.push(verdictOn(after, side) ?? standing(after, side) - standing(after, other(side)));
      yield;
    }
    payoffs.push(row);
  }
  const tickets = bestMix(payoffs).flatMap((share, at) =>
    moves.slice(at, at + 1).flatMap((move) => Array<Move>(Math.round(20 * share)).fill(move)),
  );
  return draw(tickets, random);
}
