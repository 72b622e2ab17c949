// What can be told of a tournament by looking at it.

import type { Player } from '../../core/context.ts';
import type { LiveKey } from '../../core/live/messages.ts';
import { both, other, type Pair, type Side } from '../duel/index.ts';
import { MAX_MISSES } from './limits.ts';
import type { Call, Entrant, Match, Tournament } from './records.ts';

/** Whether nothing more will happen in it. */
export const isFinished = ({ stage }: Tournament): boolean =>
  stage === 'over' || stage === 'cancelled' || stage === 'too-few';

/** Whether it is still to start. */
export const isUpcoming = ({ stage }: Tournament): boolean => stage === 'sign-up' || stage === 'check-in';

/** A member's place among the entrants. */
export function seedOf({ entrants }: Tournament, member: string): number | undefined {
  const seed = entrants.findIndex(({ id }) => id === member);
  return seed < 0 ? undefined : seed;
}

/** The side on which an entrant plays a match, if they do. */
export const sideIn = ({ seeds }: Match, seed: number | undefined): Side | undefined =>
  seeds && (seeds[0] === seed ? 0 : seeds[1] === seed ? 1 : undefined);

/** Who has won a match, or lost it. `null` is nobody, and nothing means that it is not decided. */
export function seedWho(outcome: 'won' | 'lost', { seeds, result }: Match): number | null | undefined {
  if (!result) return undefined;
  return result.winner === undefined
    ? null
    : seeds?.[outcome === 'won' ? result.winner : other(result.winner)];
}

const hasMissed = (match: Match, seed: number): boolean =>
  match.result?.how === 'absent'
    ? sideIn(match, seed) !== undefined
    : match.result?.how === 'walkover' && seedWho('lost', match) === seed;

/** Whether an entrant has left, been removed, or missed too many matches. */
export const isOut = ({ entrants, matches }: Tournament, seed: number): boolean =>
  entrants[seed]?.out !== undefined || matches.filter((match) => hasMissed(match, seed)).length >= MAX_MISSES;

/** Whether an admin has taken a member out, before the start or after it. */
export const wasRemoved = ({ entrants, turnedAway = [] }: Tournament, member: string): boolean =>
  turnedAway.includes(member) || entrants.some(({ id, out }) => id === member && out === 'removed');

/** Whether a match has been called, and waits for its players. */
export const isAwaited = (match: Match): match is Match & { call: Call } =>
  Boolean(match.call && !match.duel && !match.result);

/** The index of an entrant's match that is not decided. */
export function openMatchOf({ matches }: Tournament, seed: number | undefined): number | undefined {
  const index = matches.findIndex((match) => !match.result && sideIn(match, seed) !== undefined);
  return index < 0 ? undefined : index;
}

/** The earliest round that is not complete, or else the latest. */
export const roundOf = ({ matches }: Tournament): number =>
  (matches.find(({ result }) => !result) ?? matches.at(-1))?.round ?? 0;

/** The two who are paired in a match, while both can be named. */
export function playersOf({ entrants, scope }: Tournament, { seeds }: Match): Pair<Player> | undefined {
  const [first, second] = both((side) => entrants[seeds?.[side] ?? -1]);
  return first?.id && second?.id
    ? [
        { id: first.id, name: first.name, scope },
        { id: second.id, name: second.name, scope },
      ]
    : undefined;
}

/** The tournament with one match changed. */
export const withMatch = (tournament: Tournament, index: number, change: Partial<Match>): Tournament => ({
  ...tournament,
  matches: tournament.matches.map((match, at) => (at === index ? { ...match, ...change } : match)),
});

/** Likewise for an entrant. */
export const withEntrant = (tournament: Tournament, seed: number, change: Entrant): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((entrant, at) => (at === seed ? { ...entrant, ...change } : entrant)),
});

/** What a match's call is live as. */
export const callKey = ({ id }: Tournament, match: number): LiveKey => ({
  kind: 'match',
  id: `${id}.${match}`,
});

/** What a tournament's post is live as. */
export const postKey = ({ id }: Tournament): LiveKey => ({ kind: 'tournament', id });
