// A board is known by marks that stay the same however it is turned, mirrored, padded or spelt.

import { type Board, mowerCount } from './board.ts';
import type { Rules } from './modes.ts';
import { safeMoves } from './moves.ts';
import { positionKey, type Search } from './solver.ts';
import { columnOf, rowOf, type Square, squareAt } from './square.ts';

/** A daily or a challenge has fewer positions than this. Of a larger game, the nearest are taken. */
const REACH = 600;
/** So many mowers tell a position by themselves. */
const TELLING_MOWERS = 3;
/** So many pieces are seldom alike by chance, even among hundreds of positions. */
const TELLING = 5;

/** The positions that can be reached from a board, itself first. */
function* reachOf(start: Board, rules: Rules): Search<Board[]> {
  const reached = new Map([[positionKey(start), start]]);
  for (const board of reached.values()) {
    if (reached.size >= REACH) break;
    for (const { board: next } of safeMoves(board, rules))
      if (mowerCount(next) > 0) reached.set(positionKey(next), next);
    yield;
  }
  return [...reached.values()];
}

/** Tuft and the mowers. Where those are few, with all that they can crash into, whether rock or wreck. */
function positionMark({ tuft, mowers, strimmers, rocks, wrecks }: Board): string {
  const all = [...mowers, ...strimmers];
  return markOf(all.length >= TELLING_MOWERS ? [[tuft], all] : [[tuft], all, [...rocks, ...wrecks]]);
}

/** Tuft and the mowers alone, however few: at the start and, where they tell enough, after the first step. */
const openingMarks = (start: Board, rules: Rules): string[] =>
  [start, ...safeMoves(start, rules).map(({ board }) => board)]
    .filter((board) => mowerCount(board) >= (board === start ? 2 : TELLING_MOWERS))
    .map(({ tuft, mowers, strimmers }) => `opening/${markOf([[tuft], [...mowers, ...strimmers]])}`);

const groundMarks = (...grounds: (readonly Square[])[]): string[] =>
  grounds.filter(({ length }) => length >= TELLING).map((squares) => markOf([squares]));

/** The marks of boards that are being played for a prize: their rocks, and every position that they reach. */
export function* marksOfLive(boards: readonly Board[], rules: Rules): Search<string[]> {
  const marks = new Set<string>();
  for (const board of boards) {
    for (const mark of [...groundMarks(board.rocks), ...openingMarks(board, rules)]) marks.add(mark);
    for (const position of yield* reachOf(board, rules)) {
      marks.add(positionMark(position));
      yield;
    }
  }
  return [...marks];
}

/** The marks of a board that a member has made: itself, and the crowded positions that it leads to. */
export function* marksOfMade(board: Board, rules: Rules): Search<string[]> {
  const marks = new Set([
    ...groundMarks(board.rocks, [...board.rocks, ...board.wrecks]),
    ...openingMarks(board, rules),
  ]);
  for (const position of yield* reachOf(board, rules)) {
    if (position === board || mowerCount(position) >= TELLING) marks.add(positionMark(position));
    yield;
  }
  return [...marks];
}

/** The same for two boards only if one is the other, turned or mirrored. */
export const exactMark = ({
  width,
  height,
  tuft,
  mowers,
  strimmers,
  wrecks,
  rocks,
  features,
}: Board): string =>
  markOf([
    [0, squareAt(width - 1, 0), squareAt(0, height - 1), squareAt(width - 1, height - 1)],
    ...[
      [tuft],
      mowers,
      strimmers,
      wrecks,
      rocks,
      features?.mud ?? [],
      features?.molehills ?? [],
      features?.gnomes ?? [],
    ],
  ]);

function markOf(groups: readonly (readonly Square[])[]): string {
  const [columns, rows] = [groups.flat().map(columnOf), groups.flat().map(rowOf)];
  const [left, right, top, bottom] = [
    Math.min(...columns),
    Math.max(...columns),
    Math.min(...rows),
    Math.max(...rows),
  ];
  const views = Array.from({ length: 8 }, (_, way) => {
    const turned = (square: Square): Square => {
      const column = way & 1 ? right - columnOf(square) : columnOf(square) - left;
      const row = way & 2 ? bottom - rowOf(square) : rowOf(square) - top;
      return way & 4 ? squareAt(row, column) : squareAt(column, row);
    };
    return groups
      .map((squares) =>
        squares
          .map(turned)
          .sort((a, b) => a - b)
          .join('.'),
      )
      .join('/');
  });
  return String(views.sort()[0]);
}
