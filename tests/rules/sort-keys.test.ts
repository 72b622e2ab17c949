import { expect, test } from 'vitest';
import { isBlank, itemOf, ratingOf, sortKey } from '../support/rules.ts';

const wins = (wins, games) => ({ kind: 'wins', wins, games });
const duel = (mu, sigma, wins = 1) => ({ kind: 'duel', mu, sigma, wins });
const score = (score) => ({ kind: 'score', score });
const puzzles = (solved, misses, overPar) => ({ kind: 'puzzles', solved, misses, overPar });
const solution = (tries, turns, at = 0) => ({ kind: 'solution', tries, turns, at });
const challenge = (won, turns) => ({ kind: 'challenge', won, turns });

test.for([
  [wins(0, 0), 0],
  [wins(0, 9), 0],
  [wins(1, 1), 207],
  [wins(5, 5), 566],
  [wins(6, 16), 185],
  [duel(25, 25 / 3), 1000],
  [duel(30, 2), 1960],
  [duel(-20, 5), 0],
])('%j is rated %i', ([standing, rating]) => expect(ratingOf(standing)).toBe(rating));

test.for([
  ['rating', wins(5, 5), wins(6, 16)],
  ['tally', wins(6, 16), wins(5, 5)],
  ['tally', wins(5, 9), wins(5, 10)],
  ['tally', duel(30, 2), duel(31, 3)],
  ['tally', score(100), score(90)],
  ['tally', { kind: 'flowers', flowers: 10 }, { kind: 'flowers', flowers: 9 }],
  ['tally', puzzles(3, 6, 50), puzzles(2, 0, 0)],
  ['tally', puzzles(3, 9, 50), puzzles(3, 10, 0)],
  ['tally', puzzles(3, undefined, 9), puzzles(3, 0, 10)],
  ['tally', solution(1, 30), solution(2, 3)],
  ['tally', solution(2, 9), solution(2, 10)],
  ['tally', challenge(2, 30), challenge(1, 3)],
  ['tally', challenge(2, 9), challenge(2, 10)],
])('by %s, %j is ahead of %j', ([order, better, worse]) =>
  expect(sortKey(better, order) < sortKey(worse, order)).toBe(true),
);

test.for([
  [wins(5, 5), 'rating', '999999433999999994000000005:amy'],
  [wins(5, 5), 'tally', '999999994000000005:amy'],
  [puzzles(3, 2, 1), 'tally', '999999996000200001:amy'],
  [solution(2, 7, 1234), 'tally', '200700000000001234:amy'],
])('%j by %s keeps the text that indexes have stored', ([standing, order, item]) =>
  expect(itemOf(standing, order, 'amy')).toBe(item),
);

test.for([
  [wins(0, 3), true],
  [wins(1, 3), false],
  [duel(25, 8, 0), true],
  [score(0), true],
  [score(10), false],
  [challenge(0, 0), true],
  [challenge(1, 2), false],
  [puzzles(1, 0, 0), false],
])('whether %j wins no prize: %s', ([standing, blank]) => expect(isBlank(standing)).toBe(blank));
