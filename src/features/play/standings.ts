import { z } from 'zod';
import { Count } from '../../core/shapes.ts';
import { fewest, most, type StandingType } from '../../core/tables/standing.ts';

const Wins = z.object({
  kind: z.literal('wins'),
  games: Count,
  wins: Count,
  streak: Count,
  bestStreak: Count,
});
export type Wins = z.infer<typeof Wins>;

const Z = 1.96;

/** The lower Wilson bound of the share of wins, in thousandths: the share that they prove. */
function winRatingOf({ wins, games }: Wins): number {
  if (wins === 0) return 0;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return Math.round((1000 * (wins + Z ** 2 / 2 - spread)) / (games + Z ** 2));
}

/** A row of classic or quarry. */
export const WINS: StandingType<Wins> = {
  kind: 'wins',
  schema: Wins,
  sortKey: ({ wins, games }) => most(wins) + fewest(games),
  ratingKey: (row) => most(winRatingOf(row)),
  isBlank: ({ wins }) => wins === 0,
  figures(row, order) {
    const record = `${row.wins}/${row.games}`;
    return order === 'rating' ? [winRatingOf(row), record] : [record, row.bestStreak];
  },
  variables: (row) => ({ rating: winRatingOf(row) }),
  details: (say, { streak }) => say('stats.streak', { wins: streak }),
  columns: (row) => ({
    rating: winRatingOf(row),
    wins: row.wins,
    games: row.games,
    best_streak: row.bestStreak,
  }),
};

const Score = z.object({ kind: z.literal('score'), games: Count, score: Count, level: Count });
export type Score = z.infer<typeof Score>;

/** A row of the campaign: the best run. */
export const SCORE: StandingType<Score> = {
  kind: 'score',
  schema: Score,
  sortKey: ({ score }) => most(score),
  isBlank: ({ score }) => score === 0,
  figures: ({ score, level }) => [score, level],
  details: (say, { games }) => say('stats.runs', { runs: games }),
  columns: ({ score, level, games }) => ({ score, level, runs: games }),
};
