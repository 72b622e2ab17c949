import { userMention } from 'discord.js';
import { MAX_BARRED } from '../../src/games/limits.ts';
import { bar, unbar } from '../../src/games/people/bars.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import { confirmation, control } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { member, required } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { audit } from './audit.ts';

/** `/tuft-admin bar` */
export const barCommand: Subcommand = subcommand({
  name: 'bar',
  options: { member: required(member) },
  run: ({ say }, { member }) =>
    whisper(
      confirmation(
        say,
        say('admin.bar-question', { who: userMention(member) }),
        control(say('button.bar'), { kind: 'admin-bar', member }, 'danger'),
      ),
    ),
});

/** The confirmed bar. */
export async function pressToBar(call: Call, { member }: ButtonOf<'admin-bar'>): Promise<Reply> {
  const { context, actor, say } = call;
  if (!(await bar(context, { id: member, place: actor.place })))
    return update(say('admin.bars-full', { most: MAX_BARRED }));
  audit(call, 'Barred a member', { member });
  return update(say('admin.barred', { who: userMention(member) }));
}

/** `/tuft-admin unbar` */
export const unbarCommand: Subcommand = subcommand({
  name: 'unbar',
  options: { member: required(member) },
  async run(call, { member }) {
    const wasBarred = await unbar(call.context, { id: member, place: call.actor.place });
    if (wasBarred) audit(call, 'Lifted a bar', { member });
    return whisper(call.say(wasBarred ? 'admin.unbarred' : 'admin.not-barred', { who: userMention(member) }));
  },
});
