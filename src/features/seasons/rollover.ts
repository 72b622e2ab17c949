// A server with posts, a champion or a season has one job, which runs as each day begins.

import { addDays, weekOf } from '../../core/calendar.ts';
import { openDay, type Tx } from '../../core/context.ts';
import { GRACE_MS } from '../../core/downtime/deadlines.ts';
import { SERVER, type Season } from '../../core/people/records.ts';
import { amendServer } from '../../core/people/servers.ts';
import { crown } from './champion.ts';
import { queuePost } from './posts.ts';
import { ROLLOVER, type Rollover } from './records.ts';

/** Every server's day begins at once. Their jobs are spread over this long, so that no timer waits behind them. */
const SPREAD_MS = 5 * 60_000;

/** Sees that the job is there for as long as it is needed. */
export async function scheduleRollover(tx: Tx, id: string): Promise<void> {
  const { posts, champion, seasons, removedAt } = (await tx.get(SERVER, id)) ?? {};
  const isNeeded =
    (posts && !posts.fault) || (champion && !champion.fault) || seasons?.some(({ isOver }) => !isOver);
  const { day, endsAt } = tx.today;
  if (!isNeeded || removedAt !== undefined) await ROLLOVER.clear(tx, id);
  else if (!(await ROLLOVER.get(tx, id)))
    await ROLLOVER.set(tx, { server: id, day }, endsAt + (Number(BigInt(id) >> 22n) % SPREAD_MS));
}

/** Freezes a season's tables. */
export async function closeSeason(tx: Tx, server: string, season: Season): Promise<void> {
  await amendServer(tx, server, ({ seasons }) => ({
    seasons: seasons?.map((one) => (one.key === season.key ? { ...season, isOver: true } : one)),
  }));
}

/** After days of downtime it does what is still news: today's daily, the last week, and a season that has ended. */
export async function rollOver(tx: Tx, task: Rollover, post = queuePost): Promise<void> {
  const { server, day: seen } = task;
  const { day } = tx.today;
  // A try that an outage has held open may still change the tables.
  if (openDay(tx) < day) return ROLLOVER.set(tx, task, tx.now + GRACE_MS);

  if (weekOf(day) > weekOf(seen)) await post(tx, { server, about: 'week', key: addDays(weekOf(day), -7) });
  for (const season of (await tx.get(SERVER, server))?.seasons ?? []) {
    if (season.isOver || season.to >= day) continue;
    await closeSeason(tx, server, season);
    await post(tx, { server, about: 'season', key: season.key });
  }
  await crown(tx, server);
  if (day > seen) await post(tx, { server, about: 'daily', key: day });
  await scheduleRollover(tx, server);
}

/** The same without its posts, which may have been sent since a backup was made. Gives their number. */
export async function rollOverInSilence(tx: Tx, task: Rollover): Promise<number> {
  let skipped = 0;
  await rollOver(tx, task, async () => void skipped++);
  return skipped;
}
