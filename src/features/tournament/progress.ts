// All that happens in a tournament with nobody pressing. One job does it, and sets itself for the next deadline.

import type { Tx } from '../../core/context.ts';
import { postponed } from '../../core/downtime/deadlines.ts';
import { doJob, type JobHandler, longJob, WHERE_HEARD } from '../../core/jobs/handlers.ts';
import { liveMessageOf, redrawSoon, STANDINGS_MS } from '../../core/live/messages.ts';
import { redraw } from '../../core/live/redraw.ts';
import { PROFILE } from '../../core/people/records.ts';
import { profileId } from '../../core/people/roster.ts';
import { isRemoved } from '../../core/people/servers.ts';
import { keyOf } from '../../store/transaction.ts';
import { duelRatingOf } from '../duel/index.ts';
import { callPaired, judgeCall } from './calls.ts';
import { close, finish } from './ending.ts';
import { FORMATS, paired } from './formats/pairing.ts';
import { MAX_RETRIES, TOURNAMENT_MS } from './limits.ts';
import { ADVANCE, type Entrant, TOURNAMENT, type Tournament } from './records.ts';
import { announce, saveTournament } from './saving.ts';
import { callKey, isAwaited, isFinished, isUpcoming, postKey } from './tournament.ts';

/** As many as one message can ping. */
export const PINGS_A_MESSAGE = 100;

/** One that opens late still gives everyone their time. */
async function openCheckIn(tx: Tx, before: Tournament): Promise<Tournament> {
  const isLate = before.startsAt - tx.now < TOURNAMENT_MS.checkIn / 2;
  let tournament: Tournament = {
    ...before,
    stage: 'check-in',
    since: tx.now,
    startsAt: isLate ? tx.now + TOURNAMENT_MS.checkIn : before.startsAt,
  };
  for (let first = 0; first < before.entrants.length; first += PINGS_A_MESSAGE)
    tournament = await announce(tx, tournament, 'check-in', first);
  return tournament;
}

/** Seeds those who are there by their ratings. A post that is too old to be edited often is made anew. */
export async function startWith(
  tx: Tx,
  before: Tournament,
  players: readonly Entrant[],
): Promise<Tournament> {
  const { scope, postedAt } = before;
  const format = FORMATS[before.format];
  if (players.length < format.players.min) return close(tx, before, 'too-few');
  await tx.prefetch(players.map(({ id = '' }) => keyOf(PROFILE, profileId({ id, scope }))));
  const ratings = new Map<Entrant, number>();
  for (const player of players) ratings.set(player, await duelRatingOf(tx, { id: player.id ?? '', scope }));
  const entrants = players.toSorted((a, b) => (ratings.get(b) ?? 0) - (ratings.get(a) ?? 0));
  const tournament: Tournament = {
    ...before,
    stage: 'running',
    since: tx.now,
    startsAt: tx.now,
    entrants,
    rounds: format.roundsFor(players.length),
  };
  return tx.now - postedAt > STANDINGS_MS.freshFor / 2 ? announce(tx, tournament, 'post') : tournament;
}

/** When the next thing is due, if anything is. */
export function nextDeadline(tournament: Tournament): number | undefined {
  const { stage, format, startsAt, matches, isPaused } = tournament;
  if (isPaused || isFinished(tournament)) return undefined;
  if (stage !== 'running')
    return startsAt - (stage === 'sign-up' && FORMATS[format].isNight ? TOURNAMENT_MS.checkIn : 0);
  const dues = matches.filter(isAwaited).map(({ call }) => call.due);
  return dues.length > 0 ? Math.min(...dues) : undefined;
}

async function leaveStage(tx: Tx, tournament: Tournament): Promise<Tournament> {
  const { stage, format, channel, since, startsAt, entrants, isMuted } = tournament;
  if (stage === 'sign-up')
    return FORMATS[format].isNight ? openCheckIn(tx, tournament) : startWith(tx, tournament, entrants);
  const due = postponed(tx.context.outages(channel), since, startsAt);
  if (due - startsAt > TOURNAMENT_MS.patient) return openCheckIn(tx, tournament);
  if (due > tx.now) return { ...tournament, since: tx.now, startsAt: due };
  // Nobody is dropped for missing a check-in that could not be posted.
  return startWith(tx, tournament, isMuted ? entrants : entrants.filter(({ isCheckedIn }) => isCheckedIn));
}

async function playOn(tx: Tx, before: Tournament): Promise<Tournament> {
  let tournament = before;
  for (const [index, match] of before.matches.entries())
    if (isAwaited(match) && match.call.due <= tx.now)
      tournament = await judgeCall(tx, tournament, index, match);
  tournament = await callPaired(tx, paired(tournament));
  for (const [index, match] of before.matches.entries())
    if (isAwaited(match) && tournament.matches[index]?.result) await redrawSoon(tx, callKey(before, index));
  return tournament.matches.every(({ result }) => result) ? finish(tx, tournament) : tournament;
}

/** A post that has been deleted is made again. One that is new may not have been noted yet. */
async function keepPosted(tx: Tx, tournament: Tournament): Promise<Tournament> {
  const { reposts, postedAt, isMuted } = tournament;
  const isLost = tx.now - postedAt > STANDINGS_MS.old && !(await liveMessageOf(tx, postKey(tournament)));
  return isLost && !isMuted && reposts < MAX_RETRIES.post
    ? announce(tx, { ...tournament, reposts: reposts + 1 }, 'post')
    : tournament;
}

async function advance(tx: Tx, id: string): Promise<void> {
  let tournament = await tx.get(TOURNAMENT, id);
  if (!tournament || isFinished(tournament) || tournament.isPaused) return;
  if (await isRemoved(tx, tournament.scope)) return saveTournament(tx, { ...tournament, isPaused: true });
  if (isUpcoming(tournament) && (nextDeadline(tournament) ?? 0) <= tx.now)
    tournament = await leaveStage(tx, tournament);
  if (tournament.stage === 'running') tournament = await playOn(tx, tournament);
  await saveTournament(tx, await keepPosted(tx, tournament));
  const due = nextDeadline(tournament);
  const latest = isUpcoming(tournament) ? tx.now + TOURNAMENT_MS.postCheck : Infinity;
  if (due !== undefined)
    await ADVANCE.set(tx, { tournament: id, scope: tournament.scope }, Math.min(due, latest));
}

/** Discord is first asked whether the sign-up post, or a call that is due, is still there: a moderator may have deleted it. */
export const ADVANCE_JOB: JobHandler = longJob(
  ADVANCE,
  async (jobs, { tournament: id }, job) => {
    const { context } = jobs;
    const tournament = await context.store.glance((records) => records.get(TOURNAMENT, id));
    if (tournament?.stage === 'sign-up') await redraw(jobs, { key: postKey(tournament) });
    for (const [index, match] of tournament && !tournament.isPaused ? tournament.matches.entries() : [])
      if (tournament && isAwaited(match) && match.call.due <= context.clock())
        await redraw(jobs, { key: callKey(tournament, index) });
    await doJob(context, job, (tx) => advance(tx, id));
  },
  {
    ...WHERE_HEARD,
    // It may have been played to its end since the backup, so it waits for an admin.
    async afterRestore(tx, task) {
      const tournament = await tx.get(TOURNAMENT, task.tournament);
      const due = tournament && nextDeadline(tournament);
      if (due !== undefined && due > tx.now) await ADVANCE.set(tx, task, due);
      else if (tournament && !isFinished(tournament))
        await saveTournament(tx, { ...tournament, isPaused: true });
      return 0;
    },
  },
);
