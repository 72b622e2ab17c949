import { expect, test } from 'vitest';
import { mowerCount, squaresOf } from '../../src/engine/board.ts';
import { CUSTOM_BUDGET, deal, dealFair, layoutFor } from '../../src/engine/deal.ts';
import { dealLevel, levelLayout } from '../../src/engine/levels.ts';
import { RULES } from '../../src/engine/modes.ts';
import { dealPuzzle, WEEK } from '../../src/engine/puzzle.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { begin } from '../../src/engine/state.ts';
import { replay, takeRoot } from '../../src/engine/step.ts';
import { isUniform, random, seed } from '../support/boards.ts';

function wins(mode, board) {
  const { line } = runToEnd(solve(board, RULES[mode], { goal: 'any', budget: 100_000 }));
  return replay(begin(mode, board, seed(0)), line).at(-1).state.status === 'won';
}

test.each([
  ['classic', {}, [12, 0, 3]],
  ['quarry', {}, [20, 20, 40]],
  ['classic', { size: 26, rocks: 10 }, [26, 68, 3]],
  ['quarry', { size: 10, rocks: 25, mowers: 50 }, [10, 25, 50]],
  ['classic', { size: 8, mowers: 1 }, [8, 0, 1]],
  ['quarry', { size: 8, rocks: 40, mowers: 50 }, [8, 26, 32]],
])('%s with %j deals everyone a square of their own', (mode, options, [size, rocks, mowers]) => {
  const board = deal(layoutFor(mode, options), random(mode));
  expect([board.width, board.height, board.rocks.length, board.mowers.length]).toEqual([
    size,
    size,
    rocks,
    mowers,
  ]);
  expect(new Set([board.tuft, ...board.rocks, ...board.mowers]).size).toBe(1 + rocks + mowers);
});

test('a deal is uniform for every kind of piece', () => {
  const generator = random('uniform');
  const dealt = Array.from({ length: 6000 }, () =>
    deal({ size: 8, rocks: 2, mowers: 3, strimmers: 1 }, generator),
  );
  for (const piece of ['tuft', 'mowers', 'strimmers', 'rocks']) {
    const squares = dealt.flatMap((board) => board[piece]);
    expect(
      isUniform(squaresOf(dealt[0]).map((square) => squares.filter((other) => other === square).length)),
    ).toBe(true);
  }
});

test('every fair quarry deal can be won', () => {
  for (let n = 0; n < 30; n++) {
    expect(wins('quarry', runToEnd(dealFair(layoutFor('quarry'), RULES.quarry, random(n))).board)).toBe(true);
  }
});

test('a custom board with no win is dealt anyway, unproved', () => {
  const layout = layoutFor('quarry', { size: 8, rocks: 0, mowers: 1 });
  expect(runToEnd(dealFair(layout, RULES.quarry, random(0), CUSTOM_BUDGET)).proved).toBe(false);
});

test('campaign levels are fair, grow to 30 mowers, and have strimmers from level 4', () => {
  const levels = [1, 2, 3, 4, 9, 10, 13, 500];
  const dealt = levels.map((level) => runToEnd(dealLevel(level, random(level))));
  expect(dealt.map(mowerCount)).toEqual([6, 9, 12, 15, 30, 30, 30, 30]);
  expect(levels.map((level) => levelLayout(level).strimmers)).toEqual([0, 0, 0, 1, 6, 7, 10, 10]);
  expect(dealt.every((board) => wins('campaign', board))).toBe(true);
});

test.each([...WEEK.keys()])(
  "weekday %i's puzzles have a true par in its band, and need more than waiting",
  (weekday) => {
    for (let n = 0; n < 8; n++) {
      const { board, line, share } = runToEnd(dealPuzzle(weekday, random(n)));
      expect(runToEnd(solve(board, RULES.daily, { goal: 'shortest', budget: 100_000 })).line).toHaveLength(
        line.length,
      );
      expect(replay(begin('daily', board, seed(0)), line).at(-1).state.status).toBe('won');
      expect(takeRoot(board).mown).toBe(true);
      expect(line.length).toBeGreaterThanOrEqual(WEEK[weekday].par[0]);
      expect(share).toBeLessThanOrEqual(WEEK[weekday].share[1]);
    }
  },
);
