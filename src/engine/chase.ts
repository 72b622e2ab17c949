import type { Board } from './board.ts';
import { withTuft } from './board.ts';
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
  const first = drive(board, 'all');
  if (first.mown || first.board.strimmers.length === 0) return first;
  const second = drive(first.board, 'strimmers');
  return { ...second, crashes: [...first.crashes, ...second.crashes] };
}

/** What a mower is after: the nearest of Tuft and the gnomes. Tuft wins a tie, and then the first in reading order. */
export function preyOf({ tuft, features }: Board, mower: Square): Square {
  let prey = tuft;
  for (const gnome of features?.gnomes ?? []) {
    const gain = distance(mower, prey) - distance(mower, gnome);
    if (gain > 0 || (gain === 0 && prey !== tuft && gnome < prey)) prey = gnome;
  }
  return prey;
}

/** Where a mower's step takes it. */
export const toward = (prey: Square, mower: Square): Square =>
  mower + squareAt(Math.sign(columnOf(prey) - columnOf(mower)), Math.sign(rowOf(prey) - rowOf(mower)));

function drive(board: Board, who: 'all' | 'strimmers'): Chase {
  const { tuft, mowers, strimmers, features } = board;
  if (!features) {
    const next = (mower: Square): Square => toward(tuft, mower);
    return collide(board, who === 'all' ? mowers.map(next) : mowers, strimmers.map(next));
  }
  const entered: Square[] = [];
  function next(mower: Square): Square {
    if (features?.stuck.includes(mower)) return mower;
    const square = toward(preyOf(board, mower), mower);
    entered.push(square);
    return square;
  }
  const {
    board: driven,
    crashes,
    mown,
  } = collide(board, who === 'all' ? mowers.map(next) : mowers, strimmers.map(next));
  const resting = who === 'all' ? [] : features.stuck.filter((square) => mowers.includes(square));
  const { mud, molehills } = features;
  const stuck = entered
    .filter((square) => mud.includes(square))
    .concat(resting)
    .filter((square) => !crashes.includes(square));
  const gnomes = features.gnomes.filter((gnome) => !entered.includes(gnome));
  return { board: withTuft(driven, tuft, { mud, molehills, gnomes, stuck }), crashes, mown };
}

/** Whether Tuft, standing on `square`, would be mown in the mowers' coming turn. */
export function isDeadly(board: Board, square: Square): boolean {
  const adjacent = (mower: Square): boolean => distance(mower, square) <= 1;
  if (board.features) {
    const isInReach =
      board.mowers.some(adjacent) || board.strimmers.length > 0 || board.wrecks.includes(square);
    return isInReach && chase(withTuft(board, square)).mown;
  }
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
export function collide(board: Board, mowers: readonly Square[], strimmers: readonly Square[]): Chase {
  const { width, height, tuft, rocks, features } = board;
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
    features,
  };
  const mown = crowds[tuft] !== 0;

  for (const group of occupied) for (const square of group) crowds[square] = 0;
  return { board: after, crashes, mown };
}
