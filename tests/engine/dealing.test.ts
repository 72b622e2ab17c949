// Quick tests of each dealer. `deal.test.ts` has their statistics.

import { expect, test } from 'vitest';
import { mowerCount } from '../../src/engine/board.ts';
import { deal, dealFair, layoutFor } from '../../src/engine/deal.ts';
import { dealLevel, levelLayout, nextLevel } from '../../src/engine/levels.ts';
import { temptingMoves } from '../../src/engine/lookahead.ts';
import { RULES } from '../../src/engine/modes.ts';
import { safeMoves } from '../../src/engine/moves.ts';
import { dealPuzzle, measure, WEEK } from '../../src/engine/puzzle.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { takeRoot } from '../../src/engine/step.ts';
import { board, game, random } from '../support/boards.ts';

const layout = (size, rocks, mowers, strimmers = 0) => ({ size, rocks, mowers, strimmers });
const verdictOn = (dealt, rules) => runToEnd(solve(dealt, rules, { goal: 'any', budget: 600 })).kind;

test.for([
  ['classic', undefined, layout(12, 0, 3)],
  ['quarry', undefined, layout(20, 20, 40)],
  ['classic', { size: 9, rocks: 10, mowers: 7 }, layout(9, 8, 6)],
  ['classic', { size: 6, mowers: 1 }, layout(6, 0, 1)],
])('the layout of %s with %j', ([mode, options, expected]) =>
  expect(layoutFor(mode, options)).toEqual(expected),
);

test.for([
  [1, 6, 0],
  [4, 14, 1],
  [9, 24, 6],
  [20, 20, 10],
])('level %i has %i mowers and %i strimmers', ([level, mowers, strimmers]) =>
  expect(levelLayout(level)).toEqual(layout(12, 3, mowers, strimmers)),
);

test('a deal gives each piece a square of its own, listed in reading order', () => {
  const { tuft, mowers, strimmers, rocks, ...rest } = deal(layout(4, 4, 8, 3), random('full'));
  expect(rest).toEqual({ width: 4, height: 4, wrecks: [] });
  expect([rocks.length, mowers.length, strimmers.length]).toEqual([4, 8, 3]);
  expect(new Set([tuft, ...mowers, ...strimmers, ...rocks]).size).toBe(16);
  expect(mowers).toEqual(mowers.toSorted((a, b) => a - b));
});

test.for([1, 2, 3])('fair deal %i is proved', (name) => {
  const dealt = runToEnd(dealFair(layout(6, 0, 4), RULES.quarry, random(name), 5000));
  expect([dealt.proved, verdictOn(dealt.board, RULES.quarry)]).toEqual([true, 'win']);
});

test.for([1, 2, 3, 4, 5])('hopeless deal %i is unproved, but has a first step', (name) => {
  const dealt = runToEnd(dealFair(layout(3, 0, 1), RULES.quarry, random(name), 60));
  expect(dealt.proved).toBe(false);
  expect(safeMoves(dealt.board, RULES.quarry)).not.toEqual([]);
});

test('when its budget is spent, a dealer gives the last board', () => {
  const [packed, dice] = [layout(3, 0, 8), random('packed')];
  const boards = [deal(packed, dice), deal(packed, dice), deal(packed, dice)];
  expect(runToEnd(dealFair(packed, RULES.quarry, random('packed'), 12))).toEqual({
    board: boards[2],
    proved: false,
  });
});

test('the next level is dealt from the seed, holds a trap, and charges the sprinkler', () => {
  const won = { ...game('@', 'campaign', { score: 85, sprinkler: false }), status: 'won', turn: 6 };
  const next = runToEnd(nextLevel(won, won.campaign));
  expect(next).toMatchObject({
    status: 'playing',
    turn: 6,
    campaign: { level: 2, score: 85, sprinkler: true },
  });
  expect(next.seed).not.toEqual(won.seed);
  expect([mowerCount(next.board), verdictOn(next.board, RULES.campaign)]).toEqual([9, 'win']);
  let end = next.board;
  while (mowerCount(end) > 0 && safeMoves(end, RULES.campaign).length > 0)
    end = temptingMoves(end, RULES.campaign, 2)[0].board;
  expect(mowerCount(end)).toBeGreaterThan(0);
});

test('the first level is the first fair deal', () =>
  expect(runToEnd(dealLevel(1, random(1)))).toEqual(
    runToEnd(dealFair(levelLayout(1), RULES.campaign, random(1))).board,
  ));

test.for([1, 2, 3])("Monday's puzzle %i measures right, and is not won by waiting", (name) => {
  const { board: dealt, line, share } = runToEnd(dealPuzzle(0, random(name)));
  expect([dealt.mowers.length, dealt.rocks.length, takeRoot(dealt).mown]).toEqual([6, 16, true]);
  expect(measure(dealt, 300)).toEqual({ line, share });
  for (const [value, [min, max]] of [
    [line.length, WEEK[0].par],
    [share, WEEK[0].share],
  ])
    expect(Math.min(Math.max(value, min), max)).toBe(value);
});

test('there is no eighth weekday', () =>
  expect(() => runToEnd(dealPuzzle(7, random(1)))).toThrow('no weekday 7'));

test.for([
  ['@rmm', 2, { line: ['wait', 'wait'], share: 1 }],
  ['@rmm', 1, undefined],
  ['@..m', 9, { line: [], share: 0 }],
])('%s is measured, within %i positions, as %j', ([drawn, budget, difficulty]) =>
  expect(measure(board(drawn), budget)).toEqual(difficulty),
);
