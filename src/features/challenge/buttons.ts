import { z } from 'zod';
import { buttonType, Digits, Snowflake } from '../../core/requests/button.ts';

export const offerChallengeButton = buttonType('offer-challenge', {});
export const postChallengeButton = buttonType('post-challenge', {});
export const challengeButton = buttonType('challenge', {
  challenge: Snowflake,
  what: z.enum(['play', 'standings']),
});
export const challengeBoardButton = buttonType('challenge-board', {
  challenge: Snowflake,
  number: Digits,
  what: z.enum(['line', 'copy']),
});
export const adminEndChallengeButton = buttonType('admin-end-challenge', { challenge: Snowflake });
