import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { readTheme } from '../../core/people/members.ts';
import { buttonType } from '../../core/requests/button.ts';
import { ephemeral } from '../../core/requests/reply.ts';
import { subcommand } from '../../core/requests/subcommand.ts';
import { guideButton } from '../play/index.ts';
import { showHome } from './home.ts';
import { rulesView } from './rules.ts';

const homeButton = buttonType('home', {});

/** The home screen, and the Help button of a board. */
export const helpFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [subcommand({ name: 'help', run: showHome })],
  buttons: [
    homeButton.handle(showHome),
    guideButton.handle(async (request, { mode }) =>
      ephemeral(rulesView(request, await readTheme(request.context, request.actor.id), mode)),
    ),
  ],
  shortcuts: { home: homeButton() },
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
