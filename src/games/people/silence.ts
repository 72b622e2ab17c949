// A server is erased after a silent year. The year must have passed on the calendar and in the bot's own running
// time, which no jump of the clock can add to.

import { UPTIME } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { addDays, DAY_MS, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { SERVER } from '../records.ts';
import { wipe } from './erase.ts';
import { serversByActivity } from './servers.ts';

const SERVERS_A_ROUND = 20;

/** Adds to the running time. Several processes share it, so it never gains on the clock. */
export const addUptime = ({ store }: Context, elapsed: number): Promise<void> =>
  store.transact(async (tx) => {
    // A database that nobody has played on stays empty.
    if ((await serversByActivity(tx).size()) === 0) return;
    const { total = 0, at = Number.NEGATIVE_INFINITY } = (await tx.get(UPTIME, 'total')) ?? {};
    tx.set(UPTIME, 'total', {
      total: total + Math.floor(Math.max(0, Math.min(elapsed, tx.now - at))),
      at: tx.now,
    });
  });

/** Some of the servers that have been silent for a year by the calendar. */
export const silentServers = (context: Context): Promise<string[]> =>
  context.store.transact(async (tx) => {
    const cutoff = cutoffOf(context, tx);
    const oldest = await serversByActivity(tx).slice(0, SERVERS_A_ROUND);
    return oldest.filter((item) => item < cutoff).map((item) => item.slice(cutoff.length + 1));
  });

/** Says whether it did erase the server. */
export const eraseIfSilent = (context: Context, id: string): Promise<boolean> =>
  context.store.transact(async (tx) => {
    const server = await tx.get(SERVER, id);
    const ranFor = ((await tx.get(UPTIME, 'total'))?.total ?? 0) - (server?.activeAt ?? 0);
    if (!server || server.activeOn >= cutoffOf(context, tx) || ranFor < KEPT_DAYS.silence * DAY_MS)
      return false;
    await wipe(context, tx, id, 'server');
    return true;
  });

const cutoffOf = (context: Context, tx: Transaction): Day =>
  addDays(context.today(tx.now).day, -KEPT_DAYS.silence);
