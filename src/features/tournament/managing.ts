// What an admin can do to a tournament. Each gives the tournament as it is afterwards, or says why not.

import { DAY_MS } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import type { FieldsOf } from '../../core/requests/button.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import type { adminTournamentButton } from './buttons.ts';
import { callMatch } from './calls.ts';
import { close, reopen } from './ending.ts';
import { dropOut, noTournament } from './entering.ts';
import { FORMATS } from './formats/pairing.ts';
import { TOURNAMENT_MS } from './limits.ts';
import { startWith } from './progress.ts';
import type { Tournament } from './records.ts';
import { saveAndAdvance } from './saving.ts';
import {
  callKey,
  isAwaited,
  isFinished,
  isUpcoming,
  postKey,
  seedOf,
  seedWho,
  sideIn,
  withMatch,
} from './tournament.ts';

/** Something that an admin asks for. Removing and awarding are for a `member`, and awarding is of a `match`. */
export type Order = Omit<FieldsOf<typeof adminTournamentButton>, 'id' | 'sure'>;

/** The matches that an entrant has played and not won, and that no match depends on yet. */
export const awardable = (tournament: Tournament, seed: number | undefined): number[] =>
  tournament.stage === 'running' || tournament.stage === 'over'
    ? [...tournament.matches.entries()]
        .filter(
          ([index, match]) =>
            match.result &&
            sideIn(match, seed) !== undefined &&
            seedWho('won', match) !== seed &&
            FORMATS[tournament.format].unpair(tournament, index),
        )
        .map(([index]) => index)
    : [];

async function award(
  tx: Tx,
  before: Tournament,
  { member = '', match: index = -1 }: Order,
): Promise<Tournament | Refusal> {
  const seed = seedOf(before, member);
  const [match, matches] = [before.matches[index], FORMATS[before.format].unpair(before, index)];
  if (!match || !matches || !awardable(before, seed).includes(index)) return noTournament('depends');
  for (const [at, one] of before.matches.entries())
    if (isAwaited(one) || at === index) await redrawSoon(tx, callKey(before, at));
  return withMatch({ ...(await reopen(tx, before)), matches }, index, {
    result: { how: 'awarded', winner: sideIn(match, seed) },
  });
}

/** Calls that have waited through a pause are made again, and a start that has passed gets a new check-in. */
async function resume(tx: Tx, before: Tournament): Promise<Tournament> {
  const { stage, format, startsAt } = before;
  let tournament: Tournament = {
    ...before,
    isPaused: undefined,
    stage: stage === 'check-in' && startsAt <= tx.now ? 'sign-up' : stage,
  };
  const { isNight } = FORMATS[format];
  for (const [index, match] of before.matches.entries()) {
    if (!isAwaited(match)) continue;
    const due = Math.max(match.call.due, tx.now + (isNight ? TOURNAMENT_MS.patient : DAY_MS));
    tournament = await callMatch(tx, tournament, index, {
      ...match.call,
      due,
      ready: isNight ? [null, null] : match.call.ready,
    });
  }
  return tournament;
}

async function carryOut(tx: Tx, tournament: Tournament, order: Order): Promise<Tournament | Refusal> {
  const { format, entrants, isPaused } = tournament;
  if (order.what === 'award') return award(tx, tournament, order);
  if (isFinished(tournament)) return noTournament('finished');
  switch (order.what) {
    case 'start':
      if (!isUpcoming(tournament)) return tournament;
      if (entrants.length < FORMATS[format].players.min)
        return noTournament('too-few', FORMATS[format].players);
      return startWith(tx, { ...tournament, isPaused: undefined }, entrants);
    case 'pause':
      return { ...tournament, isPaused: true };
    case 'resume':
      return isPaused ? resume(tx, tournament) : tournament;
    case 'cancel':
      return close(tx, tournament, 'cancelled');
    case 'remove':
      return dropOut(tx, tournament, order.member ?? '', 'removed');
  }
}

/** Does it, and saves the tournament. */
export async function manage(tx: Tx, before: Tournament, order: Order): Promise<Tournament | Refusal> {
  const tournament = await carryOut(tx, before, order);
  if ('kind' in tournament) return tournament;
  await saveAndAdvance(tx, tournament);
  await redrawSoon(tx, postKey(tournament));
  if (tournament.isPaused)
    for (const [index, match] of tournament.matches.entries())
      if (isAwaited(match)) await redrawSoon(tx, callKey(tournament, index));
  return tournament;
}
