import { userMention } from 'discord.js';
import { removeResults } from '../../src/games/people/moderation.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import { sentences } from '../../src/views/format.ts';
import { confirmation, control } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { member, required } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { audit } from './audit.ts';

/** `/tuft-admin remove-results` */
export const removeResultsCommand: Subcommand = subcommand({
  name: 'remove-results',
  options: { member: required(member) },
  run: ({ say }, { member }) =>
    whisper(
      confirmation(
        say,
        sentences(say('admin.remove-question', { who: userMention(member) }), say('admin.flowers-return')),
        control(say('button.remove'), { kind: 'admin-remove', member }, 'danger'),
      ),
    ),
});

/** The confirmed removal. */
export async function pressToRemoveResults(call: Call, { member }: ButtonOf<'admin-remove'>): Promise<Reply> {
  const { context, actor, say } = call;
  const hadAny = await removeResults(context, { id: member, place: actor.place });
  if (hadAny) audit(call, "Removed a member's results", { member });
  return update(say(hadAny ? 'admin.removed' : 'admin.no-results', { who: userMention(member) }));
}
