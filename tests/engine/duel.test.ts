import { expect, test } from 'vitest';
import { MOVES } from '../../src/engine/moves.ts';
import { columnOf, rowOf, squareAt } from '../../src/engine/square.ts';
import { dealRound } from '../../src/features/duel/deal.ts';
import { MAX_TURNS, matchResult, roundResult, stepRound } from '../../src/features/duel/rules.ts';
import { random } from '../support/boards.ts';
import { botMove } from '../support/duel.ts';

/** `@` and its mowers `m`; `&` and its mowers `w`. The rest of the 12×12 lawn is empty. */
function roundOf(picture, more = {}) {
  const all = (letter) =>
    picture
      .split(' ')
      .flatMap((text, row) =>
        [...text].flatMap((one, column) => (one === letter ? [squareAt(column, row)] : [])),
      );
  return {
    turn: 0,
    tufts: [...all('@'), ...all('&')],
    mowers: [all('m'), all('w')],
    wrecks: all('x'),
    rocks: all('r'),
    scores: [0, 0],
    mown: [false, false],
    ...more,
  };
}
const lawn = ({ tufts, mowers, wrecks }) => ({
  tufts,
  mowers: mowers.map((side) => side.toSorted((a, b) => a - b)),
  wrecks,
});

test.each([
  ['both step, and each mower follows its own', 'm..@....&..w', ['e', 'w'], '.m..@..&..w.', [0, 0]],
  ['tufts that choose one square stay', 'm..@.&.....w', ['e', 'w'], '.m.@.&....w.', [0, 0]],
  [
    'tufts may change places',
    '...@&....... ............ ............ ....m.......',
    ['e', 'w'],
    '...&@....... ............ ....m.......',
    [0, 0],
  ],
  [
    'a crash scores for the tuft being chased',
    'm........... ...@...&.r.w m...........',
    ['wait', 'wait'],
    '............ .x.@...&.rw.',
    [2, 0],
  ],
  ['mowers of both that meet score one each', '@...w.m...&.', ['wait', 'wait'], '@....x....&.', [1, 1]],
  ['a mower turns to the nearer tuft after the step', '@....m..&...', ['wait', 'w'], '@...w..&....', [0, 0]],
  ['and keeps its own on a tie', '@....m...&..', ['wait', 'w'], '@...m...&...', [0, 0]],
])('%s', (_, before, moves, after, scores) => {
  const stepped = stepRound(roundOf(before), moves);
  expect({ ...lawn(stepped), scores: stepped.scores }).toEqual({ ...lawn(roundOf(after)), scores });
});

test('a mower mows whichever tuft is in its way, and the round goes to the survivor', () => {
  const stepped = stepRound(roundOf('@..&m', { scores: [0, 5] }), ['wait', 'wait']);
  expect(roundResult(stepped)).toEqual({ winner: 0, scores: [0, 5], mown: [false, true] });
});

test.each([
  ['both are mown', roundOf('@m..w&', { scores: [1, 2], mown: [true, true] }), 1],
  ['no mower is left', roundOf('@....&', { scores: [8, 6] }), 0],
  ['the turns run out', roundOf('@..m.&', { scores: [3, 3], turn: MAX_TURNS }), undefined],
])('when %s, the score decides', (_, round, winner) => {
  expect(roundResult(round)).toEqual({ winner, scores: round.scores, mown: round.mown });
});

const [first, second, drawn] = [
  { winner: 0, scores: [3, 2] },
  { winner: 1, scores: [0, 4] },
  { scores: [7, 7] },
];
test.for([
  ['goes on at one all', [first, second], [0, 0], undefined],
  ['goes to the first with two rounds', [first, second, first], [9, 0], { winner: 0, by: 'rounds' }],
  [
    'goes after five to the total score',
    [first, second, drawn, drawn, drawn],
    [0, 9],
    { winner: 1, by: 'crashes' },
  ],
  ['and then to the quicker', Array(5).fill(drawn), [8, 9], { winner: 0, by: 'time' }],
  ['whichever that is', Array(5).fill(drawn), [9, 8], { winner: 1, by: 'time' }],
  ['is drawn only without a hedge', Array(5).fill(drawn), undefined, { winner: undefined, by: 'crashes' }],
])('a match %s', ([, results, spent, outcome]) => expect(matchResult(results, spent)).toEqual(outcome));

test('every deal is the same from both sides, and stays so under mirrored play until a mower is marked', () => {
  const opposite = (square) => squareAt(11 - columnOf(square), 11 - rowOf(square));
  for (let number = 0; number < 200; number++) {
    const dice = random(number);
    let round = dealRound(dice);
    expect(new Set([...round.tufts, ...round.mowers.flat(), ...round.rocks]).size).toBe(2 + 8 + 6);
    expect(new Set(round.rocks.map(opposite))).toEqual(new Set(round.rocks));
    while (!roundResult(round)) {
      expect(new Set(round.mowers[0].map(opposite))).toEqual(new Set(round.mowers[1]));
      const move = botMove(round, 0, 'easy', dice);
      round = stepRound(round, [move, MOVES[8 - MOVES.indexOf(move)]]);
    }
    expect(roundResult(round).winner).toBeUndefined();
  }
});

test('after five rounds, one round won beats any number of crashes', () => {
  expect(matchResult([{ winner: 0, scores: [0, 9] }, drawn, drawn, drawn, drawn], [0, 0]).winner).toBe(0);
});
