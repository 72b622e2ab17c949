import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBoardCode, parseBoardCode } from '../../src/engine/board-code.ts';
import { board, boards } from '../support/boards.ts';

const CODE = 'm7/8/2r5/8/4@3/8/1x6/7m';
const BOARD = board('m....... ........ ..r..... ........ ....@... ........ .x...... .......m');

test.each([
  CODE,
  CODE.toUpperCase(),
  `  "${CODE}/"  `,
  `“${CODE}”`,
  `||\`${CODE}\`||`,
  `\`\`\`\n${CODE}\n\`\`\``,
  CODE.replaceAll('/', ' / '),
  `\ufeff${CODE.replaceAll('/', '\u200b/\u00a0')}\u200e`,
  'm......./8/..r5/8/4@…/8/.x6/7m',
])('reads %j', (pasted) => {
  expect(parseBoardCode(pasted)).toEqual({ board: BOARD });
});

test('a board need not be square', () => {
  expect(parseBoardCode('f25/26/26/26/26/26/26/25@').board).toMatchObject({
    width: 26,
    height: 8,
    strimmers: [0],
  });
});

test.each([
  ['m7/8/2q5/8/4@3/8/8/8', { cause: 'character', row: 3, character: 'q' }],
  ['m7/8/8/9/4@3/8/8/8', { cause: 'uneven', row: 4, width: 9, expected: 8 }],
  ['m8/8/8/8/4@3/8/8/8', { cause: 'uneven', row: 1, width: 9, expected: 8 }],
  ['m7/8//8/4@3/8/8/8', { cause: 'uneven', row: 3, width: 0, expected: 8 }],
  ['m6/7/7/7/4@2/7/7/7', { cause: 'width', row: 1, width: 7 }],
  ['m7/8/8/0m7/4@3/8/8/8', { cause: 'zero', row: 4 }],
  ['m7/4@3', { cause: 'height', height: 2 }],
  ['m7/@7/8/8/4@3/8/8/8', { cause: 'second-tuft', row: 5 }],
  ['m7/8/8/8/8/8/8/8', { cause: 'no-tuft' }],
  ['@7/8/8/8/8/8/8/8', { cause: 'no-mower' }],
])('names the fault in %s', (code, fault) => {
  expect(parseBoardCode(code)).toEqual({ fault });
});

test('codes round-trip', () => {
  expect(makeBoardCode(BOARD)).toBe(CODE);
  fc.assert(
    fc.property(boards({ min: 8, max: 26, most: 25 }), (dealt) => {
      expect(parseBoardCode(makeBoardCode(dealt))).toEqual({ board: dealt });
    }),
  );
});

test('a garbled code gives a fault, or a board that round-trips', () => {
  fc.assert(
    fc.property(fc.nat(CODE.length), fc.string({ unit: 'binary', maxLength: 3 }), (at, noise) => {
      const read = parseBoardCode(CODE.slice(0, at) + noise + CODE.slice(at + 1));
      if (read.board) expect(parseBoardCode(makeBoardCode(read.board))).toEqual(read);
      else expect(read.fault.cause).toBeTypeOf('string');
    }),
  );
});
