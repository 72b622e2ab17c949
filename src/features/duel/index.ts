import type { Feature } from '../../core/feature.ts';
import { allTime } from '../../core/tables/table.ts';
import { WATCH_CLOCK } from './clock.ts';
import { DUEL_BUTTONS, duelCommand, LIVE_DUEL, unfinishedDuel } from './command.ts';
import { duelsInDossier } from './loading.ts';
import { callOffDuel, leaveDuel } from './match.ts';
import { offerDuel } from './offer.ts';
import { forgetMeetings } from './opponents.ts';
import { DUEL, OPEN_DUEL, OPPONENTS, RIVALRY } from './records.ts';
import { withdrawFromDuel } from './saving.ts';
import { DUEL_CATEGORY, SKILL } from './standings.ts';

export { clockOption, duelReply } from './command.ts';
export type { DuelShown } from './duel.ts';
export { engagementOf, holdDuel } from './events.ts';
export { CLOCKS } from './limits.ts';
export { readDuel, showDuel } from './loading.ts';
export { callOffDuel, leaveDuel } from './match.ts';
export { score } from './names.ts';
export { duelRatingOf } from './rating.ts';
export type { Duel } from './records.ts';
export { bringControl, inDuel } from './refusals.ts';
export { both, other, type Pair, roundsWon, type Side } from './rules.ts';
export { clockText } from './views.ts';

/** Two tufts on one lawn, who step at the same time. */
export const duelFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [duelCommand],
  buttons: DUEL_BUTTONS,
  records: [DUEL, RIVALRY, OPPONENTS, OPEN_DUEL],
  countsAsGame: [DUEL],
  jobs: [WATCH_CLOCK],
  live: [LIVE_DUEL],
  standings: [SKILL],
  categories: [DUEL_CATEGORY],
  on: {
    async profileErased(tx, player, { duels = [] }) {
      for (const duel of duels) await withdrawFromDuel(tx, player.id, duel);
      await forgetMeetings(tx, player);
    },
    async tablesLeft(tx, player, goes) {
      if (goes(allTime('duel'))) await forgetMeetings(tx, player);
    },
    async disqualified(tx, player, how) {
      if (how === 'barred') await callOffDuel(tx, player);
    },
  },
  unfinished: unfinishedDuel,
  offer: offerDuel,
  dossier: duelsInDossier,
  // The opponent gets what a resignation would give them.
  forgetMember: leaveDuel,
  eraseServer: async (tx, server) => tx.delete(OPEN_DUEL, server),
};
