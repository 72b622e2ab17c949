// The champion's role. Who should have it is read off the tables, and stored with the jobs that tell Discord.

import type { Transaction } from '../../store/transaction.ts';
import { addDays, weekOf } from '../calendar.ts';
import { type Context, openDay } from '../context.ts';
import { setJob } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import { type Champion, DM, type Fault, type Player } from '../model.ts';
import { seatId } from '../people/roster.ts';
import { amendServer } from '../people/servers.ts';
import { SEAT, SERVER } from '../records.ts';
import type { TaskOf } from '../tasks.ts';
import { seasonPodiums, weekPodiums, winnersOf } from './podiums.ts';
import { queueRole } from './roles.ts';

const without = (members: readonly string[] | undefined, id: string): string[] =>
  (members ?? []).filter((other) => other !== id);

/** Puts a setting in place of the one before, and moves the role to match. Those who `have` it are not given it again. */
export async function setChampion(
  tx: Transaction,
  server: string,
  after: Champion | undefined,
  have: readonly string[] = [],
): Promise<void> {
  const before = (await tx.get(SERVER, server))?.champion;
  for (const member of before ? [...before.holders, ...(before.former ?? [])] : []) {
    const keeps = after?.role === before?.role && after?.holders.includes(member);
    if (before && !keeps) await queueRole(tx, { server, role: before.role, member, held: false });
  }
  for (const member of after?.holders ?? [])
    if (after && !have.includes(member))
      await queueRole(tx, { server, role: after.role, member, held: true });
  await amendServer(tx, server, () => ({ champion: after }));
}

/** The winners of the latest week or season that is over and had any, as far back as tables are kept. */
export async function latestWinners(
  context: Context,
  tx: Transaction,
  server: string,
  of: Champion['of'],
): Promise<string[] | undefined> {
  const monday = weekOf(openDay(context, tx.now));
  const weeks = Array.from({ length: KEPT_DAYS.weekTable / 7 - 1 }, (_, ago) =>
    addDays(monday, -7 - 7 * ago),
  );
  const seasons = (await tx.get(SERVER, server))?.seasons?.filter(({ isOver }) => isOver) ?? [];
  for (const period of of === 'week' ? weeks : seasons) {
    const podiums = await (typeof period === 'string'
      ? weekPodiums(tx, server, period)
      : seasonPodiums(tx, server, period));
    if (podiums.length > 0) return winnersOf(podiums).map(({ member }) => member);
  }
  return undefined;
}

/** Passes the role to the latest winners, and tries those again who were away. With none it stays, unless results have gone. */
export async function crown(
  context: Context,
  tx: Transaction,
  server: string,
  fallback?: 'or-nobody',
): Promise<void> {
  const champion = (await tx.get(SERVER, server))?.champion;
  if (!champion || champion.fault) return;
  const holders =
    (await latestWinners(context, tx, server, champion.of)) ?? (fallback ? [] : champion.holders);
  const away = champion.away?.filter((member) => holders.includes(member));
  const have = champion.holders.filter((member) => !away?.includes(member));
  await setChampion(tx, server, { ...champion, holders, away, former: undefined }, have);
}

/** Has the role follow tables that have changed after their time. */
export async function crownAgain(tx: Transaction, server: string): Promise<void> {
  if ((await tx.get(SERVER, server))?.champion)
    await setJob(tx, `crown:${server}`, { due: tx.now, task: { kind: 'crown', server } });
}

/** Takes the role from someone whose results are going. Whoever is first without them gets it. */
export async function uncrown(tx: Transaction, { id, place }: Player): Promise<void> {
  const champion = place === DM ? undefined : (await tx.get(SERVER, place))?.champion;
  if (!champion?.holders.includes(id) && !champion?.former?.includes(id)) return;
  const [holders, former, away] = [
    without(champion.holders, id),
    without(champion.former, id),
    without(champion.away, id),
  ];
  await queueRole(tx, { server: place, role: champion.role, member: id, held: false });
  await amendServer(tx, place, () => ({ champion: { ...champion, holders, former, away } }));
  await crownAgain(tx, place);
}

/**
 * Notes what came of a change of the role, unless an admin has chosen another meanwhile. A fault stops the role, and
 * a member who is stuck with it is seen to when it is set up again.
 */
export const noteRoleChange = (
  { store }: Context,
  { server, role, member, held }: TaskOf<'role'>,
  obstacle: Fault | 'away' | undefined,
): Promise<void> =>
  store.transact(async (tx) => {
    const champion = (await tx.get(SERVER, server))?.champion;
    if (champion?.role !== role) return;
    const isAway = obstacle === 'away' && champion.holders.includes(member);
    const fault = obstacle === 'away' ? undefined : obstacle;
    // One who has been erased is not written down again.
    const isStuck = fault && !held && (await tx.get(SEAT, seatId({ id: member, place: server })));
    await amendServer(tx, server, () => ({
      champion: {
        ...champion,
        fault: fault ?? champion.fault,
        away: [...without(champion.away, member), ...(isAway ? [member] : [])],
        former: [...without(champion.former, member), ...(isStuck ? [member] : [])],
      },
    }));
  });
