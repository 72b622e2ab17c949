import { createRequire } from 'node:module';
import type { Pair } from '../../duel/index.ts';
import type { Match, Tournament } from '../records.ts';
import { isOut, seedWho } from '../tournament.ts';
import { type Format, hasStarted, roundToPair } from './format.ts';
import { placingsOf, topOf } from './table.ts';

/** Each vertex's partner in a matching of the greatest weight among the largest, or -1. The library has no types. */
const bestMatching: (edges: [number, number, number][], isLargest: true) => number[] = createRequire(
  import.meta.url,
)('edmonds-blossom-fixed');

/** A point of difference outweighs any preference within a group. */
const POINT = 100_000;
const BEST = 1000 * POINT;

/** Nobody meets twice or has a second bye. Then points are as level as can be, with each group's top half against its bottom. */
function pairings(tournament: Tournament): Pair<number | null>[] {
  const rows = placingsOf(tournament, 'all').filter(({ seed }) => !isOut(tournament, seed));
  const hadBye = new Set(
    tournament.matches.filter(({ result }) => result?.how === 'bye').map((match) => seedWho('won', match)),
  );
  const edges: [number, number, number][] = [];
  for (const [at, row] of rows.entries()) {
    const half = rows.filter(({ points }) => points === row.points).length >> 1;
    for (const [gap, { seed, points }] of rows.slice(at).entries())
      if (gap > 0 && !row.opponents.includes(seed))
        edges.push([
          at,
          at + gap,
          BEST - POINT * (row.points - points) ** 2 - Math.abs(gap - (points === row.points ? half : 1)),
        ]);
    if (rows.length % 2 === 1 && !hadBye.has(row.seed))
      edges.push([at, rows.length, BEST - POINT * (row.points + 1) ** 2 + 200 * at]);
  }
  return bestMatching(edges, true).flatMap((partner, at): Pair<number | null>[] =>
    partner > at ? [[rows[at]?.seed ?? null, rows[partner]?.seed ?? null]] : [],
  );
}

/** Nobody goes home. It ends early if so many have left that no new pair is to be had. */
export const SWISS: Format = {
  players: { min: 4, max: 128 },
  isNight: true,
  takesLatecomers: true,
  roundsFor: (players) => Math.ceil(Math.log2(players)),
  pair(tournament) {
    const round = roundToPair(tournament);
    const pairs = round ? pairings(tournament) : [];
    if (!round || pairs.every((seeds) => seeds.includes(null))) return tournament.matches;
    return [...tournament.matches, ...pairs.map((seeds) => ({ round, seeds }))];
  },
  unpair({ matches }, changed) {
    const isLater = ({ round }: Match): boolean => round > (matches[changed]?.round ?? 0);
    return matches.filter(isLater).some(hasStarted) ? undefined : matches.filter((match) => !isLater(match));
  },
  table: (tournament) => placingsOf(tournament, 'all'),
  podium: (tournament) => topOf(tournament, placingsOf(tournament, 'all')),
};
