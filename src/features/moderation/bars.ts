// A barred member keeps their rows, but those are in no index and do not change.

import { userMention } from 'discord.js';
import { type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { emit } from '../../core/feature.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { SERVER } from '../../core/people/records.ts';
import { changeServer, isBarred } from '../../core/people/servers.ts';
import { buttonType, type FieldsOf, Snowflake } from '../../core/requests/button.ts';
import { audit } from '../../core/requests/guards.ts';
import { memberOption, required } from '../../core/requests/options.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { reindex } from '../../core/tables/indexes.ts';
import { tableNamed } from '../../core/tables/table.ts';
import { confirmation, control } from '../../core/ui/view.ts';

export const adminBarButton = buttonType('admin-bar', { member: Snowflake });

/** Members whom one server can bar. */
const MAX_BARRED = 500;

/** Takes each of a player's rows out of its index, or puts it in. */
async function moveRows(tx: Tx, player: Player, way: 'before' | 'after'): Promise<void> {
  const { standings, resets } = await loadProfile(tx, player);
  for (const [name, standing] of Object.entries(standings)) {
    await reindex(tx, player, tableNamed(name), resets, { [way]: standing });
    await emit(tx, 'tableChanged', tableNamed(name));
  }
}

/** Gives `false` if the server's list is full. */
export const bar = (context: Context, player: Player): Promise<boolean> =>
  transact(context, async (tx) => {
    if (await isBarred(tx, player)) return true;
    if (((await tx.get(SERVER, player.scope))?.barred?.length ?? 0) >= MAX_BARRED) return false;
    await emit(tx, 'disqualified', player, 'barred');
    await moveRows(tx, player, 'before');

    await changeServer(tx, player.scope, ({ barred = [] }) => ({ barred: [...barred, player.id] }));
    return true;
  });

/** Says whether they were barred. */
export const unbar = (context: Context, player: Player): Promise<boolean> =>
  transact(context, async (tx) => {
    if (!(await isBarred(tx, player))) return false;
    await changeServer(tx, player.scope, ({ barred }) => ({
      barred: barred?.filter((id) => id !== player.id),
    }));
    await moveRows(tx, player, 'after');
    await emit(tx, 'unbarred', player);
    return true;
  });

/** `/tuft-admin bar` */
export const barCommand: Subcommand = subcommand({
  name: 'bar',
  options: { member: required(memberOption) },
  run: ({ say }, { member }) =>
    ephemeral(
      confirmation(
        say,
        say('admin.bar-question', { who: userMention(member) }),
        control(say('button.bar'), adminBarButton({ member }), 'danger'),
      ),
    ),
});

/** The confirmed bar. */
export async function pressToBar(
  request: RequestContext,
  { member }: FieldsOf<typeof adminBarButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  if (!(await bar(context, { id: member, scope: actor.scope })))
    return update(say('admin.bars-full', { most: MAX_BARRED }));
  audit(request, 'Barred a member', { member });
  return update(say('admin.barred', { who: userMention(member) }));
}

/** `/tuft-admin unbar` */
export const unbarCommand: Subcommand = subcommand({
  name: 'unbar',
  options: { member: required(memberOption) },
  async run(request, { member }) {
    const wasBarred = await unbar(request.context, { id: member, scope: request.actor.scope });
    if (wasBarred) audit(request, 'Lifted a bar', { member });
    return ephemeral(
      request.say(wasBarred ? 'admin.unbarred' : 'admin.not-barred', { who: userMention(member) }),
    );
  },
});
