import { subtext } from 'discord.js';
import type { ButtonOf } from './button-id.ts';
import type { Languages, Say } from './catalogue.ts';
import { lines } from './format.ts';
import { inRows, menu, type View } from './view.ts';

/** Discord's limit. */
const OPTIONS_A_MENU = 25;

/** Every language under its own name, and the way back to Discord's choice. */
export function languageView(
  say: Say,
  languages: Languages,
  whose: ButtonOf<'language'>['whose'],
  chosen: string | undefined,
): View {
  const options = [undefined, ...languages.names].map((language) => ({
    label: language ? languages.sayIn(language)('language-name') : say(`language.${whose}-default`),
    button: { kind: 'language', whose, language } as const,
    isChosen: language === chosen,
  }));
  return {
    text: lines(say(`language.${whose}`), subtext(say('language.credit'))),
    rows: inRows(options, OPTIONS_A_MENU).map((some, index) => [
      menu(`language-${index}`, say('language.menu'), some),
    ]),
  };
}
