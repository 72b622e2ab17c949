// A server that removes the bot has its jobs stopped, and is erased unless the bot is back in time.

import { setImmediate } from 'node:timers/promises';
import { DAY_MS } from '../calendar.ts';
import { type Context, type Tx, transact } from '../context.ts';
import { emit } from '../feature.ts';
import { doJob, type JobContext } from '../jobs/handlers.ts';
import { KEPT_DAYS } from '../limits.ts';
import { eraseServer, REMOVED } from './erase.ts';
import { SERVER } from './records.ts';
import { amendServer, serversByActivity } from './servers.ts';

const SERVERS_A_READ = 500;

/** Notes that a server has the bot or, without its user, at least uses it. */
export async function notePresent(tx: Tx, id: string, hasBot: boolean): Promise<void> {
  const wasRemoved = (await tx.get(SERVER, id))?.removedAt !== undefined;
  await amendServer(tx, id, () => ({ hasBot, removedAt: undefined }));
  if (!wasRemoved) return;
  await REMOVED.clear(tx, id);
  await emit(tx, 'presence', id, true);
}

async function noteRemoved(tx: Tx, server: string): Promise<void> {
  await amendServer(tx, server, () => ({ hasBot: false, removedAt: tx.now }));
  await emit(tx, 'presence', server, false);
  await REMOVED.set(tx, { server }, tx.now + KEPT_DAYS.removed * DAY_MS);
}

/** Brings some servers' records, or all, into line with what the gateway says. Gives those that have removed the bot. */
export async function followServers(
  context: Context,
  ids: readonly string[] | 'all',
  hasBot: (server: string) => boolean | undefined,
): Promise<string[]> {
  const removed: string[] = [];
  for (const id of ids === 'all' ? await allServers(context) : ids) {
    const isIn = hasBot(id);
    if (isIn === undefined) continue;
    const hasLeft = await transact(context, async (tx) => {
      const server = await tx.get(SERVER, id);
      const leaves = Boolean(server && !isIn && (server.hasBot || ids !== 'all'));
      if (leaves) await noteRemoved(tx, id);
      if (isIn && !server?.hasBot) await notePresent(tx, id, true);
      return leaves;
    });
    if (hasLeft) removed.push(id);
  }
  return removed;
}

async function allServers(context: Context): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const some = await transact(context, (tx) =>
      serversByActivity(tx).slice(ids.length, ids.length + SERVERS_A_READ),
    );
    if (some.length === 0) return ids;
    ids.push(...some.map((item) => item.slice(item.indexOf(':') + 1)));
    await setImmediate();
  }
}

/** What happens when a removed server's time is up. */
export async function eraseIfStillRemoved(
  { context, outbound, log }: JobContext,
  { server }: { server: string },
  job: string,
): Promise<void> {
  const hasBot = outbound.servers.hasBot(server) === true;
  await doJob(context, job, (tx) => (hasBot ? notePresent(tx, server, true) : eraseServer(tx, server)));
  if (!hasBot) log.info({ server }, 'Erased a server that removed the bot');
}
