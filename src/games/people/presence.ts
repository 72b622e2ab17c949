// A server that removes the bot has its jobs stopped, and is erased unless the bot is back in time.

import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import type { Context } from '../context.ts';
import { setJob } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import { SERVER } from '../records.ts';
import { crownAgain } from '../seasons/champion.ts';
import { awaitDawn } from '../seasons/dawn.ts';
import { wipe } from './erase.ts';
import { amendServer, serversByActivity } from './servers.ts';

const SERVERS_A_READ = 500;

/** Notes that a server has the bot or, without its user, at least uses it. */
export async function notePresent(
  context: Context,
  tx: Transaction,
  id: string,
  hasBot: boolean,
): Promise<void> {
  const wasRemoved = (await tx.get(SERVER, id))?.removedAt !== undefined;
  await amendServer(tx, id, () => ({ hasBot, removedAt: undefined }));
  if (!wasRemoved) return;
  await setJob(tx, `removed:${id}`, undefined);
  await awaitDawn(context, tx, id);
  await crownAgain(tx, id);
}

async function noteRemoved(context: Context, tx: Transaction, server: string): Promise<void> {
  await amendServer(tx, server, () => ({ hasBot: false, removedAt: tx.now }));
  await awaitDawn(context, tx, server);
  const due = tx.now + KEPT_DAYS.removed * DAY_MS;
  await setJob(tx, `removed:${server}`, { due, task: { kind: 'removed', server } });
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
    const hasLeft = await context.store.transact(async (tx) => {
      const server = await tx.get(SERVER, id);
      const leaves = Boolean(server && !isIn && (server.hasBot || ids !== 'all'));
      if (leaves) await noteRemoved(context, tx, id);
      if (isIn && !server?.hasBot) await notePresent(context, tx, id, true);
      return leaves;
    });
    if (hasLeft) removed.push(id);
  }
  return removed;
}

async function allServers({ store }: Context): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const some = await store.transact((tx) =>
      serversByActivity(tx).slice(ids.length, ids.length + SERVERS_A_READ),
    );
    if (some.length === 0) return ids;
    ids.push(...some.map((item) => item.slice(item.indexOf(':') + 1)));
    await setImmediate();
  }
}

/** What happens when a removed server's time is up. */
export async function eraseIfStillRemoved(
  context: Context,
  tx: Transaction,
  id: string,
  hasBot: boolean,
): Promise<void> {
  if (hasBot) return notePresent(context, tx, id, true);
  // Its roles are out of reach.
  await amendServer(tx, id, () => ({ champion: undefined }));
  return wipe(context, tx, id, 'server');
}
