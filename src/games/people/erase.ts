import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../store/transaction.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { DM, type Player } from '../model.ts';
import { withdraw } from '../play/history.ts';
import { clearStandings } from '../ranking/tables.ts';
import { MEMBER, SEAT, SERVER } from '../records.ts';
import { changeMember, loadMember, loadSeat, rosterOf, seatId } from './seats.ts';
import { serversByActivity } from './servers.ts';

/** Repeats a small transaction until it says that it is done, letting presses through in between. */
async function inSteps(context: Context, step: (tx: Transaction) => Promise<'more' | 'done'>): Promise<void> {
  while ((await context.store.transact(step)) === 'more') await setImmediate();
}

async function eraseSeat(tx: Transaction, player: Player): Promise<void> {
  const { id, place } = player;
  await clearStandings(tx, player);
  for (const game of (await loadSeat(tx, player)).games) await withdraw(tx, id, game);
  tx.delete(SEAT, seatId(player));
  if (place !== DM) await rosterOf(tx, place).remove(id);
  const elsewhere = (places: readonly string[]): string[] => places.filter((other) => other !== place);
  await changeMember(tx, id, ({ places, daily }) => ({
    places: elsewhere(places),
    daily: daily && { ...daily, servers: elsewhere(daily.servers) },
  }));
}

/** Erases a member everywhere. Only today's count of daily tries stays, and it goes with the day. */
export const forgetMember = (context: Context, id: string): Promise<void> =>
  inSteps(context, async (tx) => {
    const [place] = (await loadMember(tx, id)).places;
    if (place) await eraseSeat(tx, { id, place });
    else tx.delete(MEMBER, id);
    return place ? 'more' : 'done';
  });

/** Erases a server's games, results and settings. With `silentSince`, it stops if the server comes back to life. */
export const eraseServer = (context: Context, place: string, silentSince?: Day): Promise<void> =>
  inSteps(context, async (tx) => {
    const server = await tx.get(SERVER, place);
    if (!server || (silentSince && server.activeOn > silentSince)) return 'done';
    const [id] = await rosterOf(tx, place).slice(0, 1);
    if (id) {
      await eraseSeat(tx, { id, place });
      return 'more';
    }
    await serversByActivity(tx).remove(`${server.activeOn}:${place}`);
    tx.delete(SERVER, place);
    return 'done';
  });

/** The servers that have been silent for too long, up to `limit`, each with the day since when. */
export function silentServers(context: Context, limit: number): Promise<{ place: string; since: Day }[]> {
  return context.store.transact(async (tx) => {
    const cutoff = addDays(context.today(tx.now).day, -KEPT_DAYS.silence);
    const silent = (await serversByActivity(tx).slice(0, limit)).filter((item) => item < cutoff);
    return silent.map((item) => ({
      since: item.slice(0, cutoff.length),
      place: item.slice(cutoff.length + 1),
    }));
  });
}
