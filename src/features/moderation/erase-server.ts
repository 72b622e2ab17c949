import { transact } from '../../core/context.ts';
import { eraseServer } from '../../core/people/erase.ts';
import { buttonType } from '../../core/requests/button.ts';
import { audit } from '../../core/requests/guards.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { confirmation, control } from '../../core/ui/view.ts';

export const adminEraseButton = buttonType('admin-erase', {});

/** `/tuft-admin erase-server` */
export const eraseServerCommand: Subcommand = subcommand({
  name: 'erase-server',
  run: ({ say }) =>
    ephemeral(
      confirmation(
        say,
        say('admin.erase-question'),
        control(say('button.erase'), adminEraseButton(), 'danger'),
      ),
    ),
});

/** The confirmed erasure. */
export async function pressToEraseServer(request: RequestContext): Promise<Reply> {
  await transact(request.context, (tx) => eraseServer(tx, request.actor.scope));
  audit(request, 'Erased a server');
  return update(request.say('admin.erased'));
}
