// A server with posts, a champion or a season has one job, which runs as each day begins.

import type { Transaction } from '../../store/transaction.ts';
import { addDays, weekOf } from '../calendar.ts';
import { type Context, openDay } from '../context.ts';
import { GRACE_MS } from '../downtime/deadlines.ts';
import { setJob } from '../jobs.ts';
import type { Season } from '../model.ts';
import { amendServer } from '../people/servers.ts';
import { JOB, SERVER } from '../records.ts';
import type { TaskOf } from '../tasks.ts';
import { crown } from './champion.ts';
import { queuePost } from './posts.ts';

/** Every server's day begins at once. Their jobs are spread over this long, so that no timer waits behind them. */
const SPREAD_MS = 5 * 60_000;

/** Sees that the job is there for as long as it is needed. */
export async function awaitDawn(context: Context, tx: Transaction, id: string): Promise<void> {
  const { posts, champion, seasons, removedAt } = (await tx.get(SERVER, id)) ?? {};
  const isNeeded =
    (posts && !posts.fault) || (champion && !champion.fault) || seasons?.some(({ isOver }) => !isOver);
  const { day, endsAt } = context.today(tx.now);
  if (!isNeeded || removedAt !== undefined) await setJob(tx, `dawn:${id}`, undefined);
  else if (!(await tx.get(JOB, `dawn:${id}`)))
    await setJob(tx, `dawn:${id}`, {
      due: endsAt + (Number(BigInt(id) >> 22n) % SPREAD_MS),
      task: { kind: 'dawn', server: id, day },
    });
}

/** Freezes a season's tables. */
export async function closeSeason(tx: Transaction, server: string, season: Season): Promise<void> {
  await amendServer(tx, server, ({ seasons }) => ({
    seasons: seasons?.map((one) => (one.key === season.key ? { ...season, isOver: true } : one)),
  }));
}

/** After days of downtime it does what is still news: today's daily, the last week, and a season that has ended. */
export async function dawn(
  context: Context,
  tx: Transaction,
  task: TaskOf<'dawn'>,
  post = queuePost,
): Promise<void> {
  const { server, day: seen } = task;
  const { day } = context.today(tx.now);
  // A try that an outage has held open may still change the tables.
  if (openDay(context, tx.now) < day) return setJob(tx, `dawn:${server}`, { due: tx.now + GRACE_MS, task });

  if (weekOf(day) > weekOf(seen)) await post(tx, { server, about: 'week', key: addDays(weekOf(day), -7) });
  for (const season of (await tx.get(SERVER, server))?.seasons ?? []) {
    if (season.isOver || season.to >= day) continue;
    await closeSeason(tx, server, season);
    await post(tx, { server, about: 'season', key: season.key });
  }
  await crown(context, tx, server);
  if (day > seen) await post(tx, { server, about: 'daily', key: day });
  await awaitDawn(context, tx, server);
}
