import { choiceOption, required, textChannelOption } from '../../../core/requests/options.ts';
import { ephemeral } from '../../../core/requests/reply.ts';
import { type Subcommand, subcommand } from '../../../core/requests/subcommand.ts';
import { choosePosts } from '../choices.ts';
import { postFaultText } from '../views/faults.ts';
import { savedView } from './settings.ts';

/** `/tuft-admin posts` */
export const postsCommand: Subcommand = subcommand({
  name: 'posts',
  options: {
    channel: required(textChannelOption),
    what: choiceOption(['everything', 'announcements', 'podiums']),
  },
  async run(request, { channel, what = 'everything' }) {
    const named = request.named.channels[channel];
    const fault = named ? named.fault : 'gone';
    if (fault) return ephemeral(postFaultText(request.say, fault, channel, request.outbound.servers.invite));
    return ephemeral(
      savedView(
        request,
        await choosePosts(request.context, request.actor.scope, {
          channel,
          parent: named?.parent,
          what,
          locale: request.origin.serverLocale ?? request.language.locale,
        }),
      ),
    );
  },
});
