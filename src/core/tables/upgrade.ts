// A server from before there were ratings has no index of them. That is built once, and until then wins are tallied.

import { z } from 'zod';
import { UnreadableRecord } from '../../store/kind.ts';
import { DM, type Tx } from '../context.ts';
import { jobType } from '../jobs/agenda.ts';
import { loadProfile } from '../people/profiles.ts';
import { SERVER } from '../people/records.ts';
import { rosterAfter } from '../people/roster.ts';
import { amendServer } from '../people/servers.ts';
import { Id } from '../shapes.ts';
import { reindex } from './indexes.ts';
import { typeOfStanding } from './standing.ts';
import { tableNamed } from './table.ts';

const PROFILES_A_STEP = 100;

export const RATE = jobType('rate', z.object({ server: Id }), ({ server }) => server);

/** Rates some more profiles, and keeps a job for as long as any are left. */
export async function rateProfiles(tx: Tx, id: string): Promise<void> {
  const server = await tx.get(SERVER, id);
  const members =
    server?.ratedTo === undefined ? [] : await rosterAfter(tx, id, server.ratedTo, PROFILES_A_STEP);
  for (const member of members) {
    const player = { id: member, scope: id };
    // A damaged profile is reported whenever its member plays, and must not hold up the others.
    const profile = await loadProfile(tx, player).catch((error: unknown) => {
      if (!(error instanceof UnreadableRecord)) throw error;
    });
    for (const [name, after] of Object.entries(profile?.standings ?? {}))
      if (typeOfStanding(tx, after).ratingKey)
        await reindex(tx, player, tableNamed(name), server?.resets, { after });
  }
  const ratedTo = members[PROFILES_A_STEP - 1];
  await amendServer(tx, id, () => ({ ratedTo }));
  await (ratedTo === undefined ? RATE.clear(tx, id) : RATE.set(tx, { server: id }));
}

/** Takes the first step at once, which is the only one that most servers need. */
export async function beginRating(tx: Tx, scope: string): Promise<void> {
  if (scope !== DM && (await tx.get(SERVER, scope))?.ratedTo === '') await rateProfiles(tx, scope);
}
