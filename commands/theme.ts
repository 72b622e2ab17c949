import { chooseTheme, readTheme } from '../src/games/profile.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { themeView } from '../src/views/guide.ts';
import { type Call, type Reply, update, whisper } from './call.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/daleks theme` */
export const theme: Subcommand = subcommand({
  name: 'theme',
  description: 'Choose how your boards look',
  run: async ({ context, actor }) => whisper(themeView(await readTheme(context, actor.id))),
});

/** Chooses a theme, and shows it. */
export async function pressOnTheme({ context, actor }: Call, button: ButtonOf<'theme'>): Promise<Reply> {
  await chooseTheme(context, actor.id, button.theme);
  return update(themeView(button.theme));
}
