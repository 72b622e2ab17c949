import { erasureKey, forgetMember } from '../../core/people/erase.ts';
import { buttonType } from '../../core/requests/button.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { confirmation, control } from '../../core/ui/view.ts';

export const forgetMeButton = buttonType('forget-me', {});

/** `/tuft forget-me` */
export const forgetMeCommand: Subcommand = subcommand({
  name: 'forget-me',
  run: ({ say }) =>
    ephemeral(
      confirmation(say, say('forget.question'), control(say('button.erase'), forgetMeButton(), 'danger')),
    ),
});

/** The confirmed erasure, always of whoever pressed. */
export async function pressToForget(request: RequestContext): Promise<Reply> {
  await forgetMember(request.context, request.actor.id);
  request.log.info({ erasure: erasureKey('member', request.actor.id) }, 'Erased a member, at their request');
  return update(request.say('forget.done'));
}
