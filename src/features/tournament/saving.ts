import { DAY_MS } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import { forgetMessage, redrawStandingsSoon } from '../../core/live/messages.ts';
import { FORMATS } from './formats/pairing.ts';
import { TOURNAMENT_MS, TOURNAMENTS } from './limits.ts';
import {
  ADVANCE,
  ANNOUNCE,
  type Announcement,
  ARCHIVE,
  PROGRAMME,
  TOURNAMENT,
  type Tournament,
} from './records.ts';
import { callKey, isFinished, postKey } from './tournament.ts';

/** One of a server's own. */
export async function readTournament(tx: Tx, scope: string, id: string): Promise<Tournament | undefined> {
  const tournament = await tx.get(TOURNAMENT, id);
  return tournament?.scope === scope ? tournament : undefined;
}

/** All that a server has, latest first. */
export const tournamentsOf = async (tx: Pick<Tx, 'get' | 'getMany'>, scope: string): Promise<Tournament[]> =>
  (await tx.getMany(TOURNAMENT, (await tx.get(PROGRAMME, scope))?.ids ?? [])).filter(
    (one) => one !== undefined,
  );

/** Saves a tournament, and has its post follow. */
export async function saveTournament(tx: Tx, tournament: Tournament): Promise<void> {
  tx.set(
    TOURNAMENT,
    tournament.id,
    tournament,
    Math.max(tx.now, tournament.startsAt) + TOURNAMENTS.keptDays * DAY_MS,
  );
  await redrawStandingsSoon(tx, postKey(tournament), tournament.postedAt);
}

/** The same after a change from which more may follow: a job sees to that, so that no press waits for it. */
export async function saveAndAdvance(tx: Tx, tournament: Tournament): Promise<void> {
  await saveTournament(tx, tournament);
  await ADVANCE.set(tx, { tournament: tournament.id, scope: tournament.scope });
}

/** Stores a post for sending. The caller saves what it gives. */
export async function announce(
  tx: Tx,
  tournament: Tournament,
  what: Announcement['what'],
  first = 0,
): Promise<Tournament> {
  await ANNOUNCE.set(tx, { tournament: tournament.id, what, first, number: tournament.posts });
  return { ...tournament, posts: tournament.posts + 1, ...(what === 'post' && { postedAt: tx.now }) };
}

/** A thread takes no edit once it is archived, so its last board gets this long to be drawn and looked at. */
const ARCHIVE_AFTER_MS = 5 * 60_000;

/** Has each table's thread archived. */
export async function closeThreads(tx: Tx, { threads }: Tournament): Promise<void> {
  for (const thread of Object.values(threads)) await ARCHIVE.set(tx, { thread }, tx.now + ARCHIVE_AFTER_MS);
}

/** Deletes a tournament. Its posts that are still to be sent find nothing to tell. */
export async function deleteTournament(tx: Tx, tournament: Tournament): Promise<void> {
  tx.delete(TOURNAMENT, tournament.id);
  await ADVANCE.clear(tx, tournament.id);
  forgetMessage(tx, postKey(tournament));
  for (const index of tournament.matches.keys()) forgetMessage(tx, callKey(tournament, index));
}

/** What an admin asks for. */
export type Booking = Pick<
  Tournament,
  'id' | 'scope' | 'channel' | 'locale' | 'name' | 'format' | 'stepMs' | 'startsAt' | 'repeatsFrom'
>;

/** Lists a new tournament, in place of the oldest finished one if need be. The caller saves it. */
export async function bookTournament(tx: Tx, booking: Booking): Promise<Tournament> {
  const others = await tournamentsOf(tx, booking.scope);
  const oldest = others.length < TOURNAMENTS.kept ? undefined : others.findLast(isFinished);
  if (oldest) await deleteTournament(tx, oldest);
  const ids = [booking, ...others.filter((one) => one !== oldest)].map(({ id }) => id);
  tx.set(PROGRAMME, booking.scope, { ...(await tx.get(PROGRAMME, booking.scope)), ids });
  const isImminent = FORMATS[booking.format].isNight && booking.startsAt - tx.now <= TOURNAMENT_MS.checkIn;
  return {
    ...booking,
    stage: isImminent ? 'check-in' : 'sign-up',
    since: tx.now,
    entrants: [],
    rounds: 0,
    matches: [],
    threads: {},
    posts: 0,
    postedAt: tx.now,
    reposts: 0,
  };
}
