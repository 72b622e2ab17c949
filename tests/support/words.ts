import { readFileSync } from 'node:fs';
import { FEATURES } from '../../commands/features.ts';
import { filesOf, loadCatalogue, loadLanguages } from '../../src/core/ui/catalogue.ts';

export const say = loadCatalogue(filesOf('en', FEATURES), 'en-GB');

/** The day on which a test's world begins. Whether it has a comma depends on Node's version. */
export const WEDNESDAY = new Date('2026-12-23').toLocaleDateString('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

export const languages = loadLanguages(FEATURES);

/** All of a language's files as one text. */
export const sourceOf = (language) =>
  filesOf(language, FEATURES)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
