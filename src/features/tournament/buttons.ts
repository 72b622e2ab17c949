import { z } from 'zod';
import { buttonType, Digits, Snowflake } from '../../core/requests/button.ts';

/** With no id, it is the tournament that most concerns whoever presses. */
export const tournamentButton = buttonType('tournament', {
  id: Snowflake.optional(),
  what: z.enum(['show', 'join', 'ask-leave', 'leave', 'csv']),
  page: Digits.optional(),
});
export const readyButton = buttonType('ready', { id: Snowflake, match: Digits });
/** As a menu of members, it leads to what can be done about the one who is picked. */
export const manageButton = buttonType('manage-tournament', { id: Snowflake });
export const adminTournamentButton = buttonType('admin-tournament', {
  id: Snowflake,
  what: z.enum(['start', 'pause', 'resume', 'cancel', 'remove', 'award']),
  member: Snowflake.optional(),
  match: Digits.optional(),
  sure: z.literal('sure').optional(),
});
