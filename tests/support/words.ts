import { loadCatalogue, loadLanguages } from '../../src/views/catalogue.ts';

export const say = loadCatalogue('en', 'en-GB');

/** The day on which a test's world begins. Whether it has a comma depends on Node's version. */
export const WEDNESDAY = new Date('2026-12-23').toLocaleDateString('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

export const languages = loadLanguages();
