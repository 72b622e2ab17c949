import { type Board, mowerCount } from './board.ts';
import { dealFair, type Layout } from './deal.ts';
import { temptingMoves } from './lookahead.ts';
import { RULES } from './modes.ts';
import { type Random, randomFrom } from './random.ts';
import type { Search } from './solver.ts';
import type { Campaign, State } from './state.ts';

const MAX_MOWERS = 30;
/** With more, boards get easier again: strimmers wreck each other early. */
const MAX_STRIMMERS = 10;
const MAX_TRAP = 4;

/** The campaign's curve, tuned with `npm run bench -- campaign`. */
export function levelLayout(level: number): Layout {
  const total = Math.min(3 + 3 * level, MAX_MOWERS);
  const strimmers = Math.min(Math.max(level - 3, 0), MAX_STRIMMERS);
  return { size: 12, rocks: 3, mowers: total - strimmers, strimmers };
}

/**
 * A fair deal that, after the first level, also holds a trap. Numbers alone make nothing harder, since a
 * crowded board that can be won at all nearly wins itself. So the tempting line must end in a corner, with
 * more mowers still about as the levels rise.
 */
export function* dealLevel(level: number, random: Random): Search<Board> {
  for (;;) {
    const { board } = yield* dealFair(levelLayout(level), RULES.campaign, random);
    if (mowerCount(endOfTemptingLine(board)) >= Math.min(level - 1, MAX_TRAP)) return board;
  }
}

function endOfTemptingLine(board: Board): Board {
  const [choice] = mowerCount(board) > 0 ? temptingMoves(board, RULES.campaign, 2) : [];
  return choice ? endOfTemptingLine(choice.board) : board;
}

/** The level after a won one: a fresh deal, and the sprinkler charged again. */
export function* nextLevel(won: State, campaign: Campaign): Search<State> {
  const level = campaign.level + 1;
  const random = randomFrom(won.seed);
  const board = yield* dealLevel(level, random);
  return {
    ...won,
    board,
    status: 'playing',
    seed: random.getState(),
    campaign: { ...campaign, level, sprinkler: true },
  };
}
