// New mowers. Where they enter is the only chance in a round.

import { squaresOf } from '../../engine/board.ts';
import type { Move } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import { columnOf, distance, rowOf, type Square } from '../../engine/square.ts';
import {
  type Arrival,
  LAWN,
  other,
  type Pair,
  type Round,
  roundResult,
  type Side,
  stepRound,
} from './rules.ts';

/** When the hedge lets mowers in by itself, how often one more, how many crashes send one, and for how many steps it is marked. */
export const HEDGE = { opensAt: 8, widensEvery: 4, crashesToSend: 2, warning: 2 } as const;

/** How far from both tufts a mark is put. */
const CLEARANCE = 3;

const RIM = squaresOf(LAWN).filter((square) =>
  [columnOf(square), rowOf(square)].some((line) => line === 0 || line === LAWN.width - 1),
);

/** How many mowers the hedge lets in for each tuft, after that turn. */
const letIn = (turn: number): number =>
  turn < HEDGE.opensAt ? 0 : 1 + Math.floor((turn - HEDGE.opensAt) / HEDGE.widensEvery);

const sentBy = ({ scores }: Round, side: Side): number => Math.floor(scores[side] / HEDGE.crashesToSend);

/** A whole turn: the step, and then the marks of the mowers that it has sent and that the hedge lets in. */
export function playStep(before: Round, moves: Pair<Move>, random: Random): Round {
  const round = stepRound(before, moves);
  if (!round.arrivals || roundResult(round)) return round;
  const arrivals = [...round.arrivals];

  function mark(target: Side, isSent: boolean): void {
    const taken = [
      ...round.rocks,
      ...round.wrecks,
      ...round.mowers.flat(),
      ...arrivals.map(({ square }) => square),
    ];
    const gap = (square: Square, side: Side): number => distance(square, round.tufts[side]);
    const free = RIM.filter(
      (square) => !taken.includes(square) && Math.min(gap(square, 0), gap(square, 1)) >= CLEARANCE,
    );
    // Mowers chase the nearer tuft, so one that entered anywhere else would turn on its sender.
    const aimed = free.filter((square) => gap(square, target) <= gap(square, other(target)));
    if (free.length > 0)
      arrivals.push({
        square: draw(aimed.length > 0 ? aimed : free, random),
        target,
        steps: HEDGE.warning,
        isSent,
      });
  }

  for (const side of [0, 1] as const)
    for (let sent = sentBy(before, side); sent < sentBy(round, side); sent++) mark(other(side), true);
  for (let count = 0; count < letIn(round.turn); count++)
    for (const side of [0, 1] as const) mark(side, false);
  return { ...round, arrivals };
}

/** Those that the last step has marked. */
export const justMarked = ({ arrivals = [] }: Round): Arrival[] =>
  arrivals.filter(({ steps }) => steps === HEDGE.warning);
