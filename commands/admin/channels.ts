import { confine } from '../../src/games/people/moderation.ts';
import { channelsView } from '../../src/views/admin.ts';
import type { Call } from '../call.ts';
import { channel } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';

/** `/tuft-admin channels` */
export const channels: Subcommand = subcommand({
  name: 'channels',
  options: { add: channel, remove: channel },
  async run({ context, actor, say }, { add, remove }) {
    const edit = (allowed: readonly string[]): string[] =>
      [...allowed, ...(add ? [add] : [])].filter((id) => id !== remove);
    return whisper(channelsView(say, await confine(context, actor.place, edit)));
  },
});

/** "Allow every channel". */
export const pressToAllowAll = async ({ context, actor, say }: Call): Promise<Reply> =>
  update(channelsView(say, await confine(context, actor.place, () => [])));
