// A server is erased after a silent year. The year must have passed on the calendar and in the bot's own running
// time, which no jump of the clock can add to.

import { addDays, DAY_MS, type Day } from '../calendar.ts';
import { type Context, type Tx, transact } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { eraseServer } from './erase.ts';
import { SERVER } from './records.ts';
import { serversByActivity, UPTIME } from './servers.ts';

const SERVERS_A_ROUND = 20;

/** Adds to the running time. Several processes share it, so it never gains on the clock. */
export const addUptime = (context: Context, elapsed: number): Promise<void> =>
  transact(context, async (tx) => {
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
  transact(context, async (tx) => {
    const cutoff = cutoffOf(tx);
    const oldest = await serversByActivity(tx).slice(0, SERVERS_A_ROUND);
    return oldest.filter((item) => item < cutoff).map((item) => item.slice(cutoff.length + 1));
  });

/** Says whether it did erase the server. */
export const eraseIfSilent = (context: Context, id: string): Promise<boolean> =>
  transact(context, async (tx) => {
    const server = await tx.get(SERVER, id);
    const ranFor = ((await tx.get(UPTIME, 'total'))?.total ?? 0) - (server?.activeAt ?? 0);
    if (!server || server.activeOn >= cutoffOf(tx) || ranFor < KEPT_DAYS.silence * DAY_MS) return false;
    await eraseServer(tx, id);
    return true;
  });

const cutoffOf = (tx: Tx): Day => addDays(tx.today.day, -KEPT_DAYS.silence);
