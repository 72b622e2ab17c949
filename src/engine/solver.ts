import { type Board, mowerCount } from './board.ts';
import type { Rules } from './modes.ts';
import { type Move, safeMoves } from './moves.ts';

/** A long computation that pauses often, so that whoever runs it can let other work through. */
export type Thought<T> = Generator<void, T, void>;

/** What a search proved, and how many positions it looked at. `undecided` means that the budget ran out. */
export type Verdict = { readonly states: number } & (
  | { readonly kind: 'win'; readonly line: readonly Move[] }
  | { readonly kind: 'none' | 'undecided' }
);

/** What to look for, and for how long. */
export interface Search {
  /** `any` tries the positions with the fewest mowers first, which finds some win much sooner. */
  readonly goal: 'shortest' | 'any';
  /** A count of positions and not a time, so that the same board always gets the same verdict. */
  readonly budget: number;
}

/** The moves that led to a position, last first. Positions share their common beginnings. */
interface Trail {
  readonly move: Move;
  readonly earlier: Trail | undefined;
}

/** Searches for a win by steps, waits and (where the rules allow) pushes: no teleport and no tool. */
export function* solve(start: Board, rules: Rules, { goal, budget }: Search): Thought<Verdict> {
  const seen = new Set([positionKey(start)]);
  // The lowest bucket is served first. A bucket holds one depth, or one count of mowers.
  const buckets: { board: Board; depth: number; trail?: Trail }[][] = [[{ board: start, depth: 0 }]];

  for (;;) {
    const node = buckets.find((bucket) => bucket?.length)?.pop();
    if (!node) return { kind: 'none', states: seen.size };

    for (const { move, board } of safeMoves(node.board, rules)) {
      const trail = { move, earlier: node.trail };
      if (mowerCount(board) === 0) return { kind: 'win', line: lineOf(trail), states: seen.size };
      const key = positionKey(board);
      if (seen.has(key)) continue;
      if (seen.size >= budget) return { kind: 'undecided', states: seen.size };
      seen.add(key);
      const depth = node.depth + 1;
      const bucket = goal === 'shortest' ? depth : mowerCount(board);
      buckets[bucket] ??= [];
      buckets[bucket].push({ board, depth, trail });
    }
    yield;
  }
}

/** Equal for two positions of one game exactly when they are the same. What never changes is left out. */
export const positionKey = ({ tuft, mowers, strimmers, wrecks, features }: Board): string =>
  String.fromCharCode(
    tuft,
    mowers.length,
    strimmers.length,
    ...sorted(mowers),
    ...sorted(strimmers),
    ...sorted(wrecks),
  ) + (features ? `|${sorted(features.gnomes)}|${sorted(features.stuck)}` : '');

/** An insertion sort: the lists are short and nearly in order, and `toSorted` would be most of a search's time. */
function sorted(squares: readonly number[]): number[] {
  const result: number[] = [];
  for (const square of squares) {
    let place = result.length;
    for (; place > 0 && (result[place - 1] ?? 0) > square; place--) result[place] = result[place - 1] ?? 0;
    result[place] = square;
  }
  return result;
}

const lineOf = (trail: Trail | undefined): Move[] => (trail ? [...lineOf(trail.earlier), trail.move] : []);

/** Runs a thought to its end without pausing. */
export function runToEnd<T>(thought: Thought<T>): T {
  for (;;) {
    const next = thought.next();
    if (next.done) return next.value;
  }
}
