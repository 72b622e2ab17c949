// A server from before there were ratings has no index of them. That is built once, and until then wins are tallied.

import { UnreadableRecord } from '../../store/kind.ts';
import type { Transaction } from '../../store/transaction.ts';
import { setJob } from '../jobs.ts';
import { DM } from '../model.ts';
import { rosterAfter } from '../people/roster.ts';
import { loadSeat } from '../people/seats.ts';
import { amendServer } from '../people/servers.ts';
import { SERVER } from '../records.ts';
import { reindex } from './indexes.ts';
import { tableNamed } from './table.ts';

const SEATS_A_STEP = 100;

/** Rates some more seats, and keeps a job for as long as any are left. */
export async function rateSeats(tx: Transaction, id: string): Promise<void> {
  const server = await tx.get(SERVER, id);
  const members =
    server?.ratedTo === undefined ? [] : await rosterAfter(tx, id, server.ratedTo, SEATS_A_STEP);
  for (const member of members) {
    const player = { id: member, place: id };
    // A damaged seat is reported whenever its member plays, and must not hold up the others.
    const seat = await loadSeat(tx, player).catch((error: unknown) => {
      if (!(error instanceof UnreadableRecord)) throw error;
    });
    for (const [name, after] of Object.entries(seat?.standings ?? {}))
      if (after.kind === 'wins') await reindex(tx, player, tableNamed(name), server?.epochs, { after });
  }
  const ratedTo = members[SEATS_A_STEP - 1];
  await amendServer(tx, id, () => ({ ratedTo }));
  await setJob(
    tx,
    `rate:${id}`,
    ratedTo === undefined ? undefined : { due: tx.now, task: { kind: 'rate', server: id } },
  );
}

/** Takes the first step at once, which is the only one that most servers need. */
export async function beginRating(tx: Transaction, place: string): Promise<void> {
  if (place !== DM && (await tx.get(SERVER, place))?.ratedTo === '') await rateSeats(tx, place);
}
