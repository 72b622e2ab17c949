import { type Board, squaresOf } from './board.ts';
import type { Rules } from './modes.ts';
import { draw, type Random } from './random.ts';
import { type Search, solve } from './solver.ts';
import type { Square } from './square.ts';

/** The side of a square board, and how many of each piece go on it. */
export interface Layout {
  readonly size: number;
  readonly rocks: number;
  readonly mowers: number;
  readonly strimmers: number;
}

/** A member's changes to a classic or quarry board. Rocks and mowers are percentages of the squares. */
export interface Options {
  readonly size?: number | undefined;
  readonly rocks?: number | undefined;
  readonly mowers?: number | undefined;
}

/** Even the densest board that these allow has room for everyone. */
export const PERCENT = { rocks: { min: 0, max: 40 }, mowers: { min: 1, max: 50 } } as const;

const DEFAULTS = {
  classic: { size: 12, rocks: 0, mowers: undefined },
  quarry: { size: 20, rocks: 5, mowers: 10 },
} as const;
const CLASSIC_MOWERS = 3;

/** Percentages round to the nearest count, with at least one mower. */
export function layoutFor(mode: keyof typeof DEFAULTS, options: Options = {}): Layout {
  const {
    size = DEFAULTS[mode].size,
    rocks = DEFAULTS[mode].rocks,
    mowers = DEFAULTS[mode].mowers,
  } = options;
  const count = (percent: number): number => Math.round((size * size * percent) / 100);
  return {
    size,
    rocks: count(rocks),
    mowers: mowers === undefined ? CLASSIC_MOWERS : Math.max(1, count(mowers)),
    strimmers: 0,
  };
}

/** Gives everyone a square of their own, each arrangement as likely as any other. */
export function deal({ size, rocks, mowers, strimmers }: Layout, random: Random): Board {
  const shape = { width: size, height: size };
  const free = squaresOf(shape);
  const take = (length: number): Square[] =>
    Array.from({ length }, () => draw(free, random)).sort((a, b) => a - b);
  return {
    ...shape,
    tuft: draw(free, random),
    mowers: take(mowers),
    strimmers: take(strimmers),
    wrecks: [],
    rocks: take(rocks),
  };
}

/** A deal that resists for this many positions is dropped: a fresh one is cheaper than going on. */
const STATES_PER_DEAL = 600;

/** The effort after which a custom board, which may have no fair deal at all, is dealt unproved. */
export const CUSTOM_BUDGET = 30_000;

/**
 * Deals again until the solver has proved a win with no teleport, or `budget` positions have been looked at.
 * Then it gives a board with a safe first step, if it saw one. Without a budget it never gives up, so the layout must be one that is known to have fair deals.
 */
export function* dealFair(
  layout: Layout,
  rules: Rules,
  random: Random,
  budget = Number.POSITIVE_INFINITY,
): Search<{ board: Board; proved: boolean }> {
  let survivable: Board | undefined;
  for (let spent = 0; ; ) {
    const board = deal(layout, random);
    const verdict = yield* solve(board, rules, { goal: 'any', budget: STATES_PER_DEAL });
    // Laying out a board is work too, and on a packed one it is all the work there is.
    spent += verdict.states + layout.size;
    if (verdict.kind === 'win') return { board, proved: true };
    if (verdict.states > 1) survivable = board;
    if (spent >= budget) return { board: survivable ?? board, proved: false };
  }
}
