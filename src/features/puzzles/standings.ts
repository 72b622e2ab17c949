import { z } from 'zod';
import { Count } from '../../core/shapes.ts';
import { most, type StandingType } from '../../core/tables/standing.ts';

const PuzzleRating = z.object({
  kind: z.literal('puzzle-rating'),
  rating: Count,
  solved: Count,
  tried: Count,
});
const PuzzleStreak = z.object({ kind: z.literal('puzzle-streak'), best: Count });

/** A row of the rated puzzles. */
export const PUZZLE_RATING: StandingType<z.infer<typeof PuzzleRating>> = {
  kind: 'puzzle-rating',
  schema: PuzzleRating,
  sortKey: ({ rating }) => most(rating),
  isBlank: ({ solved }) => solved === 0,
  figures: ({ rating, solved, tried }) => [rating, `${solved}/${tried}`],
  columns: ({ rating, solved, tried }) => ({ rating, solved, tried }),
};

/** A row of the streaks. */
export const PUZZLE_STREAK: StandingType<z.infer<typeof PuzzleStreak>> = {
  kind: 'puzzle-streak',
  schema: PuzzleStreak,
  sortKey: ({ best }) => most(best),
  isBlank: ({ best }) => best === 0,
  figures: ({ best }) => [best],
  columns: ({ best }) => ({ best }),
};
