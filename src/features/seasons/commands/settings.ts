import { roleMention } from 'discord.js';
import type { FieldsOf } from '../../../core/requests/button.ts';
import { ephemeral, type Reply, update } from '../../../core/requests/reply.ts';
import type { RequestContext } from '../../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../../core/requests/subcommand.ts';
import { lines } from '../../../core/ui/format.ts';
import { confirmation, control, note, type View } from '../../../core/ui/view.ts';
import { type adminStopButton, adminStopSureButton } from '../buttons.ts';
import { type Choices, chooseChampion, choosePosts, readChoices } from '../choices.ts';
import { settingsView } from '../views/settings.ts';

const choicesView = ({ say, languages, context }: RequestContext, choices: Choices): View =>
  settingsView(
    say,
    choices,
    (language) => languages.sayIn(language)('language-name'),
    context.today(context.clock()).day,
  );

/** How every change of the settings is answered. */
export function savedView(request: RequestContext, choices: Choices): View {
  const view = choicesView(request, choices);
  return { ...view, text: lines(request.say('admin.saved'), view.text) };
}

/** `/tuft-admin settings` */
export const settingsCommand: Subcommand = subcommand({
  name: 'settings',
  run: async (request) =>
    ephemeral(choicesView(request, await readChoices(request.context, request.actor.scope))),
});

/** "Stop the posts" and "Take the role back". */
export const askToStop = ({ say }: RequestContext, { what }: FieldsOf<typeof adminStopButton>): Reply =>
  update(
    confirmation(
      say,
      say(`admin.stop-${what}`),
      control(say(`button.stop-${what}-sure`), adminStopSureButton({ what }), 'danger'),
    ),
  );

/** Either, confirmed. */
export async function pressToStop(
  request: RequestContext,
  { what }: FieldsOf<typeof adminStopSureButton>,
): Promise<Reply> {
  const { context, actor, outbound, say } = request;
  if (what === 'posts') return update(savedView(request, await choosePosts(context, actor.scope, undefined)));
  const { champion } = await readChoices(context, actor.scope);
  const isStuck =
    champion && (await outbound.whoCannotGrant(actor.scope, champion.role).catch(() => 'unknown'));
  const followUp =
    isStuck && isStuck !== 'gone'
      ? note(say('setup.cannot-take', { role: roleMention(champion.role) }))
      : undefined;
  return { ...update(savedView(request, await chooseChampion(context, actor.scope, undefined))), followUp };
}
