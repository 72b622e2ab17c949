import type { Match, Tournament } from '../records.ts';
import type { Placing } from './table.ts';

/** A way of pairing players. All of it is pure. */
export interface Format {
  readonly players: { readonly min: number; readonly max: number };
  /** A night has a check-in, and minutes for getting ready. */
  readonly isNight: boolean;
  readonly takesLatecomers?: boolean;
  roundsFor(players: number): number;
  /** Its matches, with all that can be paired now. */
  pair(tournament: Tournament): readonly Match[];
  /** Its matches without the pairings that depend on one's result. Nothing, if one of those has begun. */
  unpair(tournament: Tournament, match: number): readonly Match[] | undefined;
  /** The first three, once it is over. `null` is a place that nobody took. */
  podium(tournament: Tournament): readonly (number | null | undefined)[];
  /** A format without one has a bracket. */
  table?(tournament: Tournament): Placing[];
}

/** Whether a match's players have played it, or had their chance to. */
export const hasStarted = ({ duel, call, result }: Match): boolean => Boolean(duel || (call && result));

/** The number of the round that can be paired now, in a format that plays one after another. */
export function roundToPair({ matches, rounds }: Tournament): number | undefined {
  const next = (matches.at(-1)?.round ?? 0) + 1;
  return next <= rounds && matches.every(({ result }) => result) ? next : undefined;
}
