import type { Board } from './board.ts';
import { columnOf, rowOf, type Square, squareAt } from './square.ts';

/** Fewer rocks than this say too little about a board. */
const TELLING_ROCKS = 5;

/**
 * Marks by which a board is known however it is turned or mirrored: one of Tuft and the mowers, and one of the rocks.
 * A board that shares either is the same deal, later in its game or with a piece of the other kind moved.
 */
export function likenessesOf(board: Board): string[] {
  const markOf = (...groups: (readonly Square[])[]): string => {
    const views = Array.from({ length: 8 }, (_, way) => {
      const turned = (square: Square): Square => {
        const column = way & 1 ? board.width - 1 - columnOf(square) : columnOf(square);
        const row = way & 2 ? board.height - 1 - rowOf(square) : rowOf(square);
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
    return `${[board.width, board.height].sort().join('x')}/${views.sort()[0]}`;
  };
  return [
    markOf([board.tuft], board.mowers),
    ...(board.rocks.length >= TELLING_ROCKS ? [markOf(board.rocks)] : []),
  ];
}
