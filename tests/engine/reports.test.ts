import { expect, test } from 'vitest';
import { knownBoard } from '../../src/engine/board-code.ts';
import { draw, seedFrom } from '../../src/engine/random.ts';
import { heading, squareAt, squareName } from '../../src/engine/square.ts';
import { joined, replay, step } from '../../src/engine/step.ts';
import { landings, safeLandings, teleportRisk } from '../../src/engine/teleport.ts';
import { board, game, random } from '../support/boards.ts';

test.for([
  ['@x...m', 'classic', 'e', 'no-push'],
  ['@m', 'classic', 'e', 'mower'],
  ['@f..m', 'classic', 'e', 'mower'],
  ['@m..m', 'classic', 'wait', 'reach'],
  ['@.f', 'classic', 'wait', 'strimmer'],
  ['@..m', 'campaign', 'take-root', 'rooted'],
  ['@..m', 'classic', 'wait', undefined],
])('on %s in %s, %s has the cause %s', ([drawn, mode, action, cause]) =>
  expect(step(game(drawn, mode), action).report.cause).toBe(cause),
);

test('a teleport onto a wreck has that cause', () => {
  const start = game('xxxxxxxx @xxxxxxm');
  expect(step(start, 'teleport').report.cause).toBe('wreck');
});

test.for([
  ['@x....m', 'e', 'pushed'],
  ['@xm...m', 'e', 'crushed'],
  ['o.@o....m', 'e', 'burrowed'],
  ['@...gm', 'wait', 'gnome'],
  ['@...um', 'wait', 'mud'],
  ['@u...m', 'wait', undefined],
  ['@....m', 'e', undefined],
])('on %s, %s has the incident %s', ([drawn, move, incident]) =>
  expect(step(game(drawn, 'gardens'), move).report.incident).toBe(incident),
);

test('a sprinkler is no incident, and its victims are among the crashes', () =>
  expect(step(game('m@f.rm', 'campaign'), 'sprinkler').report).toEqual({
    action: 'sprinkler',
    from: 1,
    crashes: [0, 2, 4],
    points: 65,
    earnings: { mowers: 2, strimmers: 1, bonus: 25, safeTeleports: 0 },
  }));

test('taking root reports each crash, and the safe teleports that fit', () => {
  const { report } = step(
    game('@rmmmmmmff', 'campaign', { level: 2, safeTeleports: 2, score: 5 }),
    'take-root',
  );
  expect(report.crashes).toHaveLength(8);
  expect(report).toMatchObject({
    points: 250,
    earnings: { mowers: 6, strimmers: 2, bonus: 50, safeTeleports: 1 },
  });
});

test('turns that are joined have the last state, and the crashes and earnings of all', () => {
  const turns = replay(game('mmr@rf..f', 'campaign'), ['wait', 'wait']);
  expect(joined(turns)).toEqual({
    state: turns[1].state,
    report: {
      action: 'wait',
      from: 3,
      crashes: [2, 4, 2, 4],
      points: 85,
      earnings: { mowers: 2, strimmers: 2, bonus: 25, safeTeleports: 0 },
    },
  });
  expect(joined(replay(game('@rmm'), ['wait', 'wait'])).report).toMatchObject({
    points: 0,
    earnings: undefined,
  });
  expect(joined([])).toBeUndefined();
});

test('a teleport lands on anything but rocks and gnomes, and its risk is exact', () => {
  expect(landings(board('@rxg.m'))).toEqual([0, 2, 4, 5]);
  expect(safeLandings(board('@rx..m'))).toEqual([0, 3]);
  expect(teleportRisk(board('@rx..m'))).toBe(3 / 5);
});

test('squares have names and headings', () => {
  expect(squareName(squareAt(25, 11))).toBe('Z12');
  expect(heading(squareAt(3, 3), squareAt(1, 7))).toEqual([-1, 1]);
  expect(heading(squareAt(3, 3), squareAt(4, 2))).toEqual([1, -1]);
});

test('a seed is the first sixteen bytes', () =>
  expect(
    seedFrom(Uint8Array.from({ length: 20 }, (_, index) => (index % 4 ? 0 : index)).subarray(1)),
  ).toEqual([4, 8, 12, 16]));

test.for([
  [() => replay(game('@...m'), ['wait', 'w']), 'Action 2 (w) cannot be played'],
  [() => knownBoard('@7/8/8/8/8/8/8/8'), 'has a fault: no-mower'],
  [() => draw([], random('none')), 'Nothing is left to draw'],
])("a programmer's slip throws: %$", ([slip, message]) => expect(slip).toThrow(message));
