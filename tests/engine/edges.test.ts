import { expect, test } from 'vitest';
import { parseBoardCode } from '../../src/engine/board-code.ts';
import { preyOf } from '../../src/engine/chase.ts';
import { RULES } from '../../src/engine/modes.ts';
import { dealPuzzle, WEEK } from '../../src/engine/puzzle.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { step } from '../../src/engine/step.ts';
import { dealRound } from '../../src/features/duel/deal.ts';
import { openMoves, stepRound } from '../../src/features/duel/rules.ts';
import { board, game, random } from '../support/boards.ts';

test('a board is at most 26 squares wide', () => {
  const code = (width) => `m@${width - 2}${`/${width}`.repeat(7)}`;
  expect(parseBoardCode(code(26)).board.width).toBe(26);
  expect(parseBoardCode(code(27)).fault).toEqual({ cause: 'width', row: 1, width: 27 });
});

test('of two gnomes that are as near, a mower goes for the first in reading order', () => {
  const lawn = board('g.m.g...@');
  expect(preyOf({ ...lawn, features: { ...lawn.features, gnomes: [4, 0] } }, 2)).toBe(0);
});

test('a step leaves the sprinkler charged', () =>
  expect(step(game('@...m', 'campaign'), 'wait').state.campaign.sprinkler).toBe(true));

test("a duel's step counts as a turn", () => {
  const round = dealRound(random(1));
  expect(stepRound(round, [openMoves(round, 0)[0], openMoves(round, 1)[0]]).turn).toBe(1);
});

test.for([1, 2, 3])("Tuesday's puzzle %i is in range, and its par is the shortest win", (name) => {
  const { board: dealt, line, share } = runToEnd(dealPuzzle(1, random(name)));
  const clamped = (value, [min, max]) => Math.min(Math.max(value, min), max);
  expect([clamped(line.length, WEEK[1].par), clamped(share, WEEK[1].share)]).toEqual([line.length, share]);
  expect(runToEnd(solve(dealt, RULES.daily, { goal: 'shortest', budget: 1000 })).line).toHaveLength(
    line.length,
  );
});
