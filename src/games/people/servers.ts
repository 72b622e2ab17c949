import { UPTIME } from '../../store/kinds.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { DM, type Server } from '../model.ts';
import type { Refusal } from '../outcome.ts';
import { SERVER } from '../records.ts';
import { queueRole } from '../seasons/roles.ts';

/** Every server as `day:id`, so that the longest silent comes first. */
export const serversByActivity = (tx: Transaction): SortedSet => new SortedSet(tx, 'servers');

/** Changes a server's record, if it has one, for the bot's own reasons: that is no sign of life. */
export async function amendServer(
  tx: Transaction,
  id: string,
  change: (server: Server) => Partial<Server>,
): Promise<void> {
  const server = await tx.get(SERVER, id);
  if (server) tx.set(SERVER, id, { ...server, ...change(server) });
}

/** Changes a server's record for one of its members, and marks it as active today. */
export async function changeServer(
  context: Context,
  tx: Transaction,
  id: string,
  change: (server: Server) => Partial<Server>,
): Promise<Server> {
  const before = await tx.get(SERVER, id);
  const activeOn = context.today(tx.now).day;
  if (before?.activeOn !== activeOn) {
    if (before) await serversByActivity(tx).remove(`${before.activeOn}:${id}`);
    await serversByActivity(tx).add(`${activeOn}:${id}`);
  }
  const activeAt = before?.activeOn === activeOn ? before.activeAt : (await tx.get(UPTIME, 'total'))?.total;
  const current = { channels: [], ...before, activeOn, activeAt };
  const server = { ...current, ...change(current) };
  tx.set(SERVER, id, server);
  return server;
}

/** Whether a server has removed the bot, and not taken it back. */
export const isRemoved = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.get(SERVER, id))?.removedAt !== undefined;

/** Whether a server's admins allow games in a channel. A thread counts as its channel. */
export const allowsGames = (
  { channels }: Pick<Server, 'channels'>,
  { channel, parent }: { channel: string; parent?: string | undefined },
): boolean => channels.length === 0 || channels.some((id) => id === channel || id === parent);

/**
 * The door to all play: refuses a channel that the admins have ruled out. What runs against a deadline cannot move,
 * so it is played to its end in its `home`.
 */
export async function admit(
  context: Context,
  tx: Transaction,
  actor: Actor,
  home?: string,
): Promise<Refusal | undefined> {
  if (actor.place === DM) return undefined;
  const server = await tx.get(SERVER, actor.place);
  if (server && actor.channel !== home && !allowsGames(server, actor))
    return { kind: 'confined', channels: server.channels };
  if (server?.champion?.away?.includes(actor.id))
    await queueRole(tx, { server: actor.place, role: server.champion.role, member: actor.id, held: true });
  if (server?.activeOn !== context.today(tx.now).day)
    await changeServer(context, tx, actor.place, () => ({}));
  return undefined;
}
