import type { Board } from '../engine/board.ts';
import { columnOf, distance, rowOf, type Square, squareName } from '../engine/square.ts';
import type { Scene } from '../render/scene.ts';

const MAX_LENGTH = 1024;

/** The whole board in words, nearest squares first. Only Discord's limit on its length cuts the lists short. */
export function altText({ board, trail, deadly, advice, counter, message }: Scene): string {
  const lists: [label: string, names: string[]][] = [
    ['Daleks', nearestFirst(board, [...board.daleks, ...board.fast])],
    ['Wrecks', nearestFirst(board, board.wrecks)],
    ['Rocks', nearestFirst(board, board.rocks)],
  ];
  if (board.fast.length > 0) lists.push(['Fast Daleks', nearestFirst(board, board.fast)]);
  if (deadly.length > 0) lists.push(['Deadly', deadly.map(squareName)]);
  const events = [
    trail && `He ${trail.teleported ? 'teleported' : 'came'} from ${squareName(trail.from)}.`,
    advice !== undefined && `The coach points to ${squareName(advice)}.`,
    `${counter}: ${message.replace(/!$/, '')}.`,
  ].filter(Boolean);

  // A name takes at least three characters, so no list can be longer than this.
  for (let most = Math.floor(MAX_LENGTH / 3); ; most--) {
    const text = [
      `${board.width}×${board.height}. Doctor: ${squareName(board.doctor)}.`,
      ...lists.map(([label, names]) => `${label}: ${listed(names, most)}.`),
      ...events,
    ].join(' ');
    if (text.length <= MAX_LENGTH) return text;
  }
}

function nearestFirst({ doctor }: Board, squares: readonly Square[]): string[] {
  const asTheCrowFlies = (square: Square): number =>
    (columnOf(square) - columnOf(doctor)) ** 2 + (rowOf(square) - rowOf(doctor)) ** 2;
  return squares
    .toSorted(
      (a, b) => distance(a, doctor) - distance(b, doctor) || asTheCrowFlies(a) - asTheCrowFlies(b) || a - b,
    )
    .map(squareName);
}

function listed(names: readonly string[], most: number): string {
  if (names.length === 0) return 'none';
  return names.slice(0, most).join(' ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
