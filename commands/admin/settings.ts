import { roleMention } from 'discord.js';
import type { Choices } from '../../src/games/outcome.ts';
import { chooseChampion, choosePosts, readChoices } from '../../src/games/seasons/settings.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import { lines } from '../../src/views/format.ts';
import { settingsView } from '../../src/views/settings.ts';
import type { View } from '../../src/views/view.ts';
import { confirmation, control, note } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';

const choicesView = ({ say, languages, context }: Call, choices: Choices): View =>
  settingsView(
    say,
    choices,
    (language) => languages.sayIn(language)('language-name'),
    context.today(context.clock()).day,
  );

/** How every change of the settings is answered. */
export function savedView(call: Call, choices: Choices): View {
  const view = choicesView(call, choices);
  return { ...view, text: lines(call.say('admin.saved'), view.text) };
}

/** `/tuft-admin settings` */
export const settings: Subcommand = subcommand({
  name: 'settings',
  run: async (call) => whisper(choicesView(call, await readChoices(call.context, call.actor.place))),
});

/** "Stop the posts" and "Take the role back". */
export const askToStop = ({ say }: Call, { what }: ButtonOf<'admin-stop'>): Reply =>
  update(
    confirmation(
      say,
      say(`admin.stop-${what}`),
      control(say(`button.stop-${what}-sure`), { kind: 'admin-stop-sure', what }, 'danger'),
    ),
  );

/** Either, confirmed. */
export async function pressToStop(call: Call, { what }: ButtonOf<'admin-stop-sure'>): Promise<Reply> {
  const { context, actor, outbound, say } = call;
  if (what === 'posts') return update(savedView(call, await choosePosts(context, actor.place, undefined)));
  const { champion } = await readChoices(context, actor.place);
  const isStuck =
    champion && (await outbound.whoCannotGrant(actor.place, champion.role).catch(() => 'unknown'));
  const aside =
    isStuck && isStuck !== 'gone'
      ? note(say('setup.cannot-take', { role: roleMention(champion.role) }))
      : undefined;
  return { ...update(savedView(call, await chooseChampion(context, actor.place, undefined))), aside };
}
