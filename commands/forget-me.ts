import { erasureKey, forgetMember } from '../src/games/people/erase.ts';
import { confirmation, control } from '../src/views/view.ts';
import type { Call } from './call.ts';
import { type Reply, update, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/tuft forget-me` */
export const forgetMe: Subcommand = subcommand({
  name: 'forget-me',
  run: ({ say }) =>
    whisper(
      confirmation(
        say,
        say('forget.question'),
        control(say('button.erase'), { kind: 'forget-me' }, 'danger'),
      ),
    ),
});

/** The confirmed erasure, always of whoever pressed. */
export async function pressToForget(call: Call): Promise<Reply> {
  await forgetMember(call.context, call.actor.id);
  call.log.info({ erasure: erasureKey('member', call.actor.id) }, 'Erased a member, at their request');
  return update(call.say('forget.done'));
}
