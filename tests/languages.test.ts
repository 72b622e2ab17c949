import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Locale } from 'discord.js';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { lettersOf } from '../scripts/letters.ts';
import { CJK, FONTS } from '../src/render/font.ts';
import { catalogueFaults } from './support/catalogue-faults.ts';
import { ROOT } from './support/process.ts';
import { languages, sourceOf } from './support/words.ts';

test('there are twelve languages, each of them one that Discord has', () => {
  expect(languages.names).toEqual(
    expect.arrayContaining('en de es fr it pl pt-BR ru tr uk ja ko'.split(' ')),
  );
  const reached = new Set(Object.values(Locale).map((locale) => languages.sayIn(locale)('language-name')));
  expect(reached.size).toBe(languages.names.length);
});

test.for(languages.names)(
  '%s has every text, with the same variables and its own plural forms, and none too long',
  (language) => {
    expect(catalogueFaults(language, sourceOf(language), sourceOf('en'))).toEqual([]);
  },
);

test('that check finds each kind of fault', () => {
  const english = 'a = { $n ->\n  [one] x\n *[other] y\n}\nb = { $who } `code`\nc = x\nbutton =\n  .d = x\n';
  const polish = `a = { $n ->\n  [one] x\n *[other] y\n}\nb = { $kto } \`kod\`\nbutton =\n  .d = ${'x'.repeat(29)}\ne = x\n?`;
  expect(
    catalogueFaults('pl', polish, english).map((fault) => fault.split(' ').slice(0, 4).join(' ')),
  ).toEqual([
    'cannot be parsed: ?',
    'c is missing',
    'a needs the plural',
    'b has the variables',
    'b has the code',
    'button.d is 29 long,',
    'e is not in',
  ]);
});

test.for(languages.names)('every letter of %s has a glyph in a shipped font', (language) => {
  const [latin, cjk] = [FONTS.latin, FONTS.cjk].map((file) =>
    create(readFileSync(join(ROOT, 'assets/fonts', file))),
  );
  const lacking = [...lettersOf(language)].filter(
    (letter) => !(CJK.test(letter) ? cjk : latin).hasGlyphForCodePoint(letter.codePointAt(0)),
  );
  expect(lacking).toEqual([]);
});
