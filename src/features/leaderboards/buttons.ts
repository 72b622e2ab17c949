import { z } from 'zod';
import { type ButtonId, buttonType, Digits, Snowflake } from '../../core/requests/button.ts';
import { IsoDay } from '../../core/shapes.ts';
import { PERIODS, type Period } from '../../core/tables/category.ts';

/** The name of a category, in a button's id. */
export const CategoryName = z.string().regex(/^[a-z-]{1,20}$/);

/** The key of a season, likewise. */
export const SeasonKey = z.string().regex(/^[\d-]{10}\.\d{1,9}$/);

export const standingsButton = buttonType('standings', {
  category: CategoryName,
  period: z.enum(PERIODS),
  page: Digits,
  reader: Snowflake.optional(),
  by: z.literal('wins').optional(),
  key: z.union([SeasonKey, IsoDay]).optional(),
});

export const statsButton = buttonType('stats', {});

/** Opens a leaderboard in private, whoever presses. */
export const leaderboardButton = (category: string, period: Period, key?: string): ButtonId =>
  standingsButton({ category, period, key, page: 1 });
