import { chooseTheme, readTheme } from '../src/games/people/profile.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { themeView } from '../src/views/guide.ts';
import type { Call } from './call.ts';
import { type Reply, update, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/tuft theme` */
export const theme: Subcommand = subcommand({
  name: 'theme',
  run: async (call) => whisper(themeView(call.say, await readTheme(call.context, call.actor.id))),
});

/** Chooses a theme, and shows it. */
export async function pressOnTheme(call: Call, button: ButtonOf<'theme'>): Promise<Reply> {
  await chooseTheme(call.context, call.actor.id, button.theme);
  return update(themeView(call.say, button.theme));
}
