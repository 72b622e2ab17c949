import { z } from 'zod';
import { buttonType, Digits, Snowflake } from '../../core/requests/button.ts';
import { MOVES } from '../../engine/moves.ts';
import { STRENGTHS } from './bot.ts';

export const newDuelButton = buttonType('new-duel', { bot: z.enum(STRENGTHS).optional() });
export const duelButton = buttonType('duel', {
  duel: Snowflake,
  what: z.enum([
    'accept',
    'decline',
    'withdraw',
    'ask-resign',
    'resign',
    'rematch',
    'bring',
    'help',
    'replay',
  ]),
});
export const duelStepButton = buttonType('duel-step', { duel: Snowflake, turn: Digits, move: z.enum(MOVES) });
export const duelRoundButton = buttonType('duel-round', { duel: Snowflake, turn: Digits });
export const duelReviewButton = buttonType('duel-review', { duel: Snowflake, round: Digits.optional() });
