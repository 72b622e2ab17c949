import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { SERVER } from '../../core/people/records.ts';
import { asAdmin } from '../../core/requests/guards.ts';
import { adminBarButton, barCommand, pressToBar, unbarCommand } from './bars.ts';
import { adminAnywhereButton, channelsCommand, pressToAllowAll } from './channels.ts';
import { endGameCommand } from './end-game.ts';
import { adminEraseButton, eraseServerCommand, pressToEraseServer } from './erase-server.ts';
import { adminRemoveButton, pressToRemoveResults, removeResultsCommand } from './remove-results.ts';
import { adminResetButton, pressToReset, resetLeaderboardCommand } from './reset.ts';

/** What admins can confine, end, remove, bar, reset and erase. */
export const moderationFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  adminCommands: [
    channelsCommand,
    endGameCommand,
    removeResultsCommand,
    barCommand,
    unbarCommand,
    resetLeaderboardCommand,
    eraseServerCommand,
  ],
  buttons: [
    adminAnywhereButton.handle(asAdmin(pressToAllowAll)),
    adminRemoveButton.handle(asAdmin(pressToRemoveResults)),
    adminBarButton.handle(asAdmin(pressToBar)),
    adminResetButton.handle(asAdmin(pressToReset)),
    adminEraseButton.handle(asAdmin(pressToEraseServer)),
  ],
  dossier: async (tx, { id, scope }) => ({ isBarred: (await tx.get(SERVER, scope))?.barred?.includes(id) }),
  // A bar outlasts `forget-me`, or that would lift it.
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
