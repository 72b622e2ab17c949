// The champion's role. Who should have it is read off the tables, and stored with the jobs that tell Discord.

import { addDays, weekOf } from '../../core/calendar.ts';
import { type Context, DM, openDay, type Player, type Tx, transact } from '../../core/context.ts';
import { askAll } from '../../core/feature.ts';
import type { JobContext } from '../../core/jobs/handlers.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { PROFILE, SERVER } from '../../core/people/records.ts';
import { profileId } from '../../core/people/roster.ts';
import { amendServer, isRemoved } from '../../core/people/servers.ts';
import type { Obstacle } from '../../discord/app.ts';
import { seasonPodiums, weekPodiums, winnersOf } from '../leaderboards/index.ts';
import { type Champion, CROWN, ROLE, type RoleChange } from './records.ts';

const without = (members: readonly string[] | undefined, id: string): string[] =>
  (members ?? []).filter((other) => other !== id);

/** Puts a setting in place of the one before, and moves the role to match. Those who `have` it are not given it again. */
export async function setChampion(
  tx: Tx,
  server: string,
  after: Champion | undefined,
  have: readonly string[] = [],
): Promise<void> {
  const before = (await tx.get(SERVER, server))?.champion;
  for (const member of before ? [...before.holders, ...(before.former ?? [])] : []) {
    const keeps = after?.role === before?.role && after?.holders.includes(member);
    if (before && !keeps) await ROLE.set(tx, { server, role: before.role, member, held: false });
  }
  for (const member of after?.holders ?? [])
    if (after && !have.includes(member)) await ROLE.set(tx, { server, role: after.role, member, held: true });
  await amendServer(tx, server, () => ({ champion: after }));
}

/** The winners of the latest week or season that is over and had any, as far back as tables are kept. */
async function latestWinners(tx: Tx, server: string, of: Champion['of']): Promise<string[] | undefined> {
  const monday = weekOf(openDay(tx));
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

/** The latest winners, or if there are none those who `stay`, and whoever another feature has crowned. */
export const rightfulHolders = async (
  tx: Tx,
  server: string,
  of: Champion['of'],
  stay: readonly string[],
): Promise<string[]> => [
  ...new Set([
    ...((await latestWinners(tx, server, of)) ?? stay),
    ...(await askAll(tx, (feature) => feature.champions?.(tx, server))),
  ]),
];

/** Passes the role to the latest winners, and tries those again who were away. With none it stays, unless results have gone. */
export async function crown(tx: Tx, server: string, fallback?: 'or-nobody'): Promise<void> {
  const champion = (await tx.get(SERVER, server))?.champion;
  if (!champion || champion.fault) return;
  const holders = await rightfulHolders(tx, server, champion.of, fallback ? [] : champion.holders);
  const away = champion.away?.filter((member) => holders.includes(member));
  const have = champion.holders.filter((member) => !away?.includes(member));
  await setChampion(tx, server, { ...champion, holders, away, former: undefined }, have);
}

/** Has the role follow tables that have changed after their time. */
export async function crownAgain(tx: Tx, server: string): Promise<void> {
  if ((await tx.get(SERVER, server))?.champion) await CROWN.set(tx, { server });
}

/** Takes the role from someone whose results are going. Whoever is first without them gets it. */
export async function uncrown(tx: Tx, { id, scope }: Player): Promise<void> {
  const champion = scope === DM ? undefined : (await tx.get(SERVER, scope))?.champion;
  if (!champion?.holders.includes(id) && !champion?.former?.includes(id)) return;
  const [holders, former, away] = [
    without(champion.holders, id),
    without(champion.former, id),
    without(champion.away, id),
  ];
  await ROLE.set(tx, { server: scope, role: champion.role, member: id, held: false });
  await amendServer(tx, scope, () => ({ champion: { ...champion, holders, former, away } }));
  await crownAgain(tx, scope);
}

/**
 * Notes what came of a change of the role, unless an admin has chosen another meanwhile. A fault stops the role, and
 * a member who is stuck with it is seen to when it is set up again.
 */
const noteRoleChange = (
  context: Context,
  { server, role, member, held }: RoleChange,
  obstacle: Obstacle | 'away' | undefined,
): Promise<void> =>
  transact(context, async (tx) => {
    const champion = (await tx.get(SERVER, server))?.champion;
    if (champion?.role !== role) return;
    const isAway = obstacle === 'away' && champion.holders.includes(member);
    const fault = obstacle === 'away' ? undefined : obstacle;
    // One who has been erased is not written down again.
    const isStuck = fault && !held && (await tx.get(PROFILE, profileId({ id: member, scope: server })));
    await amendServer(tx, server, () => ({
      champion: {
        ...champion,
        fault: fault ?? champion.fault,
        away: [...without(champion.away, member), ...(isAway ? [member] : [])],
        former: [...without(champion.former, member), ...(isStuck ? [member] : [])],
      },
    }));
  });

/** Gives the role to a winner who was away, now that they are playing. */
export async function crownIfBack(tx: Tx, { id, scope }: Player): Promise<void> {
  const champion = (await tx.get(SERVER, scope))?.champion;
  if (champion?.away?.includes(id))
    await ROLE.set(tx, { server: scope, role: champion.role, member: id, held: true });
}

/** Gives the champion's role, or takes it back. */
export async function moveRole({ context, outbound, log }: JobContext, task: RoleChange): Promise<void> {
  if (await transact(context, (tx) => isRemoved(tx, task.server))) return;
  const obstacle = await outbound.setRole(task);
  if (obstacle) log.info({ obstacle }, "Discord refused a change of a champion's role");
  await noteRoleChange(context, task, obstacle);
}
