import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeBoardCode, parseBoardCode } from '../../src/engine/board-code.ts';
import { isDeadly } from '../../src/engine/chase.ts';
import { difficultyOf, flowersFor, GARDENS } from '../../src/engine/gardens.ts';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES, prospect } from '../../src/engine/moves.ts';
import { obviousLine } from '../../src/engine/obvious.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { begin } from '../../src/engine/state.ts';
import { replay, step, takeRoot } from '../../src/engine/step.ts';
import { allLevels } from '../../src/features/gardens/book.ts';
import { board, game, gardenBoards, picture, seed } from '../support/boards.ts';
import { say } from '../support/words.ts';

const play = (before, ...actions) => replay(game(before, 'gardens'), actions).at(-1);
const shortest = (board, rules = RULES.gardens) =>
  runToEnd(solve(board, rules, { goal: 'shortest', budget: 200_000 }));

describe('the pieces', () => {
  test.each([
    ['a mower that enters mud misses its next step', 'mu....@', ['wait', 'wait'], '.m....@'],
    ['and then drives on', 'mu....@', ['wait', 'wait', 'wait'], '.um...@'],
    ['the one behind runs into it', 'mmu...@', ['wait', 'wait'], '..x...@'],
    ['mud costs a strimmer one of its two steps', 'fu....@', ['wait', 'wait'], '.u.f..@'],
    ['Tuft is not slowed', 'm...@u..', ['e', 'e'], '..m..u@.'],
    ['Tuft comes up at the other molehill before the mowers move', 'o...m..@o', ['e'], '@..m....o'],
    ['waiting on a molehill stays there', 'o...m..@o', ['e', 'wait'], '@.m.....o'],
    ['mowers drive over molehills', 'mo..o..@', ['wait', 'wait'], '.om.o..@'],
    ['a mower chases a gnome that is nearer', 'g.m...@', ['wait'], 'gm....@'],
    ['and breaks it, unharmed', 'g.m...@', ['wait', 'wait', 'wait'], '.m....@'],
    ['Tuft wins a tie', 'g..m..@', ['wait'], 'g...m.@'],
    ['gnomes tie in reading order', 'g.m.g....@', ['wait'], 'gm..g....@'],
  ])('%s', (_, before, actions, after) => {
    expect(picture(play(before, ...actions).state.board)).toBe(after);
  });

  test('a gnome blocks Tuft and a pushed wreck, and a mower beside the far molehill makes it deadly', () => {
    expect(['@g...m', '@xg..m', '@o..om'].map((row) => prospect(board(row), 'e', RULES.gardens))).toEqual([
      'impossible',
      'impossible',
      'fatal',
    ]);
  });

  test('it is safe beside a stuck mower, but not on it', () => {
    const { board } = play('mu.@.', 'wait').state;
    expect([isDeadly(board, 2), isDeadly(board, 1)]).toEqual([false, true]);
  });

  test('board codes take them, and molehills only as a pair', () => {
    fc.assert(
      fc.property(gardenBoards({ min: 8, max: 12 }), (dealt) => {
        expect(parseBoardCode(makeBoardCode(dealt))).toEqual({ board: dealt });
      }),
    );
    expect(parseBoardCode('mo6/8/8/8/8/8/8/7@')).toEqual({ fault: { cause: 'molehills', row: 1 } });
  });
});

test('the solver agrees with brute force on them', () => {
  // Molehills let a game go on for ever, so the brute force has a horizon.
  const HORIZON = 5;
  const winsWithin = (state, turns) =>
    state.status === 'won' ||
    (turns > 0 &&
      MOVES.some((move) => {
        const turn = step(state, move);
        return turn && winsWithin(turn.state, turns - 1);
      }));
  const lengths = new Set();
  fc.assert(
    fc.property(gardenBoards({ min: 5, max: 5, most: 3 }), (dealt) => {
      const start = begin('gardens', dealt, seed(0));
      const { line } = shortest(dealt);
      lengths.add(line?.length);
      expect(winsWithin(start, Math.min(line?.length ?? Number.POSITIVE_INFINITY, HORIZON + 1) - 1)).toBe(
        false,
      );
      if (line) expect(replay(start, line).at(-1).state.status).toBe('won');
    }),
  );
  expect([...lengths]).toEqual(expect.arrayContaining([undefined, 1, 2, 3, 4]));
});

describe('the book', () => {
  const levelsOf = (garden) => allLevels().filter((level) => level.garden === garden);

  test('has 5 lessons and four gardens of 10, each level with a name of its own', () => {
    expect(GARDENS.map((garden) => levelsOf(garden).length)).toEqual([5, 10, 10, 10, 10]);
    expect(new Set(allLevels().map(({ id }) => say(`level.${id}`))).size).toBe(45);
  });

  test.each(allLevels())("$id has its true par, and needs its garden's idea", ({ garden, board, par }) => {
    expect(shortest(board).line).toHaveLength(par);
    if (garden === 'lessons') return expect(par).toBeLessThanOrEqual(4);
    const without =
      garden === 'lawn'
        ? shortest(board, { ...RULES.gardens, push: false })
        : shortest({ ...board, features: undefined });
    expect(without.kind).not.toBe('undecided');
    expect(without.line?.length ?? Number.POSITIVE_INFINITY).toBeGreaterThan(par);
    expect(takeRoot(board).mown).toBe(true);
  });

  test('gets harder from level to level, and from garden to garden', () => {
    const bits = GARDENS.slice(1).map((garden) =>
      levelsOf(garden).map(({ board, par }) => runToEnd(difficultyOf(board, par))),
    );
    const means = bits.map((row) => row.reduce((sum, one) => sum + one) / row.length);
    for (const row of [...bits, means]) expect(row).toEqual(row.toSorted((a, b) => a - b));
  });

  test('the yardstick counts coin tosses, and flowers follow par', () => {
    // Of four safe moves, the two in the top row win, and after the others there is no way back.
    expect(runToEnd(difficultyOf(board('mr.@ ....'), 1))).toBeCloseTo(1);
    expect([undefined, 8, 7, 6, 5].map((turns) => flowersFor(5, turns))).toEqual([0, 1, 2, 2, 3]);
  });
});

test('the obvious line takes forced steps anywhere, and a win by waiting only outside puzzles', () => {
  const line = (mode, row) => obviousLine(game(row, mode));
  expect(line('quarry', 'm..r..@.')).toEqual(['wait', 'wait', 'wait']);
  for (const mode of ['daily', 'gardens', 'campaign']) expect(line(mode, 'm..r..@.')).toEqual([]);
  expect(line('daily', 'm@..')).toEqual(['e', 'e']);
});
