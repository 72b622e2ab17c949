import { expect, test } from 'vitest';
import { RULES } from '../../src/engine/modes.ts';
import { safeMoves } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/solver.ts';
import { columnOf, distance, rowOf, squareAt } from '../../src/engine/square.ts';
import { dealRound } from '../../src/features/duel/deal.ts';
import { bestMix } from '../../src/features/duel/expert.ts';
import { playStep } from '../../src/features/duel/hedge.ts';
import { positionsOf, slipOf } from '../../src/features/duel/review.ts';
import { duelProspect, lawnOf, roundResult } from '../../src/features/duel/rules.ts';
import { random, seed } from '../support/boards.ts';
import { botMove } from '../support/duel.ts';

const [TUFT, SEDGE] = [squareAt(1, 1), squareAt(10, 10)];
const WAIT = ['wait', 'wait'];
const lawn = (more) => ({
  ...{ turn: 0, tufts: [TUFT, SEDGE], mowers: [[], []], wrecks: [], rocks: [] },
  ...{ scores: [0, 0], mown: [false, false], arrivals: [], ...more },
});
const marksAfter = (round, name = 0) => playStep(round, WAIT, random(name)).arrivals;
/** One mower of Tuft's, which is about to hit a rock. */
const CRASH = { mowers: [[squareAt(4, 1)], []], rocks: [squareAt(3, 1)] };

test.for([
  [0, 0],
  [1, 1],
  [2, 0],
  [3, 1],
])('a crash at a score of %i sends %i', ([score, sent]) => {
  const marks = marksAfter(lawn({ ...CRASH, scores: [score, 1] }));
  expect(marks).toMatchObject(Array(sent).fill({ target: 1, steps: 2, isSent: true }));
});

test.for([
  [7, 0],
  [8, 1],
  [11, 1],
  [12, 2],
  [16, 3],
])('after step %i the hedge lets in %i for each tuft', ([turn, each]) => {
  const marks = marksAfter(lawn({ turn: turn - 1 })).map(({ target, isSent }) => `${target} ${isSent}`);
  expect(marks.sort()).toEqual([...Array(each).fill('0 false'), ...Array(each).fill('1 false')]);
});

test('a mark falls by chance on a free square of the rim, 3 or more from both tufts, and nearer to its target', () => {
  const round = lawn({ turn: 23, wrecks: [squareAt(5, 0)], rocks: [squareAt(0, 5)] });
  const seen = new Set();
  for (let name = 0; name < 50; name++) {
    const marks = marksAfter(round, name);
    expect(new Set(marks.map(({ square }) => square)).size).toBe(10);
    for (const { square, target } of marks) {
      const gaps = round.tufts.map((tuft) => distance(tuft, square));
      expect([columnOf(square), rowOf(square)].some((line) => line % 11 === 0)).toBe(true);
      expect(gaps[target]).toBeGreaterThan(2);
      expect(gaps[target]).toBeLessThanOrEqual(gaps[1 - target]);
      seen.add(square);
    }
  }
  expect(seen.size).toBe(44 - 14 - 2);
});

test('a mower enters after two steps, and mows a tuft that is there', () => {
  const square = squareAt(0, 1);
  const nearer = playStep(
    lawn({ arrivals: [{ square, target: 1, steps: 2, isSent: true }] }),
    WAIT,
    random(0),
  );
  expect([nearer.mowers, duelProspect(nearer, 0, 'w'), duelProspect(nearer, 0, 'n')]).toEqual([
    [[], []],
    'fatal',
    'safe',
  ]);
  expect(playStep(nearer, WAIT, random(0))).toMatchObject({
    mowers: [[square], []],
    arrivals: [],
    mown: [false, false],
  });
  expect(playStep(nearer, ['w', 'wait'], random(0)).mown).toEqual([true, false]);
});

test('an empty lawn ends a round only if it has no hedge, and then nothing is sent', () => {
  const [hedged, bare] = [[], undefined].map((arrivals) =>
    playStep(lawn({ ...CRASH, scores: [1, 0], arrivals }), WAIT, random(0)),
  );
  expect([roundResult(hedged), roundResult(bare).winner, bare.arrivals]).toEqual([undefined, 0, undefined]);
  expect(dealRound(random(1), false)).toMatchObject({ mowers: [{ length: 7 }, { length: 7 }] });
});

test('on every deal a tuft that is left alone has a line to turn 8', () => {
  const lasts = (board, turns) =>
    turns === 0 || safeMoves(board, RULES.daily).some((choice) => lasts(choice.board, turns - 1));
  for (let name = 0; name < 200; name++) {
    const round = dealRound(random(name));
    for (const side of [0, 1])
      expect(lasts({ ...lawnOf(round, side), mowers: round.mowers[side] }, 8), `deal ${name}`).toBe(true);
  }
});

test.for([
  [
    'matching pennies',
    [
      [1, -1],
      [-1, 1],
    ],
    [0.5, 0.5],
  ],
  [
    'a row that is always worse',
    [
      [1, 2],
      [0, -5],
    ],
    [1, 0],
  ],
  [
    'uneven stakes',
    [
      [3, -1],
      [-1, 1],
    ],
    [1 / 3, 2 / 3],
  ],
])("the expert's mix for %s", ([, payoffs, mix]) =>
  expect(bestMix(payoffs)).toEqual(mix.map((share) => expect.closeTo(share, 1))),
);

test('the expert takes most rounds from the medium bot', () => {
  const dice = random(7);
  const winners = Array.from({ length: 20 }, () => {
    let round = dealRound(dice);
    while (!roundResult(round))
      round = playStep(round, [botMove(round, 0, 'medium', dice), botMove(round, 1, 'expert', dice)], dice);
    return roundResult(round).winner;
  });
  expect(winners.filter((winner) => winner === 1).length).toBeGreaterThan(14);
});

test('a review finds the last step that would have got away, or that there was none', () => {
  const slipIn = (more, ...moves) =>
    runToEnd(
      slipOf(
        positionsOf({ start: lawn(more), seed: seed(0), moves: moves.map((move) => [move, 'wait']) }),
        0,
      ),
    );
  const chased = { mowers: [[squareAt(3, 1)], []], rocks: [squareAt(1, 2)] };
  const cornered = { tufts: [0, SEDGE], mowers: [[squareAt(1, 1)], []] };
  expect(slipIn(chased, 'w', 'n', 'wait')).toMatchObject({
    before: { turn: 1 },
    played: 'n',
    better: 's',
  });
  expect(slipIn(cornered, 'wait')).toBeUndefined();
});
