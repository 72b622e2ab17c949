import { channelMention } from 'discord.js';
import { type Context, transact } from '../../core/context.ts';
import { MAX_CHANNELS } from '../../core/limits.ts';
import { changeServer } from '../../core/people/servers.ts';
import { buttonType } from '../../core/requests/button.ts';
import { channelOption } from '../../core/requests/options.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { sentences } from '../../core/ui/format.ts';
import { control, note, type View } from '../../core/ui/view.ts';

export const adminAnywhereButton = buttonType('admin-anywhere', {});

/** Changes where games may be played, and gives the new list. An empty one means anywhere. */
export function confine(
  context: Context,
  server: string,
  change: (channels: readonly string[]) => readonly string[],
): Promise<readonly string[]> {
  return transact(context, async (tx) => {
    const saved = await changeServer(tx, server, ({ channels }) => ({
      channels: [...new Set(change(channels))].slice(0, MAX_CHANNELS),
    }));
    return saved.channels;
  });
}

/** Where games may be played. */
function channelsView(say: Translate, channels: readonly string[]): View {
  if (channels.length === 0) return note(say('admin.anywhere'));
  return note(
    sentences(
      say('admin.confined', { channels: channels.map(channelMention).join(', ') }),
      channels.length === MAX_CHANNELS && say('admin.full'),
    ),
    control(say('button.anywhere'), adminAnywhereButton()),
  );
}

/** `/tuft-admin channels` */
export const channelsCommand: Subcommand = subcommand({
  name: 'channels',
  options: { add: channelOption, remove: channelOption },
  async run({ context, actor, say }, { add, remove }) {
    const edit = (allowed: readonly string[]): string[] =>
      [...allowed, ...(add ? [add] : [])].filter((id) => id !== remove);
    return ephemeral(channelsView(say, await confine(context, actor.scope, edit)));
  },
});

/** "Allow every channel". */
export const pressToAllowAll = async ({ context, actor, say }: RequestContext): Promise<Reply> =>
  update(channelsView(say, await confine(context, actor.scope, () => [])));
