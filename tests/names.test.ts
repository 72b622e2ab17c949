import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { DRAWN, drawnName, nameAmong, oneLine } from '../src/core/ui/names.ts';
import { FONTS } from '../src/render/font.ts';
import { ROOT } from './support/process.ts';

test.for([
  ['Persian', 'علی\u200cرضا'],
  ["Scotland's flag", '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
  ['a family', '👩\u200d👩\u200d👧'],
  ['Burmese', 'ကျော်'],
  ['a long name', 'Maximiliane von Hohenberg-Lindt'],
])('%s is kept whole', ([, name]) => {
  expect(oneLine(name)).toBe(name);
  expect(nameAmong({ member: '1', name }).replace(/[\\\u200e]/g, '')).toBe(name);
});

test.for(['\u3164', '\u115f\u1160', '\u2800 \uffa0', '\u200c\u200d', '\u0301', '\u202e', undefined])(
  'a name of %j, in which nothing can be seen, gives way to a mention',
  (name) => expect(nameAmong({ member: '1', name })).toBe('<@1>'),
);

test('members who look the same are told apart, and no others', () => {
  const rows = [
    ['51234', 'Sam'],
    ['56789', 'Sam\u200d'],
    ['50000', 'Samuel'],
  ].map(([member, name]) => ({ member, name }));
  expect(rows.map((row) => nameAmong(row, rows))).toEqual(['Sam (…1234)', 'Sam\u200d (…6789)', 'Samuel']);
});

test.for([
  ['🌱 Zoë', 'Zoë'],
  ['Maximiliane Berg', 'Maximili… Berg'],
  ['Ｗｉｄｅ', 'Wide'],
  ['芝生', undefined],
  ['🌱', undefined],
])('%s is drawn as %s', ([name, drawn]) => expect(drawnName(name)).toBe(drawn));

test('the font has every letter that a drawn name may hold', () => {
  const font = create(readFileSync(`${ROOT}assets/fonts/${FONTS.latin}`));
  const letters = Array.from({ length: 0x500 }, (_, code) => String.fromCodePoint(code)).filter((one) =>
    DRAWN.test(one),
  );
  expect([...letters, '…'].filter((one) => !font.hasGlyphForCodePoint(one.codePointAt(0)))).toEqual([]);
});
