import { channelMention } from 'discord.js';
import { choosePosts } from '../../src/games/seasons/settings.ts';
import { choice, required, textChannel } from '../options.ts';
import { whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { savedView } from './settings.ts';

/** `/tuft-admin posts` */
export const posts: Subcommand = subcommand({
  name: 'posts',
  options: { channel: required(textChannel), what: choice(['everything', 'announcements', 'podiums']) },
  async run(call, { channel, what = 'everything' }) {
    if (!call.named.channels[channel]?.mayPost)
      return whisper(call.say('setup.cannot-post', { channel: channelMention(channel) }));
    return whisper(
      savedView(
        call,
        await choosePosts(call.context, call.actor.place, {
          channel,
          parent: call.named.channels[channel].parent,
          what,
          locale: call.origin.serverLocale ?? call.voices.own.locale,
        }),
      ),
    );
  },
});
