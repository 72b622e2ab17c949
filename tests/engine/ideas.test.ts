import { expect, test } from 'vitest';
import { boardOf, piecesOf } from '../../src/engine/board.ts';
import { knownBoard } from '../../src/engine/board-code.ts';
import { difficultyOf } from '../../src/engine/gardens.ts';
import { appraise, GLANCE, IDEAS, pruned, TRICKY_BITS, wins } from '../../src/engine/ideas.ts';
import { exactMark } from '../../src/engine/likeness.ts';
import { temptingMoves } from '../../src/engine/lookahead.ts';
import { RULES } from '../../src/engine/modes.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { columnOf, rowOf, squareAt } from '../../src/engine/square.ts';
import { takeRoot } from '../../src/engine/step.ts';
import { dealThemed } from '../../src/engine/themed-deal.ts';
import { bitsFor, bitsInStreak, ratingAfter, SCORES } from '../../src/features/puzzles/rating.ts';
import { random } from '../support/boards.ts';

const parOf = (board, push = true) =>
  runToEnd(solve(board, { ...RULES.gardens, push }, { goal: 'shortest', budget: 50_000 })).line?.length ??
  Number.POSITIVE_INFINITY;

const NEEDS = {
  plain: ({ board, line }) => !board.features && parOf(board, false) === line.length,
  pushing: ({ board, line }) => parOf(board, false) > line.length + 2,
  strimmers: ({ board, line }) =>
    parOf({ ...board, mowers: [...board.mowers, ...board.strimmers], strimmers: [] }) > line.length + 2,
  ground: ({ board, line }) => parOf({ ...board, features: undefined }) > line.length + 2,
};

test.for(IDEAS)(
  'a puzzle of %s needs its idea, has its par and its difficulty, and is not won by waiting',
  (idea) => {
    const puzzle = runToEnd(dealThemed(idea, 4, random(1)));
    const { board, line, bits } = puzzle;
    expect([
      wins(board, line),
      parOf(board),
      takeRoot(board).mown,
      (NEEDS[idea] ?? NEEDS.ground)(puzzle),
    ]).toEqual([true, line.length, true, true]);
    expect(runToEnd(difficultyOf(board, line.length))).toBeCloseTo(bits, 0.9);
    expect(Math.abs(bits - 4)).toBeLessThanOrEqual(1);
  },
);

test('a piece that does nothing is taken away', () => {
  const { board } = runToEnd(dealThemed('plain', 3, random(2)));
  const spare = [squareAt(0, 0), squareAt(7, 7), squareAt(0, 7), squareAt(7, 0)].filter((corner) =>
    piecesOf(board).every(([square]) => square !== corner),
  );
  const cluttered = boardOf(board, [...piecesOf(board), ...spare.map((corner) => [corner, 'rock'])]);
  expect(piecesOf(runToEnd(pruned(runToEnd(appraise(cluttered, 'plain')))).board).length).toBeLessThanOrEqual(
    piecesOf(board).length,
  );
});

test('a rock goes with the mower that needed it', () => {
  const cluttered = runToEnd(appraise(knownBoard('8/3m4/8/4@3/3r4/4m3/3r4/2m5'), 'plain'));
  expect(runToEnd(pruned(cluttered)).board).toEqual(knownBoard('8/3m4/8/4@3/3r4/4m3/8/8'));
});

test.for([
  ['its gnome goes on the first turn', 'gnomes', '9/9/5m3/4@4/m8/7r1/9/3m5/2g2m3'],
  ['its strimmer does', 'strimmers', 'm7f/7rm/9/9/m1m6/m8/8@/mm7/9'],
  ['a mower would do for its strimmer', 'strimmers', '4m3/5@2/8/3mr3/8/3f4/8/8'],
])('a board is no puzzle if %s', ([, idea, code]) =>
  expect(runToEnd(appraise(knownBoard(code), idea))).toBeUndefined(),
);

test('at the top end, no step that looks best keeps the win', () => {
  const { board, line } = runToEnd(dealThemed('plain', TRICKY_BITS + 1, random(3)));
  for (const choice of temptingMoves(board, RULES.gardens, GLANCE))
    expect(1 + parOf(choice.board)).toBeGreaterThan(line.length + 2);
});

test('a board has the same mark turned and mirrored, and another when it is shifted', () => {
  const board = knownBoard('m7/8/2r5/8/4@3/8/1u6/8');
  const moved = (to) =>
    exactMark(
      boardOf(
        board,
        piecesOf(board).map(([square, piece]) => [to(columnOf(square), rowOf(square)), piece]),
      ),
    );
  const same = [(x, y) => squareAt(7 - y, x), (x, y) => squareAt(7 - x, y), (x, y) => squareAt(x + 1, y)].map(
    (to) => moved(to) === exactMark(board),
  );
  expect(same).toEqual([true, true, false]);
});

test('par earns more than a near win, a miss costs, and later tries move a rating less', () => {
  expect(Object.values(SCORES).map((score) => ratingAfter(1000, 0, 3, score))).toEqual([1200, 1140, 800]);
  expect([ratingAfter(1000, 100, 3, 1), ratingAfter(3000, 100, 3, SCORES.near)]).toEqual([1025, 3001]);
  expect([bitsFor(1330), bitsFor(100), bitsFor(9000), bitsInStreak(0), bitsInStreak(5)]).toEqual([
    4, 1.5, 9.4, 1.5, 3.5,
  ]);
});
