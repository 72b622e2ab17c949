import type { Board } from './board.ts';
import { columnOf, distance, rowOf, type Square, STRIDE, squareAt } from './square.ts';

/** What the mowers' turn did. */
export interface Chase {
  readonly board: Board;
  /** The square of each mower that was destroyed. */
  readonly crashes: readonly Square[];
  readonly mown: boolean;
}

/** The mowers' whole turn: all step at once, then the surviving strimmers step again. */
export function chase(board: Board): Chase {
  const toward = (mower: Square): Square =>
    mower +
    squareAt(Math.sign(columnOf(board.tuft) - columnOf(mower)), Math.sign(rowOf(board.tuft) - rowOf(mower)));
  const first = collide(board, board.mowers.map(toward), board.strimmers.map(toward));
  if (first.mown || first.board.strimmers.length === 0) return first;
  const second = collide(first.board, first.board.mowers, first.board.strimmers.map(toward));
  return { ...second, crashes: [...first.crashes, ...second.crashes] };
}

/** Whether Tuft, standing on `square`, would be mown in the mowers' coming turn. */
export function isDeadly(board: Board, square: Square): boolean {
  const adjacent = (mower: Square): boolean => distance(mower, square) <= 1;
  if (board.mowers.some(adjacent) || board.strimmers.some(adjacent) || board.wrecks.includes(square))
    return true;
  // A strimmer two squares off may crash on its way, and only playing the turn tells.
  return (
    board.strimmers.some((mower) => distance(mower, square) === 2) && chase({ ...board, tuft: square }).mown
  );
}

// Scratch space for `collide`, all zero between calls. The solver's speed rests on not allocating it.
const crowds = new Uint8Array(STRIDE * STRIDE);
const OBSTACLE = 100;

/** Destroys each mower that now shares its square with anything but Tuft. */
function collide(board: Board, mowers: readonly Square[], strimmers: readonly Square[]): Chase {
  const { width, height, tuft, rocks } = board;
  const wrecks = [...board.wrecks];
  const crashes: Square[] = [];
  const occupied = [wrecks, rocks, mowers, strimmers];

  for (const square of wrecks) crowds[square] = OBSTACLE;
  for (const square of rocks) crowds[square] = OBSTACLE;
  for (const group of [mowers, strimmers]) {
    for (const square of group) {
      const crowd = (crowds[square] ?? 0) + 1;
      crowds[square] = crowd;
      if (crowd === 2) wrecks.push(square);
    }
  }
  const survives = (square: Square): boolean => {
    if (crowds[square] !== 1) crashes.push(square);
    return crowds[square] === 1;
  };
  const after = {
    width,
    height,
    tuft,
    mowers: mowers.filter(survives),
    strimmers: strimmers.filter(survives),
    wrecks,
    rocks,
  };
  const mown = crowds[tuft] !== 0;

  for (const group of occupied) for (const square of group) crowds[square] = 0;
  return { board: after, crashes, mown };
}
