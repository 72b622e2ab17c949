import { squareAt } from '../../src/engine/square.ts';

const NUMBERS = 'none one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** How far a phrase such as `two left, one up` goes each way. */
const stretchesIn = (phrase) =>
  Object.fromEntries(
    [...phrase.matchAll(/(\w+) (left|right|up|down)/g)].map(([, count, way]) => [
      way,
      Number(count) || NUMBERS.indexOf(count),
    ]),
  );

/** Builds the board from what a screen reader would say, and from nothing else. */
export function boardHeard(text) {
  const room = stretchesIn(/Room to the hedge: (.*)/.exec(text)[1]);
  const items = [...text.matchAll(/^(?:Threats|On the lawn): (.*)\.$/gm)].flatMap(([, list]) =>
    list.split('; '),
  );
  const all = (thing) =>
    items
      .filter((item) => new RegExp(`^(stuck )?${thing} `).test(item))
      .map(stretchesIn)
      .map(({ left = 0, right = 0, up = 0, down = 0 }) =>
        squareAt(room.left + right - left, room.up + down - up),
      );
  const features = { mud: all('mud'), molehills: all('molehill'), gnomes: all('gnome'), stuck: all('stuck') };
  return {
    width: room.left + 1 + room.right,
    height: room.up + 1 + room.down,
    tuft: squareAt(room.left, room.up),
    ...{ mowers: all('mower'), strimmers: all('strimmer'), wrecks: all('wreck'), rocks: all('rock') },
    features: Object.values(features).flat().length > 0 ? features : undefined,
  };
}
