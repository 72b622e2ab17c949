// Joining a tournament, and the ways out of one.

import { type Actor, type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeProfile } from '../../core/people/profiles.ts';
import { changeServer, isBarred } from '../../core/people/servers.ts';
import { type Refusal, refused, refusedWith } from '../../core/requests/refusal.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { note } from '../../core/ui/view.ts';
import { callOffDuel, leaveDuel } from '../duel/index.ts';
import { setTournamentChampion } from './ending.ts';
import { FORMATS, isOpenToJoin } from './formats/pairing.ts';
import { TOURNAMENTS } from './limits.ts';
import { type Entrant, PROGRAMME, TOURNAMENT, type Tournament } from './records.ts';
import { readTournament, saveAndAdvance, saveTournament, tournamentsOf } from './saving.ts';
import {
  callKey,
  isFinished,
  isUpcoming,
  openMatchOf,
  seedOf,
  sideIn,
  wasRemoved,
  withEntrant,
} from './tournament.ts';

/** Why a press on a tournament changed nothing. */
export const noTournament = (why: string, variables?: Parameters<Translate>[1]): Refusal =>
  refusedWith(why, (say) => note(say(`no-tournament.${why}`, variables)));

/** The path of every press on a tournament: load one of the server's, and work on it. */
export const onTournament = <T>(
  context: Context,
  { scope }: Actor,
  id: string,
  work: (tx: Tx, tournament: Tournament) => Promise<T>,
): Promise<T | Refusal> =>
  transact(context, async (tx) => {
    const tournament = await readTournament(tx, scope, id);
    return tournament ? work(tx, tournament) : noTournament('gone', { days: TOURNAMENTS.keptDays });
  });

/** Signs the actor up and, once that is open, checks them in. In a Swiss, one who has left may come back. */
export async function joinTournament(
  tx: Tx,
  before: Tournament,
  actor: Actor,
): Promise<Tournament | Refusal> {
  const { entrants, stage, format } = before;
  const seed = seedOf(before, actor.id);
  const own = entrants[seed ?? -1];
  if (own && !own.out && !isUpcoming(before)) return before;
  if (!isOpenToJoin(before) || wasRemoved(before, actor.id)) return noTournament('closed');
  if (await isBarred(tx, actor)) return refused('barred');
  if (!own && entrants.length >= FORMATS[format].players.max)
    return noTournament('full', FORMATS[format].players);
  const entrant = {
    id: actor.id,
    name: actor.name,
    isCheckedIn: stage !== 'sign-up' || undefined,
    out: undefined,
  };
  const tournament =
    seed === undefined ? { ...before, entrants: [...entrants, entrant] } : withEntrant(before, seed, entrant);
  // A profile is what leads `forget-me` to this server.
  await changeProfile(tx, actor, () => ({}));
  await changeServer(tx, actor.scope, () => ({}));
  await saveTournament(tx, tournament);
  return tournament;
}

/** Takes a member out. One who leaves resigns their duel; an admin's removal calls it off. Later opponents get walkovers. */
export async function dropOut(
  tx: Tx,
  before: Tournament,
  member: string,
  out: NonNullable<Entrant['out']>,
): Promise<Tournament> {
  const seed = seedOf(before, member);
  if (seed === undefined || isFinished(before)) return before;
  if (before.matches[openMatchOf(before, seed) ?? -1]?.duel)
    await (out === 'left' ? leaveDuel : callOffDuel)(tx, { id: member, scope: before.scope });
  // The duel's end has changed it.
  const latest = (await tx.get(TOURNAMENT, before.id)) ?? before;
  const turnedAway = out === 'removed' ? [...(latest.turnedAway ?? []), member] : latest.turnedAway;
  const tournament = isUpcoming(latest)
    ? { ...latest, entrants: latest.entrants.toSpliced(seed, 1), turnedAway }
    : withEntrant(latest, seed, { out: wasRemoved(latest, member) ? 'removed' : out });
  await saveAndAdvance(tx, tournament);
  return tournament;
}

async function loseTitle(tx: Tx, { id, scope }: Player): Promise<void> {
  if ((await tx.get(PROGRAMME, scope))?.champion?.member === id)
    await setTournamentChampion(tx, scope, undefined);
}

/** An admin has removed a member's results, or barred them, which also takes them out of what is not over. */
export async function disqualify(tx: Tx, player: Player, how: 'removed' | 'barred'): Promise<void> {
  await loseTitle(tx, player);
  if (how === 'barred')
    for (const tournament of await tournamentsOf(tx, player.scope))
      await dropOut(tx, tournament, player.id, 'removed');
}

/** Leaves a member's place in each of a server's tournaments, with nothing in it of them. */
export async function forgetEntrant(tx: Tx, player: Player): Promise<void> {
  await loseTitle(tx, player);
  for (const before of await tournamentsOf(tx, player.scope)) {
    const tournament = await dropOut(tx, before, player.id, 'left');
    if (tournament.turnedAway?.includes(player.id))
      await saveTournament(tx, {
        ...tournament,
        turnedAway: tournament.turnedAway.filter((id) => id !== player.id),
      });
    const seed = seedOf(tournament, player.id);
    if (seed === undefined) continue;
    await saveTournament(tx, withEntrant(tournament, seed, { id: undefined, name: undefined }));
    for (const [index, match] of tournament.matches.entries())
      if (sideIn(match, seed) !== undefined) await redrawSoon(tx, callKey(tournament, index));
  }
}

/** A member's tournaments in one server, with nothing of the others in them. */
export const tournamentsInDossier = async (tx: Tx, { id, scope }: Player): Promise<object> => ({
  tournaments: (await tournamentsOf(tx, scope)).flatMap((tournament) => {
    const seed = seedOf(tournament, id);
    const matches = tournament.matches.flatMap((match) =>
      sideIn(match, seed) === undefined
        ? []
        : { round: match.round, side: sideIn(match, seed), result: match.result },
    );
    const entry =
      wasRemoved(tournament, id) && seed === undefined ? { out: 'removed' } : tournament.entrants[seed ?? -1];
    return entry ? { name: tournament.name, entry, matches } : [];
  }),
});
