import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { privateOnly } from '../../core/requests/guards.ts';
import { forgetMeButton, forgetMeCommand, pressToForget } from './forget-me.ts';
import { languageButton, languageCommand, pressOnLanguage } from './language.ts';
import { pressOnTheme, themeButton, themeCommand } from './theme.ts';

/** What a member chooses for themselves, and the language of a server. */
export const preferencesFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [themeCommand, languageCommand('own'), forgetMeCommand],
  adminCommands: [languageCommand('shared')],
  buttons: [
    themeButton.handle(privateOnly(pressOnTheme)),
    languageButton.handle(privateOnly(pressOnLanguage)),
    forgetMeButton.handle(privateOnly(pressToForget)),
  ],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
