import type { Board } from '../engine/board.ts';
import { columnOf, distance, rowOf, type Square, squareName } from '../engine/square.ts';
import type { Scene } from '../render/scene.ts';
import type { Say } from './catalogue.ts';
import { sentences } from './format.ts';

const MAX_LENGTH = 1024;

/** The whole board in words, nearest squares first. Only Discord's limit on its length cuts the lists short. */
export function altText(
  say: Say,
  { board, rival, trail, deadly, advice, mistake, counter, message, detail }: Scene,
): string {
  const always = {
    mowers: nearestFirst(board, [...board.mowers, ...board.strimmers]),
    wrecks: nearestFirst(board, board.wrecks),
    rocks: nearestFirst(board, board.rocks),
  };
  const features = Object.entries({ ...board.features }).map(([name, squares]): [string, string[]] => [
    name,
    nearestFirst(board, squares),
  ]);
  const ifAny = {
    strimmers: nearestFirst(board, board.strimmers),
    ...Object.fromEntries(features),
    ...(rival && { rival: [squareName(rival.square)], 'rivals-mowers': nearestFirst(board, rival.mowers) }),
    deadly: deadly.map(squareName),
  };
  const lists = [...Object.entries(always), ...Object.entries(ifAny).filter(([, names]) => names.length > 0)];
  const opening = say('alt.board', {
    width: board.width,
    height: board.height,
    tuft: squareName(board.tuft),
  });
  const events = sentences(
    trail && say(trail.teleported ? 'alt.teleported' : 'alt.came', { square: squareName(trail.from) }),
    advice !== undefined && say('alt.advice', { square: squareName(advice) }),
    mistake !== undefined && say('alt.mistake', { square: squareName(mistake) }),
    say('alt.strip', { counter, message: message.replace(/\p{Sentence_Terminal}$/u, '') }),
    detail,
  );

  // A name takes at least three characters, so no list can be longer than this.
  for (let most = Math.floor(MAX_LENGTH / 3); ; most--) {
    const listings = lists.map(([piece, names]) =>
      say(`alt.${piece}`, { squares: listed(say, names, most) }),
    );
    const text = sentences(opening, ...listings, events);
    if (text.length <= MAX_LENGTH) return text;
  }
}

function nearestFirst({ tuft }: Board, squares: readonly Square[]): string[] {
  const asTheCrowFlies = (square: Square): number =>
    (columnOf(square) - columnOf(tuft)) ** 2 + (rowOf(square) - rowOf(tuft)) ** 2;
  return squares
    .toSorted(
      (a, b) => distance(a, tuft) - distance(b, tuft) || asTheCrowFlies(a) - asTheCrowFlies(b) || a - b,
    )
    .map(squareName);
}

function listed(say: Say, names: readonly string[], most: number): string {
  if (names.length === 0) return say('alt.none');
  const squares = names.slice(0, most).join(' ');
  return names.length > most ? say('alt.more', { squares, count: names.length - most }) : squares;
}
