// What a tournament says unasked. Each post is written from the record when it is sent.

import { isDeepStrictEqual } from 'node:util';
import { type Tx, transact } from '../../core/context.ts';
import type { JobContext } from '../../core/jobs/handlers.ts';
import { type MessageRef, noteMessage } from '../../core/live/messages.ts';
import { postView } from '../../core/live/posting.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted } from '../../core/ui/format.ts';
import type { View } from '../../core/ui/view.ts';
import type { Obstacle, Once } from '../../discord/app.ts';
import { close } from './ending.ts';
import { FORMATS } from './formats/pairing.ts';
import { TOURNAMENT_MS } from './limits.ts';
import { PINGS_A_MESSAGE } from './progress.ts';
import {
  ADVANCE,
  type Announcement,
  type Call,
  type CallTask,
  TOURNAMENT,
  type Tournament,
} from './records.ts';
import { saveTournament } from './saving.ts';
import { callKey, isAwaited, isFinished, postKey, withMatch } from './tournament.ts';
import { callView, checkInView, endingView } from './views/messages.ts';
import { tournamentView } from './views/post.ts';

/** Notes what came of a post. Without its channel a tournament cannot go on. */
async function noteOutcome(tx: Tx, tournament: Tournament, posted: MessageRef | Obstacle): Promise<void> {
  if (posted === 'gone' && !isFinished(tournament))
    return saveTournament(tx, await close(tx, tournament, 'cancelled'));
  await saveTournament(tx, { ...tournament, isMuted: posted === 'forbidden' || undefined });
}

const change = (
  { context }: JobContext,
  id: string,
  work: (tx: Tx, tournament: Tournament) => Promise<void>,
): Promise<void> =>
  transact(context, async (tx) => {
    const tournament = await tx.get(TOURNAMENT, id);
    if (tournament) await work(tx, tournament);
  });

const look = ({ context }: JobContext, id: string): Promise<Tournament | undefined> =>
  context.store.glance((records) => records.get(TOURNAMENT, id));

function viewOf(say: Translate, tournament: Tournament, { what, first }: Announcement): View | undefined {
  if (what === 'post') return tournamentView(say, tournament);
  if (what === 'ending') return isFinished(tournament) ? endingView(say, tournament) : undefined;
  const awaited = tournament.entrants
    .slice(first, first + PINGS_A_MESSAGE)
    .flatMap(({ id, isCheckedIn }) => (isCheckedIn ? [] : (id ?? [])));
  return tournament.stage === 'check-in' && awaited.length > 0
    ? checkInView(say, tournament, awaited)
    : undefined;
}

/** Posts in a tournament's channel, if there is still something to say. */
export async function sendAnnouncement(jobs: JobContext, task: Announcement, once: Once): Promise<void> {
  const shown = await look(jobs, task.tournament);
  const view = shown && viewOf(jobs.languages.sayIn(shown.locale), shown, task);
  // A post that has been redrawn has lost the mark by which another try would find it.
  if (!shown || !view || shown.arrived === task.number) return;
  const posted = await postView(jobs, shown, () => view, once);
  if (typeof posted === 'string') jobs.log.info({ obstacle: posted }, "Discord refused a tournament's post");
  await change(jobs, shown.id, async (tx, tournament) => {
    const isLive = task.what === 'post' && typeof posted !== 'string';
    if (isLive) await noteMessage(tx, postKey(tournament), posted, false);
    await noteOutcome(tx, isLive ? { ...tournament, arrived: task.number } : tournament, posted);
  });
}

/** Makes a table's thread. Once Discord has refused one, no other is asked for. */
async function newThread(
  jobs: JobContext,
  { id, channel, locale, name, lacksThreads }: Tournament,
  table: number,
): Promise<string | undefined> {
  if (lacksThreads) return undefined;
  const title = dotted(jobs.languages.sayIn(locale)('tournament.table', { table }), name);
  const made = await jobs.outbound.openThread(channel, title);
  const thread = typeof made === 'string' ? undefined : made.id;
  await change(jobs, id, (tx, tournament) =>
    saveTournament(
      tx,
      thread
        ? { ...tournament, threads: { ...tournament.threads, [table]: thread } }
        : { ...tournament, lacksThreads: true },
    ),
  );
  return thread;
}

/** Posts a match's call in its table's thread, in a new one if that is gone, or else in the channel. */
export async function sendCall(
  jobs: JobContext,
  { tournament: id, match: index, number }: CallTask,
  once: Once,
): Promise<void> {
  const current = (tournament: Tournament | undefined): Call | undefined => {
    const match = tournament?.stage === 'running' ? tournament.matches[index] : undefined;
    return match && isAwaited(match) && match.call.number === number ? match.call : undefined;
  };
  const before = await look(jobs, id);
  const call = current(before);
  // A press on it has shown that an earlier try got through, and has taken its mark off.
  if (!before || !call || (call.at && once.firstTriedAt !== undefined)) return;
  const isBrief = FORMATS[before.format].isNight && !call.isPatient;
  const due = isBrief ? jobs.context.clock() + TOURNAMENT_MS.ready : call.due;
  const shown = { tournament: withMatch(before, index, { call: { ...call, due } }), index };
  const postIn = async (channel: string | undefined): Promise<MessageRef | Obstacle> =>
    channel
      ? postView(jobs, { channel, locale: before.locale }, (say) => callView(say, shown), once)
      : 'gone';

  let posted = await postIn(before.threads[call.table]);
  if (posted === 'gone') posted = await postIn(await newThread(jobs, before, call.table));
  if (typeof posted === 'string') posted = await postIn(before.channel);
  if (typeof posted === 'string') jobs.log.info({ obstacle: posted }, "Discord refused a match's call");

  await change(jobs, id, async (tx, tournament) => {
    const latest = current(tournament);
    if (!latest || typeof posted === 'string') return noteOutcome(tx, tournament, posted);
    const at = { channel: posted.channel, message: posted.id };
    const called = withMatch(tournament, index, { call: { ...latest, at, since: tx.now, due } });
    await noteMessage(
      tx,
      callKey(called, index),
      posted,
      !isDeepStrictEqual(latest.ready, call.ready) || once.firstTriedAt !== undefined,
    );
    await noteOutcome(tx, called, posted);
    if (((await ADVANCE.get(tx, id))?.due ?? Number.POSITIVE_INFINITY) > due)
      await ADVANCE.set(tx, { tournament: id, scope: called.scope }, due);
  });
}
