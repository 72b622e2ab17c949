import { transact } from '../../core/context.ts';
import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { discordJob, storeJob, WHERE_HEARD } from '../../core/jobs/handlers.ts';
import { takeServerPosts } from '../../core/live/server-posts.ts';
import { unfinishedAmong } from '../play/index.ts';
import { offerChallengeButton } from './buttons.ts';
import { CHALLENGE_BUTTONS, challengeCommand, endableChallenge, LIVE_CHALLENGE } from './command.ts';
import { closeChallenge, loadChallenge, watchDeadline } from './deadline.ts';
import { CHALLENGE_CATEGORY, honour, postPodium } from './podium.ts';
import { CHALLENGE, DEADLINE, EMBARGO, ENTRY, HONOUR, PODIUM, RUNNING } from './records.ts';
import { BOARDS_WON, entryOf, redrawStandings } from './standings.ts';
import { CHALLENGE_TRY } from './type.ts';

export { postChallenge } from './command.ts';
export { CHALLENGE_OPTIONS } from './records.ts';

/** The same hidden boards for everyone in a channel, until a deadline. */
export const challengeFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [challengeCommand],
  buttons: CHALLENGE_BUTTONS,
  shortcuts: { challenge: offerChallengeButton() },
  records: [CHALLENGE, RUNNING, ENTRY, EMBARGO],
  jobs: [
    storeJob(DEADLINE, watchDeadline, WHERE_HEARD),
    storeJob(HONOUR, honour),
    discordJob(PODIUM, postPodium, { afterRestore: async () => 1 }),
  ],
  live: [LIVE_CHALLENGE],
  gameTypes: [CHALLENGE_TRY],
  standings: [BOARDS_WON],
  categories: [CHALLENGE_CATEGORY],
  on: { tableChanged: redrawStandings },
  async unfinished(tx, { id, channel }) {
    const running = await tx.get(RUNNING, channel);
    return running ? unfinishedAmong(tx, (await entryOf(tx, running, id)).slice(-1)) : [];
  },
  endable: endableChallenge,
  isLiveBoard: async (context, _, marks) =>
    (await transact(context, (tx) => tx.getMany(EMBARGO, marks))).some(Boolean),
  forgetMember: nothingOfItsOwn,
  async eraseServer(tx, server) {
    for (const id of await takeServerPosts(tx, server, LIVE_CHALLENGE.kind)) {
      const challenge = await loadChallenge(tx, id);
      if (challenge && challenge.endsAt > tx.now) await closeChallenge(tx, challenge);
      tx.delete(CHALLENGE, id);
      for (const job of [HONOUR, PODIUM]) await job.clear(tx, id);
    }
  },
};
