import { forgetMember } from '../src/games/erase.ts';
import { confirmation, control } from '../src/views/view.ts';
import { type Call, type Reply, update, whisper } from './call.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/daleks forget-me` */
export const forgetMe: Subcommand = subcommand({
  name: 'forget-me',
  description: 'Erase all that Daleks keeps about you, in every server',
  run: () =>
    whisper(
      confirmation(
        'Erase your games, results, streaks and theme, in every server and in DMs? This cannot be undone.',
        control('Erase everything', { kind: 'forget-me' }, 'danger'),
      ),
    ),
});

/** The confirmed erasure, always of whoever pressed. */
export async function pressToForget({ context, actor }: Call): Promise<Reply> {
  await forgetMember(context, actor.id);
  return update("You are forgotten. Only today's count of daily tries stays, until the day ends.");
}
