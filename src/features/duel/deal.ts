import { type Board, squaresOf } from '../../engine/board.ts';
import { RULES } from '../../engine/modes.ts';
import { safeMoves } from '../../engine/moves.ts';
import { draw, type Random } from '../../engine/random.ts';
import { distance, type Square, squareAt } from '../../engine/square.ts';
import { HEDGE } from './hedge.ts';
import { LAWN, lawnOf, type Pair, type Round } from './rules.ts';

const ROCKS_A_SIDE = 3;
const MOWERS_A_SIDE = { withHedge: 4, without: 7 };

/** No mower is dealt nearer to a tuft than this, and the tufts are twice as far apart. */
const CLEARANCE = 2;

const opposite = (square: Square): Square => squareAt(LAWN.width - 1, LAWN.height - 1) - square;

function layOut(mowersASide: number, random: Random): Round {
  const tuft = draw(
    squaresOf(LAWN).filter((square) => distance(square, opposite(square)) >= 2 * CLEARANCE),
    random,
  );
  const tufts: Pair<Square> = [tuft, opposite(tuft)];
  const half = squaresOf(LAWN).filter(
    (square) => square < opposite(square) && tufts.every((one) => distance(one, square) >= CLEARANCE),
  );
  const take = (length: number): Square[] => Array.from({ length }, () => draw(half, random));
  const own = take(mowersASide).map((mower) =>
    distance(mower, tufts[0]) <= distance(mower, tufts[1]) ? mower : opposite(mower),
  );
  const rocks = take(ROCKS_A_SIDE).flatMap((rock) => [rock, opposite(rock)]);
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

/** Whether any safe steps, taken at random, keep a lone tuft alive for so many turns. */
function lasts(board: Board, turns: number, random: Random): boolean {
  const choices = safeMoves(board, RULES.daily);
  return turns === 0 || (choices.length > 0 && lasts(draw(choices, random).board, turns - 1, random));
}

/** So many random lines must all live. On a lawn with only one way out, both tufts would meet the same end at once. */
const TRIAL_LINES = 4;

/** A lawn that is the same from both sides, on which a tuft that is left alone can live until the hedge opens. */
export function dealRound(random: Random, hasHedge = true): Round {
  if (!hasHedge) return layOut(MOWERS_A_SIDE.without, random);
  for (;;) {
    const round = layOut(MOWERS_A_SIDE.withHedge, random);
    const alone = { ...lawnOf(round, 0), mowers: round.mowers[0] };
    if (Array.from({ length: TRIAL_LINES }).every(() => lasts(alone, HEDGE.opensAt, random)))
      return { ...round, arrivals: [] };
  }
}
