import { userMention } from 'discord.js';
import { type Context, type Player, transact } from '../../core/context.ts';
import { emit } from '../../core/feature.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { leaveTables } from '../../core/people/resets.ts';
import { buttonType, type FieldsOf, Snowflake } from '../../core/requests/button.ts';
import { audit } from '../../core/requests/guards.ts';
import { memberOption, required } from '../../core/requests/options.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { sentences } from '../../core/ui/format.ts';
import { confirmation, control } from '../../core/ui/view.ts';

export const adminRemoveButton = buttonType('admin-remove', { member: Snowflake });

/** Takes a member off every leaderboard of one server. Says whether they were on any. */
export const removeResults = (context: Context, player: Player): Promise<boolean> =>
  transact(context, async (tx) => {
    const profile = await loadProfile(tx, player);
    if (Object.keys(profile.standings).length === 0) return false;
    await emit(tx, 'disqualified', player, 'removed');
    await leaveTables(tx, player, profile, () => true);
    return true;
  });

/** `/tuft-admin remove-results` */
export const removeResultsCommand: Subcommand = subcommand({
  name: 'remove-results',
  options: { member: required(memberOption) },
  run: ({ say }, { member }) =>
    ephemeral(
      confirmation(
        say,
        sentences(say('admin.remove-question', { who: userMention(member) }), say('admin.flowers-return')),
        control(say('button.remove'), adminRemoveButton({ member }), 'danger'),
      ),
    ),
});

/** The confirmed removal. */
export async function pressToRemoveResults(
  request: RequestContext,
  { member }: FieldsOf<typeof adminRemoveButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  const hadAny = await removeResults(context, { id: member, scope: actor.scope });
  if (hadAny) audit(request, "Removed a member's results", { member });
  return update(say(hadAny ? 'admin.removed' : 'admin.no-results', { who: userMention(member) }));
}
