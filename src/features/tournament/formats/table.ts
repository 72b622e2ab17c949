import { other } from '../../duel/index.ts';
import type { Tournament } from '../records.ts';

/** An entrant's row. A win, a walkover and a bye are a point each. */
export interface Placing {
  readonly seed: number;
  readonly points: number;
  /** The points of some of their opponents. */
  readonly tiebreak: number;
  /** Rounds won less rounds lost. */
  readonly margin: number;
  readonly opponents: readonly number[];
}

/** By points, then those of all opponents or of the `beaten` ones, then by margin, and last by seed. */
export function placingsOf({ entrants, matches }: Tournament, counted: 'all' | 'beaten'): Placing[] {
  const rows = entrants.map((_, seed) => ({
    seed,
    points: 0,
    margin: 0,
    opponents: [] as number[],
    beaten: [] as number[],
  }));
  for (const { seeds, result } of matches)
    for (const side of [0, 1] as const) {
      const [row, opponent = null] = [rows[seeds?.[side] ?? -1], seeds?.[other(side)]];
      if (!row || !result) continue;
      if (opponent !== null) row.opponents.push(opponent);
      if (result.rounds) row.margin += result.rounds[side] - result.rounds[other(side)];
      if (result.winner !== side) continue;
      row.points++;
      if (opponent !== null) row.beaten.push(opponent);
    }
  return rows
    .map(({ beaten, ...row }) => ({
      ...row,
      tiebreak: (counted === 'all' ? row.opponents : beaten).reduce(
        (sum, seed) => sum + (rows[seed]?.points ?? 0),
        0,
      ),
    }))
    .sort((a, b) => b.points - a.points || b.tiebreak - a.tiebreak || b.margin - a.margin || a.seed - b.seed);
}

/** The first three who have a point, and have not been removed. */
export const topOf = ({ entrants }: Tournament, placings: readonly Placing[]): number[] =>
  placings
    .filter(({ seed, points }) => points > 0 && entrants[seed]?.out !== 'removed')
    .slice(0, 3)
    .map(({ seed }) => seed);
