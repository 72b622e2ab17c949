import { channelMention, userMention } from 'discord.js';
import { MAX_CHANNELS } from '../games/limits.ts';
import type { Endable } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { sentences } from './format.ts';
import { confirmation, control, note, type View } from './view.ts';

/** Where games may be played. */
export function channelsView(say: Say, channels: readonly string[]): View {
  if (channels.length === 0) return note(say('admin.anywhere'));
  return note(
    sentences(
      say('admin.confined', { channels: channels.map(channelMention).join(', ') }),
      channels.length === MAX_CHANNELS && say('admin.full'),
    ),
    control(say('button.anywhere'), { kind: 'admin-anywhere' }),
  );
}

/** Asks which of a member's games to end, or says that there is none. */
export function endGameView(say: Say, { games, challenge }: Endable, member: string | undefined): View {
  const [first] = games;
  if (!first && !challenge)
    return note(member ? say('admin.no-game-of', { who: userMention(member) }) : say('admin.no-game-here'));
  const controls = games.map(({ id, stakes, state }) =>
    control(
      say(stakes.kind === 'ranked' ? 'button.end-ranked' : 'button.end-unranked', {
        mode: say(`mode.${state.mode}`),
      }),
      { kind: 'admin-end', game: id },
      'danger',
    ),
  );
  if (challenge)
    controls.push(control(say('button.end-challenge'), { kind: 'admin-end-challenge', challenge }, 'danger'));
  const question = sentences(
    first && say('admin.end-question', { who: userMention(first.owner) }),
    challenge && say('admin.challenge-question'),
  );
  return confirmation(say, question, ...controls);
}
