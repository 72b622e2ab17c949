import { expect, test } from 'vitest';
import { advise, hintFor, lastResort, review } from '../../src/engine/coach.ts';
import { temptingMoves } from '../../src/engine/lookahead.ts';
import { RULES } from '../../src/engine/modes.ts';
import { obviousLine } from '../../src/engine/obvious.ts';
import { positionKey, runToEnd, solve } from '../../src/engine/solver.ts';
import { replay } from '../../src/engine/step.ts';
import { board, game } from '../support/boards.ts';

/** The first win that a search finds here is not the shortest. */
const DETOUR = '......m ....... .....r. ...m... ..@.... .r....m .......';
const TWO = '.m...m. ....... ...@... ....... .......';

test('advice is the shortest win, or any win if that is all that the budget proves', () => {
  const any = runToEnd(solve(board(DETOUR), RULES.daily, { goal: 'any', budget: 1000 }));
  const advice = (budget) => runToEnd(advise(board(DETOUR), RULES.daily, budget));
  expect(advice().line.length).toBeLessThan(any.line.length);
  expect(advice(any.states)).toEqual(any);
  expect(advice(1)).toEqual({ kind: 'undecided', states: 1 });
});

test.for([
  ['@m', true, { kind: 'win', line: ['sprinkler'] }],
  ['@m', false, { kind: 'none' }],
  ['@.m', true, { kind: 'win', line: ['wait', 'sprinkler'] }],
  ['m@.rm', true, { kind: 'win', line: ['sprinkler'] }],
  ['@m...m', true, { kind: 'none' }],
])('the hint for %s, with a sprinkler: %s', ([drawn, sprinkler, verdict]) =>
  expect(runToEnd(hintFor(game(drawn, 'campaign', { sprinkler })))).toMatchObject(verdict),
);

test('a hint outside a campaign has no sprinkler', () =>
  expect(runToEnd(hintFor(game('@m'))).kind).toBe('none'));

test.for([
  ['campaign', { safeTeleports: 1 }, 'safe-teleport'],
  ['campaign', {}, 'sprinkler'],
  ['campaign', { sprinkler: false }, 'teleport'],
  ['daily', {}, undefined],
])('the last resort in %s with %j is %s', ([mode, tools, action]) =>
  expect(lastResort(game('@m...', mode, tools))).toBe(action),
);

test('a review shows the shortest win, and shares one budget among its positions', () => {
  const start = game(DETOUR, 'daily');
  const { line } = runToEnd(advise(start.board, RULES.daily));
  expect(runToEnd(review(start, []))).toEqual({ kind: 'slip', state: start, played: undefined, line });
  const cost = [start, ...replay(start, line.slice(0, -1)).map(({ state }) => state)]
    .map(({ board }) => runToEnd(solve(board, RULES.daily, { goal: 'any', budget: 1000 })).states)
    .reduce((sum, states) => sum + states);
  expect([cost, cost - 1].map((budget) => runToEnd(review(start, line, budget)).kind)).toEqual([
    'clean',
    'undecided',
  ]);
});

test.for([
  ['classic', '.@.r..m', ['wait', 'wait', 'wait']],
  ['campaign', '.@.r..m', []],
  ['daily', '.@.r..m', []],
  ['classic', TWO, []],
  ['classic', 'm@..', ['e', 'e']],
  ['daily', 'm@..', ['e', 'e']],
  ['classic', '@m', []],
  ['classic', 'rrr. m@.. rrr.', ['e']],
])('in %s, the obvious line of %s is %j', ([mode, drawn, line]) =>
  expect(obviousLine(game(drawn, mode))).toEqual(line),
);

test.for([
  ['m@..', 2, ['e']],
  ['@m', 2, []],
  [TWO, 1, ['n', 'w', 'wait', 'e', 'sw', 's', 'se']],
  [TWO, 2, ['w', 'wait', 'e', 'sw', 's', 'se']],
  ['m..r. ..... r..@. ..... .....', 3, ['nw', 'n', 'ne', 'w', 'wait', 'e']],
  ['.@.rm ..... ....m', 1, ['sw', 's', 'se']],
  ['.@rm. ..... .....', 3, ['w', 'wait']],
])('on %s, whoever sees %i ahead is tempted by %j', ([drawn, depth, moves]) =>
  expect(temptingMoves(board(drawn), RULES.daily, depth).map(({ move }) => move)).toEqual(moves),
);

test('a position is the same in any order of its pieces, and another if any of them differs', () => {
  const one = board('m.m.m x@x.f f.g.g');
  const keyWith = (change) => positionKey({ ...one, ...change });
  for (const list of ['mowers', 'strimmers', 'wrecks']) {
    expect(keyWith({ [list]: one[list].toReversed() })).toBe(keyWith({}));
    expect(keyWith({ [list]: [...one[list].slice(1), 300] })).not.toBe(keyWith({}));
  }
  expect(keyWith({ features: { ...one.features, stuck: [0] } })).not.toBe(keyWith({}));
});
