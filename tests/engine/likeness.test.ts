import { expect, test } from 'vitest';
import { marksOfLive, marksOfMade } from '../../src/engine/likeness.ts';
import { RULES } from '../../src/engine/modes.ts';
import { runToEnd } from '../../src/engine/solver.ts';
import { replay } from '../../src/engine/step.ts';
import { board, game, picture } from '../support/boards.ts';

const live = (drawn) => runToEnd(marksOfLive([board(drawn)], RULES.daily));
const made = (drawn) => runToEnd(marksOfMade(board(drawn), RULES.daily));
const isLike = (typed, played) => made(typed).some((mark) => live(played).includes(mark));

const rowsOf = (drawn) => drawn.split(' ').map((row) => [...row]);
const drawnFrom = (rows) => rows.map((row) => row.join('')).join(' ');
const mirrored = (drawn) => drawnFrom(rowsOf(drawn).map((row) => row.toReversed()));
const upturned = (drawn) => drawnFrom(rowsOf(drawn).toReversed());
const swapped = (drawn) =>
  drawnFrom(rowsOf(drawn)[0].map((_, column) => rowsOf(drawn).map((row) => row[column])));
const padded = (drawn) => drawnFrom([['.'], ...rowsOf(drawn).map((row) => ['.', '.', ...row])]);
const after = (drawn, ...moves) => picture(replay(game(drawn, 'daily'), moves).at(-1).state.board);

const THREE = 'm...... ......m ....... ...@... ....... .r..... ....m..';
const TWO = 'm..r.@. ....... ....... .m.....';
const FAR = 'm........ ........m ......... ......... ....@.... ......... ......... ......... ....m....';
const ROCKY = 'rr.r... r...@.. ..r.... ......m';

test.for([mirrored, upturned, swapped, padded])('a board is known when it is %o', (change) => {
  expect(made(THREE)).toEqual(expect.arrayContaining(made(change(THREE))));
  expect(isLike(change(THREE), THREE)).toBe(true);
  expect(isLike(change(swapped(TWO)), TWO)).toBe(true);
});

test.for([
  ['three mowers among other rocks', THREE.replace('r', '.'), THREE, true],
  ['a strimmer for a mower', THREE.replace('m', 'f'), THREE, true],
  ['a mower moved', THREE.replace('m.', '.m').replace('....m..', 'm......'), THREE, false],
  ['two mowers among other rocks', TWO.replace('.r', 'r.'), TWO, true],
  ['one of two mowers moved', TWO.replace('.m.....', '......m'), TWO, false],
  ['two more mowers that crash at once', `${THREE} ....... ..m.m..`, THREE, true],
  ['two mowers, and a wreck for a rock', TWO.replace('r', 'x'), TWO, true],
  ['a later position', after(THREE, 'wait'), THREE, true],
  ['five rocks among other mowers', ROCKY.replace('......m', 'm.....m'), ROCKY, true],
  ['five rocks, one spelt as a wreck', ROCKY.replace('......m', 'm.....m').replace('r', 'x'), ROCKY, true],
  ['five rocks and a wreck besides', ROCKY.replace('......m', 'm..x..m'), ROCKY, true],
  ['only four rocks', 'rr.r... r...@.. ....... m.....m', 'rr.r... r...@.. ....... ......m', false],
  [
    'a board that leads to five mowers',
    'm.m.m.m.m ......... ......... ......... ....@....',
    '.m.mmm.m. ......... ......... ....@....',
    true,
  ],
  ['a board that leads to only three', FAR, after(FAR, 'wait', 'wait'), false],
])('%s', ([, typed, played, like]) => expect(isLike(typed, played)).toBe(like));

test('marks keep the text under which embargoes are stored', () => {
  expect(live('@r.m')).toEqual(['0/192/64', '0/128/64']);
  expect(made('@r.m')).toEqual(['0/192/64']);
});

test('of a large game, only the nearest positions are marked', () => {
  const wide = Array.from({ length: 20 }, (_, row) =>
    '.'.repeat(20).replace(/(?<=^.{9})./, row === 9 ? '@' : '.'),
  );
  const marks = live(['m.................mr', ...wide, 'mr...............r.m'].join(' '));
  expect(marks.length).toBeGreaterThan(100);
  expect(marks.length).toBeLessThan(610);
});
