import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { review } from '../../src/engine/coach.ts';
import { MODES, RULES } from '../../src/engine/modes.ts';
import { MOVES } from '../../src/engine/moves.ts';
import { measure } from '../../src/engine/puzzle.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { begin } from '../../src/engine/state.ts';
import { replay, step } from '../../src/engine/step.ts';
import { board, boards, game, picture, seed } from '../support/boards.ts';

/** Tries every line through the real `step`, remembering nothing. */
function bruteForce(state) {
  if (state.status !== 'playing') return state.status === 'won' ? 0 : Number.POSITIVE_INFINITY;
  return (
    1 + Math.min(...MOVES.flatMap((move) => step(state, move) ?? []).map((turn) => bruteForce(turn.state)))
  );
}

test.each(MODES)('in %s the solver agrees with brute force, and its lines win', (mode) => {
  const kinds = new Set();
  fc.assert(
    fc.property(boards({ min: 5, max: 6, most: 3 }), (dealt) => {
      const start = begin(mode, dealt, seed(0));
      const shortest = bruteForce(start);
      for (const goal of ['shortest', 'any']) {
        const verdict = runToEnd(solve(dealt, RULES[mode], { goal, budget: 100_000 }));
        kinds.add(verdict.kind);
        expect(verdict.kind).toBe(Number.isFinite(shortest) ? 'win' : 'none');
        if (verdict.line) expect(replay(start, verdict.line).at(-1).state.status).toBe('won');
        if (verdict.line && goal === 'shortest') expect(verdict.line).toHaveLength(shortest);
      }
    }),
  );
  expect(kinds).toEqual(new Set(['win', 'none']));
});

test('a search that runs out of budget says so, and does not say "none"', () => {
  const lone = board('m....... ........ ........ ........ ....@... ........ ........ ........');
  expect(runToEnd(solve(lone, RULES.classic, { goal: 'shortest', budget: 10 }))).toEqual({
    kind: 'undecided',
    states: 10,
  });
  expect(runToEnd(solve(lone, RULES.classic, { goal: 'shortest', budget: 10_000 })).kind).toBe('none');
});

test('the share of winning lines is exact', () => {
  const share = (state) => {
    if (state.status !== 'playing') return state.status === 'won' ? 1 : 0;
    const turns = MOVES.flatMap((move) => step(state, move) ?? []);
    return turns.reduce((sum, turn) => sum + share(turn.state) / turns.length, 0);
  };
  fc.assert(
    fc.property(boards({ min: 5, max: 6, most: 3 }), (dealt) => {
      expect(measure(dealt, 100_000).share).toBeCloseTo(share(begin('daily', dealt, seed(0))), 10);
    }),
  );
});

describe('a review', () => {
  // The mower dies on the rock only if Tuft stays in the top row.
  const TRAP = 'm.r..@ ......';

  test('finds where the win was thrown away, and a move that kept it', () => {
    const found = runToEnd(review(game(TRAP), ['wait', 's', 'wait', 'wait', 'wait']));
    expect([found.kind, picture(found.state.board), found.played]).toEqual(['slip', '.mr..@ ......', 's']);
    expect(replay(found.state, found.line).at(-1).state.status).toBe('won');
  });

  test('shows the win that was left on the board by giving up', () => {
    expect(runToEnd(review(game(TRAP), ['wait']))).toMatchObject({
      kind: 'slip',
      played: undefined,
      state: { turn: 1 },
    });
  });

  test('says when nothing was thrown away, when there was nothing to throw, and when it cannot tell', () => {
    expect(runToEnd(review(game(TRAP), ['wait', 'wait'])).kind).toBe('clean');
    expect(runToEnd(review(game('m..@'), ['wait', 'wait', 'wait'])).kind).toBe('hopeless');
    expect(runToEnd(review(game('m......@ ........'), ['wait'], 2)).kind).toBe('undecided');
  });
});
