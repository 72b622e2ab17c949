// What a tournament's end brings, and how that is taken back if a result is overturned.

import type { Tx } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { seasonOn, seasonTablesOn } from '../../core/tables/seasons.ts';
import { allTime, type Table } from '../../core/tables/table.ts';
import { type Award, enterAwards } from '../leaderboards/index.ts';
import { crownAgain } from '../seasons/index.ts';
import { aWeekAfter, timeZoneOf } from '../time-zone/index.ts';
import { podiumOf } from './formats/pairing.ts';
import { PROGRAMME, TOURNAMENT, type Tournament } from './records.ts';
import { announce, bookTournament, closeThreads, saveAndAdvance } from './saving.ts';
import { callKey, isAwaited, postKey, seedWho } from './tournament.ts';

/** A point for each match won, and the podium's on top. */
function awardsOf(tournament: Tournament): Award[] {
  const podium = podiumOf(tournament);
  return tournament.entrants.flatMap(({ id, out }, seed) => {
    const points = tournament.matches.filter((match) => seedWho('won', match) === seed).length;
    const place = podium.find((one) => one.seed === seed)?.place;
    return id && out !== 'removed' ? { player: { id, scope: tournament.scope }, points, place } : [];
  });
}

/** A season that is over takes no more changes. */
async function tablesOf(tx: Tx, { scope, season }: Tournament): Promise<Table[]> {
  const seasons = await seasonTablesOn(tx, scope, 'tournament', tx.today.day);
  return [allTime('tournament'), ...seasons.filter(({ key }) => key === season)];
}

/** Changes who holds the champion's role for a tournament. */
export async function setTournamentChampion(
  tx: Tx,
  scope: string,
  champion: { member: string; of: string } | undefined,
): Promise<void> {
  tx.set(PROGRAMME, scope, { ids: (await tx.get(PROGRAMME, scope))?.ids ?? [], champion });
  await crownAgain(tx, scope);
}

/** Books next week's, unless nobody signed up for this one. */
async function repeat(
  tx: Tx,
  { id, scope, channel, locale, name, format, stepMs, repeatsFrom, entrants }: Tournament,
): Promise<void> {
  if (repeatsFrom === undefined || entrants.length === 0) return;
  const zone = await timeZoneOf(tx, scope);
  let startsAt = await aWeekAfter(repeatsFrom, zone);
  while (startsAt <= tx.now) startsAt = await aWeekAfter(startsAt, zone);
  const booking = {
    id: String(BigInt(id) + 1n),
    scope,
    channel,
    locale,
    name,
    format,
    stepMs,
    startsAt,
    repeatsFrom: startsAt,
  };
  await saveAndAdvance(tx, await announce(tx, await bookTournament(tx, booking), 'post'));
}

/** Ends a tournament in any way. One that an admin has cancelled is not repeated. */
export async function close(
  tx: Tx,
  tournament: Tournament,
  stage: 'over' | 'too-few' | 'cancelled',
): Promise<Tournament> {
  if (stage !== 'cancelled') await repeat(tx, tournament);
  await closeThreads(tx, tournament);
  for (const [index, match] of tournament.matches.entries())
    if (isAwaited(match)) await redrawSoon(tx, callKey(tournament, index));
  await redrawSoon(tx, postKey(tournament));
  return announce(
    tx,
    { ...tournament, stage, since: tx.now, repeatsFrom: undefined, isPaused: undefined },
    'ending',
  );
}

/** Ends one whose last match is decided. */
export async function finish(tx: Tx, before: Tournament): Promise<Tournament> {
  const {
    id,
    scope,
    entrants,
    season = (await seasonOn(tx, scope, 'tournament', tx.today.day))?.key ?? null,
  } = before;
  const tournament = { ...before, season };
  await enterAwards(tx, await tablesOf(tx, tournament), awardsOf(tournament));
  const member = entrants[podiumOf(tournament).find(({ place }) => place === 1)?.seed ?? -1]?.id;
  // An old one that is decided anew leaves the role with a later winner.
  const reigning = await tx.get(TOURNAMENT, (await tx.get(PROGRAMME, scope))?.champion?.of ?? id);
  const isLatest = before.season === undefined || (reigning?.since ?? 0) <= before.since;
  if (member && isLatest) await setTournamentChampion(tx, scope, { member, of: id });
  return close(tx, tournament, 'over');
}

/** Takes back what a tournament's end has brought, if it has ended. */
export async function reopen(tx: Tx, tournament: Tournament): Promise<Tournament> {
  if (tournament.stage === 'over')
    await enterAwards(tx, await tablesOf(tx, tournament), awardsOf(tournament), -1);
  return { ...tournament, stage: 'running' };
}
