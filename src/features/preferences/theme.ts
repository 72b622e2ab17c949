import { subtext } from 'discord.js';
import { z } from 'zod';
import { type Context, transact } from '../../core/context.ts';
import { changeMember, readTheme } from '../../core/people/members.ts';
import { buttonType, type FieldsOf } from '../../core/requests/button.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { example } from '../../core/ui/example.ts';
import { lines } from '../../core/ui/format.ts';
import { control, inRows, type View } from '../../core/ui/view.ts';
import { LOOKS, type ThemeName } from '../../render/scene.ts';

export const themeButton = buttonType('theme', { theme: z.enum(LOOKS) });

/** The member's theme on the example board, with a button for each. */
const themeView = (say: Translate, theme: ThemeName): View => ({
  text: lines(say(`theme-chosen.${theme}`), subtext(say('theme-chosen.when'))),
  picture: example(say, theme, say(`theme.${theme}`)),
  rows: inRows(
    LOOKS.map((name) =>
      control(say(`theme.${name}`), themeButton({ theme: name }), name === theme ? 'good' : 'plain'),
    ),
    2,
  ),
});

/** Boards in play change at their next press. */
export const chooseTheme = (context: Context, member: string, theme: ThemeName): Promise<void> =>
  transact(context, (tx) => changeMember(tx, member, () => ({ theme })));

/** `/tuft theme` */
export const themeCommand: Subcommand = subcommand({
  name: 'theme',
  run: async (request) =>
    ephemeral(themeView(request.say, await readTheme(request.context, request.actor.id))),
});

/** Chooses a theme, and shows it. */
export async function pressOnTheme(
  request: RequestContext,
  button: FieldsOf<typeof themeButton>,
): Promise<Reply> {
  await chooseTheme(request.context, request.actor.id, button.theme);
  return update(themeView(request.say, button.theme));
}
