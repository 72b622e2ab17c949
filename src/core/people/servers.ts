import { channelMention } from 'discord.js';
import { z } from 'zod';
import { kind } from '../../store/kind.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import { type Actor, DM, type Player, type Tx } from '../context.ts';
import { emit } from '../feature.ts';
import { type Refusal, refused } from '../requests/refusal.ts';
import { Count, Time } from '../shapes.ts';
import { SERVER, type Server } from './records.ts';

/** The one record `total`: for how many milliseconds the bot has run, as of the time `at`. */
export const UPTIME = kind('uptime', z.strictObject({ total: Count, at: Time }));

/** Every server as `day:id`, so that the longest silent comes first. */
export const serversByActivity = (tx: Tx): SortedSet => new SortedSet(tx, 'servers');

/** Changes a server's record, if it has one, for the bot's own reasons: that is no sign of life. */
export async function amendServer(
  tx: Tx,
  id: string,
  change: (server: Server) => Partial<Server>,
): Promise<void> {
  const server = await tx.get(SERVER, id);
  if (server) tx.set(SERVER, id, { ...server, ...change(server) });
}

/** Changes a server's record for one of its members, and marks it as active today. */
export async function changeServer(
  tx: Tx,
  id: string,
  change: (server: Server) => Partial<Server>,
): Promise<Server> {
  const before = await tx.get(SERVER, id);
  const activeOn = tx.today.day;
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
export const isRemoved = async (tx: Tx, id: string): Promise<boolean> =>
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
export async function checkChannel(tx: Tx, actor: Actor, home?: string): Promise<Refusal | undefined> {
  if (actor.scope === DM) return undefined;
  const server = await tx.get(SERVER, actor.scope);
  if (server && actor.channel !== home && !allowsGames(server, actor))
    return refused('confined', { channels: server.channels.map(channelMention).join(', ') });
  await emit(tx, 'visit', actor);
  if (server?.activeOn !== tx.today.day) await changeServer(tx, actor.scope, () => ({}));
  return undefined;
}

/** Whether a server's admins have barred a player from its competitions. */
export const isBarred = async (tx: Tx, { id, scope }: Player): Promise<boolean> =>
  scope !== DM && ((await tx.get(SERVER, scope))?.barred?.includes(id) ?? false);
