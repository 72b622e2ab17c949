import { z } from 'zod';
import { buttonType, Snowflake } from '../../core/requests/button.ts';
import { IDEAS } from '../../engine/ideas.ts';

export const puzzleButton = buttonType('puzzle', {
  purpose: z.enum(['rated', 'streak']),
  idea: z.enum(IDEAS).optional(),
});
/** On a finished one: try it unrated, or post it. */
export const pastPuzzleButton = buttonType('past-puzzle', { game: Snowflake, what: z.enum(['try', 'post']) });
export const puzzleHelpButton = buttonType('puzzle-help', {});
