// A match from its call to its deadline.

import { DAY_MS } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import { postponed } from '../../core/downtime/deadlines.ts';
import { liveMessageOf, redrawSoon } from '../../core/live/messages.ts';
import { type Duel, engagementOf, roundsWon } from '../duel/index.ts';
import { FORMATS } from './formats/pairing.ts';
import { LEAGUE_DAYS, MAX_RETRIES, TOURNAMENT_MS } from './limits.ts';
import { CALL, type Call, type Match, type MatchResult, type Tournament } from './records.ts';
import { readTournament, saveAndAdvance } from './saving.ts';
import { callKey, playersOf, withMatch } from './tournament.ts';

/** When a call that is made now runs out. A night's gets its shorter time once it has been posted. */
function dueFromNow(tx: Tx, { format, rounds }: Tournament): number {
  const days = Math.min(Math.max(Math.floor(LEAGUE_DAYS / rounds), 1), 7);
  return tx.now + (FORMATS[format].isNight ? TOURNAMENT_MS.patient : days * DAY_MS);
}

/** Stores a new call of a match, which pings its players. */
export async function callMatch(
  tx: Tx,
  tournament: Tournament,
  match: number,
  call: Pick<Call, 'table' | 'due' | 'ready' | 'isPatient'>,
): Promise<Tournament> {
  const number = tournament.posts;
  await CALL.set(tx, { tournament: tournament.id, match, number });
  return {
    ...withMatch(tournament, match, { call: { ...call, number, since: tx.now, at: undefined } }),
    posts: number + 1,
  };
}

/** Calls every match that is paired, each to the first free table. */
export async function callPaired(tx: Tx, before: Tournament): Promise<Tournament> {
  let tournament = before;
  const taken = new Set(before.matches.map(({ call, result }) => !result && call?.table));
  let table = 1;
  for (const [index, { seeds, call, result }] of before.matches.entries()) {
    if (!seeds || call || result) continue;
    while (taken.has(table)) table++;
    tournament = await callMatch(tx, tournament, index, {
      table: table++,
      due: dueFromNow(tx, before),
      ready: [null, null],
    });
  }
  return tournament;
}

/** Has a match called afresh. The last time that something goes wrong with it and `counts`, it is left unplayed. */
function retried(tournament: Tournament, index: number, counts = true): Tournament {
  const retries = (tournament.matches[index]?.retries ?? 0) + Number(counts);
  const change =
    retries > MAX_RETRIES.match ? { result: { how: 'unplayed' as const } } : { retries, call: undefined };
  return withMatch(tournament, index, { ...change, duel: undefined });
}

/** A league's call that has been deleted gets one more day, and whoever came for it keeps their Ready. */
async function recalled(tx: Tx, before: Tournament, index: number, call: Call): Promise<Tournament> {
  const tournament = retried(before, index);
  return FORMATS[before.format].isNight || tournament.matches[index]?.result
    ? tournament
    : callMatch(tx, tournament, index, { ...call, due: tx.now + DAY_MS });
}

/** Whoever has pressed Ready gets a walkover. */
function noShow({ ready }: Call): MatchResult {
  const came = ([0, 1] as const).filter((side) => ready[side] !== null);
  return came.length === 1
    ? { how: 'walkover', winner: came[0] }
    : { how: came.length === 0 ? 'absent' : 'unplayed' };
}

/** Whether a player whom a call waits for is finishing a duel with someone else. */
async function isHeldUp(tx: Tx, tournament: Tournament, match: Match): Promise<boolean> {
  for (const player of playersOf(tournament, match) ?? []) if (await engagementOf(tx, player)) return true;
  return false;
}

/** Decides a match whose call has run out, unless its players had no fair chance to answer. */
export async function judgeCall(
  tx: Tx,
  tournament: Tournament,
  index: number,
  match: Match & { call: Call },
): Promise<Tournament> {
  const { call } = match;
  const due = postponed(tx.context.outages(call.at?.channel), call.since, call.due);
  await redrawSoon(tx, callKey(tournament, index));
  // After a long outage they have stopped looking, and are pinged again.
  if (due - call.due > TOURNAMENT_MS.patient)
    return callMatch(tx, tournament, index, {
      ...call,
      isPatient: true,
      ready: FORMATS[tournament.format].isNight ? [null, null] : call.ready,
      due: Math.max(due, tx.now + TOURNAMENT_MS.patient),
    });
  if (due > tx.now) return withMatch(tournament, index, { call: { ...call, since: tx.now, due } });
  if (FORMATS[tournament.format].isNight && tx.now < call.since + TOURNAMENT_MS.patient) {
    // They get the whole time once more when that duel is over.
    const wasHeldUp = (await isHeldUp(tx, tournament, match)) || undefined;
    if (wasHeldUp || call.wasHeldUp)
      return withMatch(tournament, index, {
        call: { ...call, wasHeldUp, due: tx.now + TOURNAMENT_MS.ready },
      });
  }
  if (call.at && !(await liveMessageOf(tx, callKey(tournament, index))))
    return recalled(tx, tournament, index, call);
  return withMatch(tournament, index, { result: noShow(call) });
}

/** Enters the end of a match's duel. One with no result is played again. A call, two thirds of a match's record, is of no more use. */
export async function noteDuel(tx: Tx, { id, scope, event, phase, results }: Duel): Promise<void> {
  const tournament = event && (await readTournament(tx, scope, event.id));
  const index = tournament?.matches.findIndex(({ duel }) => duel === id) ?? -1;
  if (tournament?.stage !== 'running' || index < 0 || phase.kind !== 'over') return;
  const { why: how, winner } = phase;
  const isResult = how === 'played' || how === 'resigned' || how === 'forfeited';
  await saveAndAdvance(
    tx,
    isResult
      ? withMatch(tournament, index, { call: undefined, result: { how, winner, rounds: roundsWon(results) } })
      : retried(tournament, index, how !== 'interrupted' && how !== 'stopped'),
  );
}
