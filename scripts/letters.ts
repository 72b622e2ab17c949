import { readFileSync } from 'node:fs';
import { addDays } from '../src/games/calendar.ts';
import { loadLanguages } from '../src/views/catalogue.ts';
import { dayName } from '../src/views/format.ts';

/** Every character that a language's texts and dates can hold, but for emoji and spaces, which are never drawn. */
export function lettersOf(language: string): Set<string> {
  const say = loadLanguages().sayIn(language);
  const year = Array.from({ length: 365 }, (_, day) => dayName(say, addDays('2026-01-01', day)));
  const texts = readFileSync(`assets/locales/${language}.ftl`, 'utf8').replace(/^#.*/gm, '');
  return new Set(
    [texts, ...year].join('').replace(/[\s\p{Extended_Pictographic}\p{Variation_Selector}]/gu, ''),
  );
}
