// What the two ways of telling a board in words have in common.

import type { Board } from '../../engine/board.ts';
import { columnOf, distance, rowOf, type Square } from '../../engine/square.ts';
import type { Translate } from './catalogue.ts';

/** By steps from Tuft, then as the crow flies, then in reading order. */
export function nearestFirst({ tuft }: Board, squares: readonly Square[]): Square[] {
  const asTheCrowFlies = (square: Square): number =>
    (columnOf(square) - columnOf(tuft)) ** 2 + (rowOf(square) - rowOf(tuft)) ** 2;
  return squares.toSorted(
    (a, b) => distance(a, tuft) - distance(b, tuft) || asTheCrowFlies(a) - asTheCrowFlies(b) || a - b,
  );
}

/** The first `most` items, and a count of the rest. */
export function listed(say: Translate, items: readonly string[], most: number, separator: string): string {
  if (items.length === 0) return say('alt.none');
  const squares = items.slice(0, most).join(separator);
  return items.length > most ? say('alt.more', { squares, count: items.length - most }) : squares;
}

/** The text with the longest lists that fits. No item takes fewer than `itemLength` characters. */
export function longestWithin(
  maxLength: number,
  itemLength: number,
  write: (most: number) => string,
): string {
  for (let most = Math.floor(maxLength / itemLength); ; most--) {
    const text = write(most);
    if (text.length <= maxLength || most <= 1) return text;
  }
}

/** The first line of the strip, as a sentence. */
export const stripText = (say: Translate, counter: string, message: string): string =>
  say('alt.strip', { counter, message: message.replace(/\p{Sentence_Terminal}$/u, '') });
