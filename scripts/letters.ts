import { readFileSync } from 'node:fs';
import { FEATURES } from '../commands/features.ts';
import { addDays } from '../src/core/calendar.ts';
import { filesOf, loadLanguages } from '../src/core/ui/catalogue.ts';
import { dayName } from '../src/core/ui/format.ts';

/** Every character that a language's texts and dates can hold, but for emoji and spaces, which are never drawn. */
export function lettersOf(language: string): Set<string> {
  const say = loadLanguages(FEATURES).sayIn(language);
  const year = Array.from({ length: 365 }, (_, day) => dayName(say, addDays('2026-01-01', day)));
  const texts = filesOf(language, FEATURES)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
    .replace(/^#.*/gm, '');
  return new Set(
    [texts, ...year].join('').replace(/[\s\p{Extended_Pictographic}\p{Variation_Selector}]/gu, ''),
  );
}
