// The matches are in the order of their rounds, and each pair of them feeds one further on. The last is for third.

import { both, type Pair } from '../../duel/index.ts';
import type { Match, Tournament } from '../records.ts';
import { seedWho } from '../tournament.ts';
import { type Format, hasStarted } from './format.ts';

/** The seeds down a bracket of that size, so that the best meet last: 0 7 3 4 1 6 2 5. */
const seedOrder = (size: number): number[] =>
  size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

/** The index of the final. */
export const finalOf = ({ rounds }: Tournament): number => 2 ** rounds - 2;

/** The two matches whose winners, or for third place losers, meet in one. */
function feedersOf(tournament: Tournament, index: number): number[] {
  const first = 2 * (Math.min(index, finalOf(tournament)) - 2 ** (tournament.rounds - 1));
  return first < 0 ? [] : [first, first + 1];
}

/** Who is in a match so far. */
export function seedsSoFar(tournament: Tournament, index: number): Pair<number | null | undefined> {
  const { matches } = tournament;
  const feeders = feedersOf(tournament, index).map((feeder) => matches[feeder]);
  return (
    matches[index]?.seeds ??
    both((side) => feeders[side] && seedWho(index > finalOf(tournament) ? 'lost' : 'won', feeders[side]))
  );
}

function emptyBracket({ entrants, rounds }: Tournament): Match[] {
  const order = seedOrder(2 ** rounds).map((seed) => (seed < entrants.length ? seed : null));
  const matches: Match[] = [];
  for (let round = 1; round <= rounds; round++)
    for (let at = 0; at < 2 ** (rounds - round); at++)
      matches.push(round === 1 ? { round, seeds: both((side) => order[2 * at + side] ?? null) } : { round });
  return rounds > 1 ? [...matches, { round: rounds }] : matches;
}

/** A match is played as soon as both its players are known. */
export const KNOCKOUT: Format = {
  players: { min: 2, max: 64 },
  isNight: true,
  roundsFor: (players) => Math.ceil(Math.log2(players)),
  pair(tournament) {
    if (tournament.matches.length === 0) return emptyBracket(tournament);
    return tournament.matches.map((match, index) => {
      const [first, second] = seedsSoFar(tournament, index);
      return match.seeds || first === undefined || second === undefined
        ? match
        : { ...match, seeds: [first, second] };
    });
  },
  unpair(tournament, changed) {
    const affected = new Set([changed]);
    for (const index of tournament.matches.keys())
      if (feedersOf(tournament, index).some((feeder) => affected.has(feeder))) affected.add(index);
    affected.delete(changed);
    if (tournament.matches.some((match, index) => affected.has(index) && hasStarted(match))) return undefined;
    return tournament.matches.map((match, index) => (affected.has(index) ? { round: match.round } : match));
  },
  podium(tournament) {
    const [final, third] = tournament.matches.slice(finalOf(tournament));
    return final ? [seedWho('won', final), seedWho('lost', final), third && seedWho('won', third)] : [];
  },
};
