// An Elo rating, on which a puzzle's own is fixed by the gardens' yardstick.

import { BITS } from '../../engine/themed-deal.ts';

/** A newcomer's. */
export const FIRST_RATING = 950;

/** A puzzle is dealt this far below its solver, who then gets about two in three. */
const COMFORT = 130;

/** A puzzle's rating. */
export const ratingOfBits = (bits: number): number => Math.round(400 + 200 * bits);

const within = (bits: number): number => Math.min(Math.max(bits, BITS.min), BITS.max);

/** How hard a puzzle suits a rating. */
export const bitsFor = (rating: number): number => within((rating - COMFORT - 400) / 200);

/** How hard a streak's next puzzle is, after so many. */
export const bitsInStreak = (solved: number): number => within(BITS.min + 0.4 * solved);

/** What a try is worth. */
export const SCORES = { par: 1, near: 0.85, miss: 0 } as const;

/** By how much a score beats what a rating promised. */
export const surplusOf = (rating: number, bits: number, score: number): number =>
  score - 1 / (1 + 10 ** ((ratingOfBits(bits) - rating) / 400));

/** The first tries move it most, so that a newcomer soon finds their level. Any solve is worth a point at least. */
export function ratingAfter(rating: number, tried: number, bits: number, score: number): number {
  const change = Math.round(Math.max(50, 400 - 14 * tried) * surplusOf(rating, bits, score));
  return Math.max(100, rating + (score > 0 ? Math.max(change, 1) : change));
}
