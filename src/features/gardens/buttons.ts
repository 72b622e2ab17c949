import { z } from 'zod';
import { buttonType, Digits, Snowflake } from '../../core/requests/button.ts';
import { GARDENS } from '../../engine/gardens.ts';

export const mapButton = buttonType('map', { garden: z.enum(GARDENS).optional() });
/** With no level, the next. */
export const levelButton = buttonType('level', {
  level: z
    .string()
    .regex(/^[a-z]+-\d{1,2}$/)
    .optional(),
});
export const lessonsButton = buttonType('lessons', {});
export const rewindButton = buttonType('rewind', {
  game: Snowflake,
  turn: Digits,
  to: z.enum(['back', 'start']),
});
