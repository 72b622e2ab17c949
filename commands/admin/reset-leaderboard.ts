import { CONTESTS } from '../../src/games/model.ts';
import { CONTEST, MODE } from '../../src/games/modes.ts';
import { wipeNow } from '../../src/games/people/erase.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import { sentences } from '../../src/views/format.ts';
import { confirmation, control } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { choice, required } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { audit } from './audit.ts';

/** `/tuft-admin reset-leaderboard` */
export const resetLeaderboardCommand: Subcommand = subcommand({
  name: 'reset-leaderboard',
  options: { mode: required(choice(CONTESTS)) },
  run: ({ say }, { mode }) =>
    whisper(
      confirmation(
        say,
        sentences(
          say('admin.reset-question', { mode: say(`mode.${mode}`) }),
          CONTEST[mode].ranking === 'flowers' ? say('admin.flowers-return') : say('admin.seasons-stay'),
        ),
        control(say('button.reset'), { kind: 'admin-reset', mode }, 'danger'),
      ),
    ),
});

/** The confirmed reset. */
export async function pressToReset(call: Call, { mode }: ButtonOf<'admin-reset'>): Promise<Reply> {
  const { context, actor, say } = call;
  await wipeNow(context, actor.place, mode);
  audit(call, 'Reset a leaderboard', { mode });
  return update(
    sentences(
      say('admin.reset', { mode: say(`mode.${mode}`) }),
      mode !== 'duel' && MODE[mode].slot && say('admin.voided'),
    ),
  );
}
