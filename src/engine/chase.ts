import type { Board } from './board.ts';
import { columnOf, distance, rowOf, type Square, STRIDE, squareAt } from './square.ts';

/** What the Daleks' turn did. */
export interface Chase {
  readonly board: Board;
  /** The square of each Dalek that was destroyed. */
  readonly crashes: readonly Square[];
  readonly captured: boolean;
}

/** The Daleks' whole turn: all step at once, then the fast survivors step again. */
export function chase(board: Board): Chase {
  const toward = (dalek: Square): Square =>
    dalek +
    squareAt(
      Math.sign(columnOf(board.doctor) - columnOf(dalek)),
      Math.sign(rowOf(board.doctor) - rowOf(dalek)),
    );
  const first = settle(board, board.daleks.map(toward), board.fast.map(toward));
  if (first.captured || first.board.fast.length === 0) return first;
  const second = settle(first.board, first.board.daleks, first.board.fast.map(toward));
  return { ...second, crashes: [...first.crashes, ...second.crashes] };
}

/** Whether the Doctor, standing on `square`, would be captured in the Daleks' coming turn. */
export function isDeadly(board: Board, square: Square): boolean {
  const adjacent = (dalek: Square): boolean => distance(dalek, square) <= 1;
  if (board.daleks.some(adjacent) || board.fast.some(adjacent) || board.wrecks.includes(square)) return true;
  // A fast Dalek two squares off may crash on its way, and only playing the turn tells.
  return (
    board.fast.some((dalek) => distance(dalek, square) === 2) && chase({ ...board, doctor: square }).captured
  );
}

// Scratch space for `settle`, all zero between calls. The solver's speed rests on not allocating it.
const crowds = new Uint8Array(STRIDE * STRIDE);
const OBSTACLE = 100;

/** Destroys each Dalek that now shares its square with anything but the Doctor. */
function settle(board: Board, daleks: readonly Square[], fast: readonly Square[]): Chase {
  const { width, height, doctor, rocks } = board;
  const wrecks = [...board.wrecks];
  const crashes: Square[] = [];
  const occupied = [wrecks, rocks, daleks, fast];

  for (const square of wrecks) crowds[square] = OBSTACLE;
  for (const square of rocks) crowds[square] = OBSTACLE;
  for (const group of [daleks, fast]) {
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
    doctor,
    daleks: daleks.filter(survives),
    fast: fast.filter(survives),
    wrecks,
    rocks,
  };
  const captured = crowds[doctor] !== 0;

  for (const group of occupied) for (const square of group) crowds[square] = 0;
  return { board: after, crashes, captured };
}
