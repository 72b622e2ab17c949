// The `text` theme: a board for a screen reader, told from where Tuft stands.

import { columnOf, distance, rowOf, type Square } from '../../engine/square.ts';
import type { Scene } from '../../render/scene.ts';
import type { Translate } from './catalogue.ts';
import { lines, sentences } from './format.ts';
import { listed, longestWithin, nearestFirst, stripText } from './listing.ts';
import type { Picture } from './view.ts';

/** What a message has room for, beside the text above its board. */
const MAX_LENGTH = 2400;

/** How many of a film's last turns are told. */
const TURNS_TOLD = 10;

/** A scene in words: what has just happened, what can be done, and what is where. */
export function spokenScene(say: Translate, { scene, film = [] }: Picture): string {
  const { counter, message, detail } = scene;
  const earlier = film
    .slice(1, -1)
    .slice(-TURNS_TOLD)
    .map((frame) => `${frame.counter}: ${frame.detail}`);
  const story = lines(...earlier, sentences(stripText(say, counter, message), detail));
  return lines(story, surroundings(say, scene, MAX_LENGTH - story.length));
}

/** The safe steps first, since that is often all that a player needs to hear. Each list has the nearest first. */
export function surroundings(
  say: Translate,
  {
    board,
    rival,
    arrivals = [],
    safe,
    advice,
    mistake,
  }: Pick<Scene, 'board' | 'rival' | 'arrivals' | 'safe' | 'advice' | 'mistake'>,
  maxLength: number,
): string {
  const { tuft, mowers, strimmers, wrecks, rocks, features } = board;
  const stretch = (way: string, squares: number): string =>
    say(`spoken-way.${way}`, { count: say('spoken-number', { count: squares }) });
  function placeOf(square: Square): string {
    const [across, down] = [columnOf(square) - columnOf(tuft), rowOf(square) - rowOf(tuft)];
    const parts = [
      across && stretch(across < 0 ? 'left' : 'right', Math.abs(across)),
      down && stretch(down < 0 ? 'up' : 'down', Math.abs(down)),
    ];
    return parts.filter(Boolean).join(', ') || say('spoken-way.here');
  }
  function threatAt(square: Square): string {
    const kind = strimmers.includes(square) ? 'strimmer' : 'mower';
    const threat = say(`spoken-thing.${kind}`, { place: placeOf(square) });
    return features?.stuck.includes(square) ? say('spoken-thing.stuck', { threat }) : threat;
  }
  // A screen reader pauses alike for a comma and a semicolon, so each item begins with what it is.
  const things = (piece: string, squares: readonly Square[] = []): [Square, string][] =>
    squares.map((square) => [square, say(`spoken-thing.${piece}`, { place: placeOf(square) })]);
  const lying = [
    ...things('wreck', wrecks),
    ...things('rock', rocks),
    ...things('mud', features?.mud),
    ...things('molehill', features?.molehills),
    ...things('gnome', features?.gnomes),
  ];
  const lists = Object.entries({
    threats: nearestFirst(
      board,
      [...mowers, ...strimmers].filter((mower) => !rival?.mowers.includes(mower)),
    ).map(threatAt),
    arrivals: arrivals
      .toSorted((a, b) => distance(a.square, tuft) - distance(b.square, tuft))
      .map(({ square, steps, isSent, isRivals }) =>
        say(`spoken-arrival.${isSent ? (isRivals ? 'yours' : 'theirs') : 'hedge'}`, {
          place: placeOf(square),
          steps,
        }),
      ),
    rival: rival ? [placeOf(rival.square)] : [],
    rivals: nearestFirst(board, rival?.mowers ?? []).map(threatAt),
    ground: nearestFirst(board, [...new Set(lying.map(([square]) => square))]).flatMap((square) =>
      lying.filter(([at]) => at === square).map(([, words]) => words),
    ),
  }).filter(([, items]) => items.length > 0);
  const room = {
    left: columnOf(tuft),
    right: board.width - 1 - columnOf(tuft),
    up: rowOf(tuft),
    down: board.height - 1 - rowOf(tuft),
  };

  const opening = lines(
    safe &&
      (safe.length > 0
        ? say('spoken.safe', { list: safe.map((move) => say(`way.${move}`)).join(', ') })
        : say('event.trapped')),
    advice !== undefined && say('spoken.advice', { list: placeOf(advice) }),
    mistake !== undefined && say('spoken.mistake', { list: placeOf(mistake) }),
  );
  const closing = say('spoken.room', {
    list: Object.entries(room)
      .map(([way, squares]) => stretch(way, squares))
      .join(', '),
  });
  return longestWithin(maxLength, 8, (most) =>
    lines(
      opening,
      ...lists.map(([name, items]) => say(`spoken.${name}`, { list: listed(say, items, most, '; ') })),
      closing,
    ),
  );
}
