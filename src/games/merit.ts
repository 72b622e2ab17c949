// What a standing is worth.
import type { Standing } from './model.ts';

/** Tables of wins have both orders. Any other is sorted by its `tally` alone. */
export type Order = 'rating' | 'tally';

const Z = 1.96;

/**
 * Wins are rated by the lower Wilson bound of their share, in thousandths: the share that they prove. A duellist is
 * rated by the skill that their results prove, on a scale where a newcomer has 1,000.
 */
export function ratingOf(standing: Extract<Standing, { kind: 'wins' | 'duel' }>): number {
  if (standing.kind === 'duel')
    return Math.max(0, Math.round(1000 + 40 * (standing.mu - 3 * standing.sigma)));
  const { wins, games } = standing;
  if (wins === 0) return 0;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return Math.round((1000 * (wins + Z ** 2 / 2 - spread)) / (games + Z ** 2));
}

const fewest = (value: number, digits = 9): string => String(value).padStart(digits, '0');
const most = (value: number): string => fewest(999_999_999 - value);

/** Text that sorts better standings first, and is the same for those that tie. It is stored, and never changes. */
export function meritOf(standing: Standing, order: Order): string {
  switch (standing.kind) {
    case 'wins':
      return order === 'rating' ? most(ratingOf(standing)) : most(standing.wins) + fewest(standing.games);
    case 'duel':
      return most(ratingOf(standing));
    case 'score':
      return most(standing.score);
    case 'puzzles':
      return most(standing.solved) + fewest(standing.misses ?? 0, 4) + fewest(standing.overPar, 5);
    case 'flowers':
      return most(standing.flowers);
    case 'solution':
      return fewest(standing.tries, 1) + fewest(standing.turns, 3);
    case 'challenge':
      return most(standing.won) + fewest(standing.turns);
  }
}

/** A member's item in an index. Those who tie are listed by their wins or, at a daily, as they finished. */
export function itemOf(standing: Standing, order: Order, member: string): string {
  const among =
    order === 'rating'
      ? meritOf(standing, 'tally')
      : standing.kind === 'solution'
        ? fewest(standing.at, 14)
        : '';
  return `${meritOf(standing, order)}${among}:${member}`;
}

/** A game that was merely dealt earns a row, but no medal and no prize. */
export function isBlank(standing: Standing): boolean {
  if ('wins' in standing) return standing.wins === 0;
  return standing.kind === 'score'
    ? standing.score === 0
    : standing.kind === 'challenge' && standing.won === 0;
}
