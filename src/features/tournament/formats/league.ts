import type { Pair } from '../../duel/index.ts';
import { type Format, roundToPair } from './format.ts';
import { placingsOf, topOf } from './table.ts';

/** One round of the circle method: the last seat stays, and the others turn. With an odd number, one player rests. */
function fixtures(players: number, round: number): Pair<number>[] {
  const turning = players - 1 + (players % 2);
  const pairs = Array.from(
    { length: (turning + 1) / 2 },
    (_, gap): Pair<number> => [
      (round + gap) % turning,
      gap === 0 ? turning : (round + turning - gap) % turning,
    ],
  );
  return pairs.filter((pair) => pair.every((seed) => seed < players));
}

/** Everyone plays everyone, whenever both are ready within a round's days. */
export const LEAGUE: Format = {
  players: { min: 3, max: 20 },
  isNight: false,
  roundsFor: (players) => players - 1 + (players % 2),
  pair(tournament) {
    const { matches, entrants } = tournament;
    const round = roundToPair(tournament);
    return round
      ? [...matches, ...fixtures(entrants.length, round).map((seeds) => ({ round, seeds }))]
      : matches;
  },
  unpair: ({ matches }) => matches,
  table: (tournament) => placingsOf(tournament, 'beaten'),
  podium: (tournament) => topOf(tournament, placingsOf(tournament, 'beaten')),
};
