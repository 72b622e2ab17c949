import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { buttonType } from '../../core/requests/button.ts';
import { subcommand } from '../../core/requests/subcommand.ts';
import { guideButton } from '../play/index.ts';
import { showHome } from './home.ts';
import { showRules } from './rules.ts';

export { showRules } from './rules.ts';

const homeButton = buttonType('home', {});

/** The home screen, and the Help button of a board. */
export const helpFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [subcommand({ name: 'help', run: showHome })],
  buttons: [homeButton.handle(showHome), guideButton.handle((request, { mode }) => showRules(request, mode))],
  shortcuts: { home: homeButton() },
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
