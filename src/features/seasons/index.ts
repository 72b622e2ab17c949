import type { Feature } from '../../core/feature.ts';
import { discordJob, storeJob } from '../../core/jobs/handlers.ts';
import { SERVER } from '../../core/people/records.ts';
import { isRemoved } from '../../core/people/servers.ts';
import { asAdmin } from '../../core/requests/guards.ts';
import { adminSeasonButton, adminStopButton, adminStopSureButton } from './buttons.ts';
import { crown, crownAgain, crownIfBack, moveRole, setChampion, uncrown } from './champion.ts';
import { championCommand } from './commands/champion.ts';
import { postsCommand } from './commands/posts.ts';
import { pressToEndSeason, seasonCommand } from './commands/season.ts';
import { askToStop, pressToStop, settingsCommand } from './commands/settings.ts';
import { sendPost } from './posts.ts';
import { CROWN, POST, ROLE, ROLLOVER } from './records.ts';
import { rollOver, rollOverInSilence, scheduleRollover } from './rollover.ts';

export { crownAgain } from './champion.ts';
export { readChoices } from './choices.ts';
export { postFaultText, roleFaultText } from './views/faults.ts';

/** What a server's admins have the bot do by itself: seasons, scheduled posts and the champion's role. */
export const seasonsFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  adminCommands: [settingsCommand, seasonCommand, postsCommand, championCommand],
  buttons: [
    adminStopButton.handle(asAdmin(askToStop)),
    adminStopSureButton.handle(asAdmin(pressToStop)),
    adminSeasonButton.handle(asAdmin(pressToEndSeason)),
  ],
  jobs: [
    storeJob(ROLLOVER, rollOver, { afterRestore: rollOverInSilence }),
    storeJob(CROWN, (tx, { server }) => crown(tx, server, 'or-nobody')),
    discordJob(POST, sendPost, { afterRestore: async () => 1 }),
    discordJob(ROLE, moveRole),
  ],
  on: {
    visit: crownIfBack,
    disqualified: uncrown,
    unbarred: (tx, { scope }) => crownAgain(tx, scope),
    async reset(tx, server) {
      await crownAgain(tx, server);
      await scheduleRollover(tx, server);
    },
    async presence(tx, server, isBack) {
      await scheduleRollover(tx, server);
      if (isBack) await crownAgain(tx, server);
    },
  },
  dossier: async (tx, { id, scope }) => ({
    isChampion: (await tx.get(SERVER, scope))?.champion?.holders.includes(id),
  }),
  forgetMember: uncrown,
  async eraseServer(tx, server) {
    // The roles of a server that has removed the bot are out of reach.
    if (!(await isRemoved(tx, server))) await setChampion(tx, server, undefined);
  },
};
