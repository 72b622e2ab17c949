import { openDay } from '../../core/context.ts';
import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { storeJob } from '../../core/jobs/handlers.ts';
import { takeServerPosts } from '../../core/live/server-posts.ts';
import { loadMember } from '../../core/people/members.ts';
import { amendServer } from '../../core/people/servers.ts';
import { unfinishedAmong } from '../play/index.ts';
import { pastButton } from './buttons.ts';
import { DAILY_BUTTONS, dailyCommand } from './command.ts';
import { forgetOpenings, progressOn } from './progress.ts';
import { DEAL_JOB, isOpenDaily } from './puzzles.ts';
import { FIRST_DAY, PUZZLE, SECRET, SHARES, TRIES } from './records.ts';
import { enterFirstDay } from './results.ts';
import { LIVE_SHARES } from './shares.ts';
import { DAILY_CATEGORY, PUZZLES, SOLUTION } from './standings.ts';
import { offerDaily } from './tries.ts';
import { DAILY_TRY } from './type.ts';

export { dailyButton, pastButton } from './buttons.ts';
export { puzzleOf } from './puzzles.ts';
export { DAILY_TRIES } from './records.ts';

/** One puzzle a day, the same for everyone. */
export const dailyFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [dailyCommand],
  buttons: DAILY_BUTTONS,
  shortcuts: { pastDailies: pastButton() },
  records: [PUZZLE, SECRET, TRIES, SHARES],
  jobs: [storeJob(FIRST_DAY, enterFirstDay), DEAL_JOB],
  live: [LIVE_SHARES],
  gameTypes: [DAILY_TRY],
  standings: [SOLUTION, PUZZLES],
  categories: [DAILY_CATEGORY],
  on: {
    profileErased: forgetOpenings,
    seasonStarted: (tx, server, { key }) => enterFirstDay(tx, { server, season: key, passed: 0 }),
    async reset(tx, server, what) {
      if (what === DAILY_CATEGORY.name) await amendServer(tx, server, () => ({ streak: undefined }));
    },
  },
  unfinished: async (tx, { id }) =>
    unfinishedAmong(tx, [
      (await progressOn(tx, id, openDay(tx))).game,
      (await progressOn(tx, id, tx.today.day)).game,
    ]),
  offer: offerDaily,
  isLiveBoard: (context, _, marks) => isOpenDaily(context, marks),
  gamesInUse: async (tx, { id }) => (await loadMember(tx, id)).dailies.map(({ game }) => game),
  forgetMember: nothingOfItsOwn,
  async eraseServer(tx, server) {
    for (const id of await takeServerPosts(tx, server, LIVE_SHARES.kind)) tx.delete(SHARES, id);
  },
};
