import { type Board, mowerCount } from './board.ts';
import type { Rules } from './modes.ts';
import { type Move, safeMoves } from './moves.ts';

/** A long computation that pauses often, so that whoever runs it can let other work through. */
export type Search<T> = Generator<void, T, void>;

/** What a search proved, and how many positions it looked at. `undecided` means that the budget ran out. */
export type Verdict<Play = Move> = { readonly states: number } & (
  | { readonly kind: 'win'; readonly line: readonly Play[] }
  | { readonly kind: 'none' | 'undecided' }
);

/** What to look for, and for how long. */
export interface SearchOptions<Tool = never> {
  /** `any` tries the positions with the fewest mowers first, which finds some win much sooner. */
  readonly goal: 'shortest' | 'any';
  /** A count of positions and not a time, so that the same board always gets the same verdict. */
  readonly budget: number;
  /** With the goal `shortest`: no longer win is looked for. */
  readonly within?: number | undefined;
  /** Something that Tuft may do once in place of a move. It gives the board after that turn, if Tuft survives it. */
  readonly tool?: { readonly name: Tool; use(board: Board): Board | undefined } | undefined;
}

/** The plays that led to a position, last first. Positions share their common beginnings. */
interface Trail<Play> {
  readonly move: Play;
  readonly earlier: Trail<Play> | undefined;
}

interface Node<Play> {
  readonly board: Board;
  readonly depth: number;
  readonly hasTool: boolean;
  readonly trail?: Trail<Play>;
}

/** Searches for a win that leaves nothing to chance: by steps, waits, pushes where the rules allow, and the one tool. */
export function* solve<Tool = never>(
  start: Board,
  rules: Rules,
  { goal, budget, within = Number.POSITIVE_INFINITY, tool }: SearchOptions<Tool>,
): Search<Verdict<Move | Tool>> {
  const keyOf = (board: Board, hasTool: boolean): string => positionKey(board) + (hasTool ? '+' : '');
  const seen = new Set([keyOf(start, Boolean(tool))]);
  // The lowest bucket is served first. A bucket holds one depth, or one count of mowers.
  const buckets: Node<Move | Tool>[][] = [[{ board: start, depth: 0, hasTool: Boolean(tool) }]];

  for (;;) {
    const node = buckets.find((bucket) => bucket?.length)?.pop();
    if (!node) return { kind: 'none', states: seen.size };

    const choices: { move: Move | Tool; board: Board }[] = safeMoves(node.board, rules);
    const used = node.hasTool && tool?.use(node.board);
    if (used && tool) choices.push({ move: tool.name, board: used });
    for (const { move, board } of choices) {
      const trail = { move, earlier: node.trail };
      if (mowerCount(board) === 0) return { kind: 'win', line: lineOf(trail), states: seen.size };
      const hasTool = node.hasTool && board !== used;
      const key = keyOf(board, hasTool);
      if (seen.has(key) || node.depth + 1 >= within) continue;
      if (seen.size >= budget) return { kind: 'undecided', states: seen.size };
      seen.add(key);
      const depth = node.depth + 1;
      const bucket = goal === 'shortest' ? depth : mowerCount(board);
      buckets[bucket] ??= [];
      buckets[bucket].push({ board, depth, hasTool, trail });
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

const lineOf = <Play>(trail: Trail<Play> | undefined): Play[] =>
  trail ? [...lineOf(trail.earlier), trail.move] : [];

/** Runs a search to its end without pausing. */
export function runToEnd<T>(search: Search<T>): T {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}
