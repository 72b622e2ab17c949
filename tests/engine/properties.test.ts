import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mowerCount, squaresOf } from '../../src/engine/board.ts';
import { chase, isDeadly } from '../../src/engine/chase.ts';
import { MODES } from '../../src/engine/modes.ts';
import { positionKey } from '../../src/engine/solver.ts';
import { distance } from '../../src/engine/square.ts';
import { ACTIONS, begin } from '../../src/engine/state.ts';
import { replay, step } from '../../src/engine/step.ts';
import { boards, seed } from '../support/boards.ts';

const anyBoard = boards({ min: 8, max: 12, most: 12 });

/** A start, and the actions that were accepted from a random list. */
const played = fc
  .tuple(
    fc.constantFrom(...MODES),
    anyBoard,
    fc.nat(),
    fc.array(fc.constantFrom(...ACTIONS), { minLength: 15, maxLength: 30 }),
  )
  .map(([mode, board, name, tried]) => {
    const start = begin(mode, board, seed(name));
    const actions = [];
    let state = start;
    for (const action of tried) {
      const turn = step(JSON.parse(JSON.stringify(state)), action);
      if (turn) actions.push(action);
      state = turn?.state ?? state;
    }
    return { start, actions, state };
  });

test('the order of the mowers never matters', () => {
  const shuffled = anyBoard.chain((board) =>
    fc.tuple(fc.constant(board), fc.shuffledSubarray(board.mowers, { minLength: board.mowers.length })),
  );
  fc.assert(
    fc.property(shuffled, ([board, mowers]) => {
      const [a, b] = [chase(board), chase({ ...board, mowers, strimmers: board.strimmers.toReversed() })];
      expect([positionKey(b.board), b.mown]).toEqual([positionKey(a.board), a.mown]);
    }),
  );
});

test('no mower appears from nowhere, or vanishes unreported', () => {
  fc.assert(
    fc.property(played, ({ start, actions }) => {
      let before = start.board;
      for (const { state, report } of replay(start, actions)) {
        expect(mowerCount(state.board) + report.crashes.length).toBe(mowerCount(before));
        if (report.action !== 'take-root') {
          for (const mower of state.board.mowers)
            expect(before.mowers.some((old) => distance(old, mower) <= 1)).toBe(true);
          for (const mower of state.board.strimmers)
            expect(before.strimmers.some((old) => distance(old, mower) <= 2)).toBe(true);
        }
        before = state.board;
      }
    }),
  );
});

test('replaying the actions gives the state, also when it was saved as JSON between turns', () => {
  fc.assert(
    fc.property(played, ({ start, actions, state }) => {
      expect(replay(start, actions).at(-1)?.state ?? start).toEqual(state);
    }),
  );
});

test('the quick test for a deadly square agrees with playing the turn', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const squares = squaresOf(board).filter((square) => !board.rocks.includes(square));
      expect(squares.filter((square) => isDeadly(board, square))).toEqual(
        squares.filter((tuft) => chase({ ...board, tuft }).mown),
      );
    }),
  );
});
