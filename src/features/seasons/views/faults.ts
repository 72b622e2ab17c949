// Why the bot cannot do what an admin has set up, and what to do about it.

import { channelMention, roleMention } from 'discord.js';
import type { Translate } from '../../../core/ui/catalogue.ts';

const POST_TEXTS = {
  'no-bot': 'setup.no-bot',
  'closed-thread': 'setup.closed-thread',
  forbidden: 'setup.cannot-post',
  gone: 'settings.posts-gone',
};

const ROLE_TEXTS = {
  'no-bot': 'setup.no-bot',
  bot: 'setup.cannot-grant',
  member: 'setup.above-you',
  gone: 'settings.role-gone',
};

/** `invite` is the link that adds the bot. */
export const postFaultText = (
  say: Translate,
  fault: keyof typeof POST_TEXTS,
  channel: string,
  invite: string,
): string => say(POST_TEXTS[fault], { channel: channelMention(channel), link: `<${invite}>` });

/** Likewise. */
export const roleFaultText = (
  say: Translate,
  fault: keyof typeof ROLE_TEXTS,
  role: string,
  invite: string,
): string => say(ROLE_TEXTS[fault], { role: roleMention(role), link: `<${invite}>` });
