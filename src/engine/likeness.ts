import type { Board } from './board.ts';
import { columnOf, rowOf, type Square, squareAt } from './square.ts';

/** Fewer pieces than this say too little about a board. */
const TELLING = 5;

/**
 * Marks by which a board is known however it is turned, mirrored or padded: one of Tuft and the mowers, and one of
 * the rocks. A board that shares either is the same deal, later in its game or with a piece of the other kind moved.
 */
export const likenessesOf = ({ tuft, mowers, rocks }: Board): string[] => [
  ...(mowers.length >= TELLING ? [markOf([[tuft], mowers])] : []),
  ...(rocks.length >= TELLING ? [markOf([rocks])] : []),
];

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
