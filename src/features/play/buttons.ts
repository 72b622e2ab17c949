import { z } from 'zod';
import { ActionShape } from '../../core/games/shapes.ts';
import { type ButtonId, buttonType, Digits, Snowflake } from '../../core/requests/button.ts';
import { DEALT_MODES, MODES } from '../../engine/modes.ts';

const press = { game: Snowflake, turn: Digits };
const Dealt = z.enum(DEALT_MODES);
const Audience = z.enum(['public', 'private']);
export type Audience = z.infer<typeof Audience>;

export const actButton = buttonType('act', { ...press, action: ActionShape });
export const playOnButton = buttonType('play-on', press);
/** A question, its yes, and its no. */
export const askButton = buttonType('ask', { ...press, what: z.enum(['hint', 'give-up', 'take-root']) });
export const doButton = buttonType('do', { ...press, what: z.enum(['hint', 'give-up']) });
export const lookButton = buttonType('look', press);
export const moreButton = buttonType('more', press);

export const newButton = buttonType('new', {
  mode: Dealt,
  audience: Audience,
  replaces: Snowflake.optional(),
});
export const draftButton = buttonType('draft', {
  draft: Snowflake,
  audience: Audience,
  replaces: Snowflake.optional(),
});
/** `mode` is that of a standard game, which needs no record to be played again. */
export const againButton = buttonType('again', { game: Snowflake, mode: Dealt.optional() });
export const fairButton = buttonType('fair', { game: Snowflake });
export const resumeButton = buttonType('resume', { game: Snowflake, audience: Audience });

export const reviewButton = buttonType('review', { game: Snowflake });
export const replayButton = buttonType('replay', { game: Snowflake });
export const copyButton = buttonType('copy', { game: Snowflake });
export const guideButton = buttonType('guide', { mode: z.enum(MODES) });
export const adminEndButton = buttonType('admin-end', { game: Snowflake });

/** Deals a game of classic in the channel. */
export const PLAY_CLASSIC: ButtonId = newButton({ mode: 'classic', audience: 'public' });
