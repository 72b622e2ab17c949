import { type Square, squareName } from '../../engine/square.ts';
import type { Scene } from '../../render/scene.ts';
import type { Translate } from './catalogue.ts';
import { sentences } from './format.ts';
import { listed, longestWithin, nearestFirst, stripText } from './listing.ts';

const MAX_LENGTH = 1024;

/** The whole board in words, nearest squares first. Only Discord's limit on its length cuts the lists short. */
export function altText(
  say: Translate,
  { board, rival, arrivals = [], trail, deadly, advice, mistake, counter, message, detail }: Scene,
): string {
  const names = (squares: readonly Square[]): string[] => nearestFirst(board, squares).map(squareName);
  const always = {
    mowers: names([...board.mowers, ...board.strimmers]),
    wrecks: names(board.wrecks),
    rocks: names(board.rocks),
  };
  const features = Object.entries({ ...board.features }).map(([name, squares]): [string, string[]] => [
    name,
    names(squares),
  ]);
  const marks = (is: (arrival: (typeof arrivals)[number]) => boolean): string[] =>
    arrivals.filter(is).map(({ square, steps }) => say('alt.arrival', { square: squareName(square), steps }));
  const ifAny = {
    strimmers: names(board.strimmers),
    ...Object.fromEntries(features),
    ...(rival && { rival: [squareName(rival.square)], 'rivals-mowers': names(rival.mowers) }),
    'from-hedge': marks(({ isSent }) => !isSent),
    'from-tuft': marks(({ isSent, isRivals }) => isSent && isRivals),
    'from-rival': marks(({ isSent, isRivals }) => isSent && !isRivals),
    deadly: deadly.map(squareName),
  };
  const lists = [...Object.entries(always), ...Object.entries(ifAny).filter(([, items]) => items.length > 0)];
  const opening = say('alt.board', {
    width: board.width,
    height: board.height,
    tuft: squareName(board.tuft),
  });
  const events = sentences(
    trail && say(trail.teleported ? 'alt.teleported' : 'alt.came', { square: squareName(trail.from) }),
    advice !== undefined && say('alt.advice', { square: squareName(advice) }),
    mistake !== undefined && say('alt.mistake', { square: squareName(mistake) }),
    stripText(say, counter, message),
    detail,
  );

  return longestWithin(MAX_LENGTH, 3, (most) =>
    sentences(
      opening,
      ...lists.map(([piece, items]) => say(`alt.${piece}`, { squares: listed(say, items, most, ' ') })),
      events,
    ),
  );
}
