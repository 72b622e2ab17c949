import { choosePosts } from '../../src/games/seasons/settings.ts';
import { postFaultText } from '../../src/views/faults.ts';
import { choice, required, textChannel } from '../options.ts';
import { whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { savedView } from './settings.ts';

/** `/tuft-admin posts` */
export const posts: Subcommand = subcommand({
  name: 'posts',
  options: { channel: required(textChannel), what: choice(['everything', 'announcements', 'podiums']) },
  async run(call, { channel, what = 'everything' }) {
    const named = call.named.channels[channel];
    const fault = named ? named.fault : 'gone';
    if (fault) return whisper(postFaultText(call.say, fault, channel, call.outbound.servers.invite));
    return whisper(
      savedView(
        call,
        await choosePosts(call.context, call.actor.place, {
          channel,
          parent: named?.parent,
          what,
          locale: call.origin.serverLocale ?? call.voices.own.locale,
        }),
      ),
    );
  },
});
