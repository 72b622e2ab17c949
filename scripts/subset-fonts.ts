// Cuts the shipped fonts from the full ones, with fonttools' `pyftsubset`. See docs/languages.md.

import { execFileSync } from 'node:child_process';
import { FEATURES } from '../commands/features.ts';
import { loadLanguages } from '../src/core/ui/catalogue.ts';
import { CJK, FONTS } from '../src/render/font.ts';
import { lettersOf } from './letters.ts';

/** Whole alphabets, so that another European language needs no new font. */
const EUROPEAN = 'U+20-7E,U+A0-17F,U+218-21B,U+2BC,U+400-45F,U+490-491,U+2010-2027,U+2039-203A,U+2116';

const [rubik, noto] = process.argv.slice(2);
if (!rubik || !noto) throw new Error('Give the paths of Rubik-Bold.ttf and NotoSansCJK-Bold.ttc');

const cut = (source: string, file: string, ...options: string[]): void => {
  execFileSync(
    'pyftsubset',
    [
      source,
      `--output-file=assets/fonts/${file}`,
      '--flavor=woff2',
      '--no-hinting',
      '--name-IDs=*',
      ...options,
    ],
    { stdio: 'inherit' },
  );
};

const letters = loadLanguages(FEATURES)
  .names.flatMap((name) => [...lettersOf(name)])
  .filter((letter) => CJK.test(letter));
cut(rubik, FONTS.latin, `--unicodes=${EUROPEAN}`);
cut(noto, FONTS.cjk, '--font-number=0', '--layout-features=', `--text=${[...new Set(letters)].join('')}`);
