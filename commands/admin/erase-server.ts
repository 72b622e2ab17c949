import { wipeNow } from '../../src/games/people/erase.ts';
import { confirmation, control } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { audit } from './audit.ts';

/** `/tuft-admin erase-server` */
export const eraseServerCommand: Subcommand = subcommand({
  name: 'erase-server',
  run: ({ say }) =>
    whisper(
      confirmation(
        say,
        say('admin.erase-question'),
        control(say('button.erase'), { kind: 'admin-erase' }, 'danger'),
      ),
    ),
});

/** The confirmed erasure. */
export async function pressToEraseServer(call: Call): Promise<Reply> {
  await wipeNow(call.context, call.actor.place, 'server');
  audit(call, 'Erased a server');
  return update(call.say('admin.erased'));
}
