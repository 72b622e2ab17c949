import { transact } from '../../core/context.ts';
import { resetCategory } from '../../core/people/erase.ts';
import { buttonType, type FieldsOf, outdated } from '../../core/requests/button.ts';
import { audit } from '../../core/requests/guards.ts';
import { choiceOption, required } from '../../core/requests/options.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { categoriesWith } from '../../core/tables/category.ts';
import { sentences } from '../../core/ui/format.ts';
import { confirmation, control } from '../../core/ui/view.ts';
import { CategoryName } from '../leaderboards/index.ts';

export const adminResetButton = buttonType('admin-reset', { mode: CategoryName });

/** `/tuft-admin reset-leaderboard` */
export const resetLeaderboardCommand: Subcommand = subcommand({
  name: 'reset-leaderboard',
  options: (registry) => ({ mode: required(choiceOption(categoriesWith(registry))) }),
  run: ({ say, registry }, { mode }) =>
    ephemeral(
      confirmation(
        say,
        sentences(
          say('admin.reset-question', { mode: say(`mode.${mode}`) }),
          say(registry.categories.get(mode)?.resetNotes?.before ?? 'admin.seasons-stay'),
        ),
        control(say('button.reset'), adminResetButton({ mode }), 'danger'),
      ),
    ),
});

/** The confirmed reset. */
export async function pressToReset(
  request: RequestContext,
  { mode }: FieldsOf<typeof adminResetButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  const category = request.registry.categories.get(mode);
  if (!category) return outdated(request);
  await transact(context, (tx) => resetCategory(tx, actor.scope, mode));
  audit(request, 'Reset a leaderboard', { mode });
  return update(
    sentences(
      say('admin.reset', { mode: say(`mode.${mode}`) }),
      category.resetNotes?.after && say(category.resetNotes.after),
    ),
  );
}
