import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { storeJob, WHERE_HEARD } from '../../core/jobs/handlers.ts';
import { DUEL_BUTTONS, duelCommand, LIVE_DUEL, unfinishedDuel } from './command.ts';
import { duelsInDossier } from './loading.ts';
import { callOffDuel, leaveDuel, watchClock } from './match.ts';
import { CLOCK, DUEL, RIVALRY } from './records.ts';
import { withdrawFromDuel } from './saving.ts';
import { DUEL_CATEGORY, SKILL } from './standings.ts';

/** Two tufts on one lawn, who step at the same time. */
export const duelFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [duelCommand],
  buttons: DUEL_BUTTONS,
  records: [DUEL, RIVALRY],
  countsAsGame: [DUEL],
  jobs: [storeJob(CLOCK, (tx, { duel }) => watchClock(tx, duel), WHERE_HEARD)],
  live: [LIVE_DUEL],
  standings: [SKILL],
  categories: [DUEL_CATEGORY],
  on: {
    async profileErased(tx, { id }, { duels = [] }) {
      for (const duel of duels) await withdrawFromDuel(tx, id, duel);
    },
    async disqualified(tx, player, how) {
      if (how === 'barred') await callOffDuel(tx, player);
    },
  },
  unfinished: unfinishedDuel,
  dossier: duelsInDossier,
  // The opponent gets what a resignation would give them.
  forgetMember: leaveDuel,
  eraseServer: nothingOfItsOwn,
};
