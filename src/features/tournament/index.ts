import type { Feature } from '../../core/feature.ts';
import { discordJob } from '../../core/jobs/handlers.ts';
import { HONOURS } from '../leaderboards/index.ts';
import { holdCommand, MANAGE_BUTTONS } from './admin-command.ts';
import { tournamentButton } from './buttons.ts';
import { noteDuel } from './calls.ts';
import {
  LIVE_CALL,
  LIVE_TOURNAMENT,
  offerTournament,
  TOURNAMENT_BUTTONS,
  tournamentCommand,
} from './command.ts';
import { disqualify, forgetEntrant, tournamentsInDossier } from './entering.ts';
import { sendAnnouncement, sendCall } from './posts.ts';
import { ADVANCE_JOB } from './progress.ts';
import { ANNOUNCE, ARCHIVE, CALL, PROGRAMME, TOURNAMENT } from './records.ts';
import { closeThreads, deleteTournament, tournamentsOf } from './saving.ts';
import { isFinished } from './tournament.ts';

const skipped = { afterRestore: async () => 1 };

/** Knockouts, Swiss nights and leagues of duels, which run themselves. */
export const tournamentFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [tournamentCommand],
  adminCommands: [holdCommand],
  buttons: [...TOURNAMENT_BUTTONS, ...MANAGE_BUTTONS],
  records: [TOURNAMENT, PROGRAMME],
  jobs: [
    ADVANCE_JOB,
    discordJob(CALL, sendCall, skipped),
    discordJob(ANNOUNCE, sendAnnouncement, skipped),
    discordJob(ARCHIVE, async ({ outbound, log }, { thread }) => {
      const obstacle = await outbound.archiveThread(thread);
      if (obstacle) log.info({ obstacle }, "A table's thread could not be archived");
    }),
  ],
  live: [LIVE_TOURNAMENT, LIVE_CALL],
  categories: [
    {
      name: 'tournament',
      position: 65,
      standings: HONOURS,
      periods: ['all', 'season'],
      play: tournamentButton({ what: 'show' }),
      needsOpponent: true,
    },
  ],
  on: { duelEnded: noteDuel, disqualified: disqualify },
  async champions(tx, server) {
    const champion = (await tx.get(PROGRAMME, server))?.champion;
    return champion ? [champion.member] : [];
  },
  offer: offerTournament,
  dossier: tournamentsInDossier,
  forgetMember: forgetEntrant,
  async eraseServer(tx, server) {
    for (const tournament of await tournamentsOf(tx, server)) {
      if (!isFinished(tournament)) await closeThreads(tx, tournament);
      await deleteTournament(tx, tournament);
    }
    tx.delete(PROGRAMME, server);
  },
};
