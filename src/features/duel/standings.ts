import { z } from 'zod';
import { Count } from '../../core/shapes.ts';
import type { Category } from '../../core/tables/category.ts';
import { most, type StandingType } from '../../core/tables/standing.ts';
import { newDuelButton } from './buttons.ts';
import { recordsAgainstEach } from './opponents.ts';

const Skill = z.object({
  kind: z.literal('duel'),
  mu: z.number(),
  sigma: z.number(),
  wins: Count,
  losses: Count,
  draws: Count,
});
export type Skill = z.infer<typeof Skill>;

/** The rating of someone with no results. */
export const NEWCOMER = 1000;

/** The skill that a duellist's results prove. */
export const ratingOf = ({ mu, sigma }: Skill): number =>
  Math.max(0, Math.round(NEWCOMER + 40 * (mu - 3 * sigma)));

/** A duellist's row. */
export const SKILL: StandingType<Skill> = {
  kind: 'duel',
  schema: Skill,
  sortKey: (row) => most(ratingOf(row)),
  isBlank: ({ wins }) => wins === 0,
  figures: (row) => [ratingOf(row), `${row.wins}–${row.losses}–${row.draws}`],
  variables: (row) => ({ rating: ratingOf(row) }),
  columns: (row) => ({ rating: ratingOf(row), wins: row.wins, losses: row.losses, draws: row.draws }),
};

/** A rating needs many duels, so there is no table for a week. */
export const DUEL_CATEGORY: Category = {
  name: 'duel',
  position: 60,
  standings: SKILL,
  periods: ['all', 'season'],
  play: newDuelButton(),
  needsOpponent: true,
  details: recordsAgainstEach,
};
