import { expect, test } from 'vitest';
import { distance } from '../../src/engine/square.ts';
import { dealRound } from '../../src/features/duel/deal.ts';
import { duelProspect, openMoves, roundResult, stepRound } from '../../src/features/duel/rules.ts';
import { board, random } from '../support/boards.ts';
import { botMove } from '../support/duel.ts';

/** Two drawings of one lawn: the first tuft with its mowers and the obstacles, and the second with its mowers. */
function roundOf(first, second, more) {
  const [one, two] = [board(first), board(second)];
  const { wrecks, rocks } = one;
  const [tufts, mowers] = [
    [one.tuft, two.tuft],
    [one.mowers, two.mowers],
  ];
  return { turn: 0, tufts, mowers, wrecks, rocks, scores: [0, 0], mown: [false, false], ...more };
}
const FAR = '. . . . . . . . . . . m..........@';
const choicesOf = (round, side, strength) =>
  [...new Set(Array.from({ length: 12 }, (_, name) => botMove(round, side, strength, random(name))))].sort();

test.for([
  ['@r', 'e', 'impossible'],
  ['@x', 'e', 'impossible'],
  ['@m', 'e', 'impossible'],
  ['@', 'w', 'impossible'],
  ['@.m ...... ......m', 'e', 'fatal'],
  ['@..m', 'e', 'safe'],
])('on %s, the step %s is %s', ([drawn, move, prospect]) =>
  expect(duelProspect(roundOf(drawn, FAR), 0, move)).toBe(prospect),
);

test.for([
  ['@.m', ['wait', 's']],
  ['@m r.', ['wait', 'se']],
])('on %s a tuft may choose %j', ([drawn, moves]) =>
  expect(openMoves(roundOf(drawn, FAR), 0)).toEqual(moves),
);

test('a step is remembered with its crashes', () =>
  expect(stepRound(roundOf('@.rm', FAR), ['e', 'wait']).last).toEqual({
    from: [0, 715],
    moves: ['e', 'wait'],
    crashes: [2],
    blocked: false,
    scored: [1, 0],
  }));

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  'deal %i leaves both tufts room, and gives each the nearer mowers',
  (name) => {
    const { tufts, mowers, rocks, ...rest } = dealRound(random(name));
    expect(rest).toEqual({ turn: 0, wrecks: [], scores: [0, 0], mown: [false, false], arrivals: [] });
    expect(new Set([...mowers.flat(), ...rocks]).size).toBe(14);
    expect(distance(...tufts)).toBeGreaterThan(3);
    expect(
      mowers[0].filter(
        (one) => distance(one, tufts[0]) < 2 || distance(one, tufts[1]) < distance(one, tufts[0]),
      ),
    ).toEqual([]);
  },
);

test.for([0, 1])('on side %i, the easy bot takes any open move, and the others go for a crash', (side) => {
  const { tufts, mowers, ...rest } = roundOf('@.rm', FAR);
  const seated = (pair) => (side === 0 ? pair : pair.toReversed());
  const round = { ...rest, tufts: seated(tufts), mowers: seated(mowers) };
  expect(choicesOf(round, side, 'easy')).toEqual(['e', 's', 'se', 'wait']);
  expect(choicesOf(round, side, 'medium')).toEqual(['e', 'wait']);
});

test('only the hard bot sees a crash that is two steps off', () => {
  const round = roundOf('@.. ... ..r ... m..', FAR);
  expect(choicesOf(round, 0, 'medium')).toEqual(['e', 's', 'se', 'wait']);
  expect(choicesOf(round, 0, 'hard')).toEqual(['e', 'se']);
});

test.for([
  [
    [0, 0],
    ['e', 'wait'],
  ],
  [
    [0, 1],
    ['e', 'wait'],
  ],
  [
    [0, 2],
    ['s', 'se'],
  ],
])('at a score of %j, with one mower left, the bot picks from %j', ([scores, moves]) => {
  const round = roundOf('@.rm', '. . . . . . . . @', { scores });
  expect(roundResult(stepRound(round, ['wait', 'wait']))).toBeDefined();
  expect(choicesOf(round, 0, 'medium')).toEqual(moves);
});
