import { userMention } from 'discord.js';
import { transact } from '../../core/context.ts';
import { askAll } from '../../core/feature.ts';
import { memberOption } from '../../core/requests/options.ts';
import { ephemeral } from '../../core/requests/reply.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { sentences } from '../../core/ui/format.ts';
import { confirmation } from '../../core/ui/view.ts';

/** `/tuft-admin end-game` asks which to end, of all that the features have going on. */
export const endGameCommand: Subcommand = subcommand({
  name: 'end-game',
  options: { member: memberOption },
  async run({ context, actor, say }, { member }) {
    const found = await transact(context, (tx) =>
      askAll(tx, (feature) => feature.endable?.(tx, say, actor, member)),
    );
    if (found.length === 0)
      return ephemeral(
        member ? say('admin.no-game-of', { who: userMention(member) }) : say('admin.no-game-here'),
      );
    const question = sentences(...found.map((one) => one.question));
    return ephemeral(confirmation(say, question, ...found.flatMap(({ controls }) => controls)));
  },
});
