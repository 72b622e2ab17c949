// The champion's role. Who should have it is stored with the jobs that tell Discord.

import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { setJob } from '../jobs.ts';
import { type Champion, DM, type Fault, type Player } from '../model.ts';
import type { Podium } from '../outcome.ts';
import { seatId } from '../people/roster.ts';
import { amendServer } from '../people/servers.ts';
import { SEAT, SERVER } from '../records.ts';
import type { TaskOf } from '../tasks.ts';

const setRole = (
  tx: Transaction,
  server: string,
  role: string,
  member: string,
  held: boolean,
): Promise<void> =>
  setJob(tx, `role:${server}:${role}:${member}`, {
    due: tx.now,
    task: { kind: 'role', server, role, member, held },
  });

/** Puts a setting in place of the one before, and moves the role to match. Giving none takes it from everyone. */
export async function setChampion(
  tx: Transaction,
  server: string,
  after: Champion | undefined,
): Promise<void> {
  const before = (await tx.get(SERVER, server))?.champion;
  if (before)
    for (const member of [...before.holders, ...(before.former ?? [])])
      await setRole(tx, server, before.role, member, false);
  // For someone who keeps the role, this job takes the place of that one.
  if (after && !after.fault)
    for (const member of after.holders) await setRole(tx, server, after.role, member, true);
  await amendServer(tx, server, () => ({ champion: after }));
}

/** Passes the role to the first of each podium. With no winner, it stays where it is. */
export async function crown(
  tx: Transaction,
  server: string,
  of: Champion['of'],
  podiums: readonly Podium[],
): Promise<void> {
  const champion = (await tx.get(SERVER, server))?.champion;
  const winners = podiums.flatMap(({ rows }) =>
    rows.filter(({ rank }) => rank === 1).map(({ member }) => member),
  );
  if (champion?.of === of && !champion.fault && winners.length > 0)
    await setChampion(tx, server, { ...champion, holders: [...new Set(winners)] });
}

/** Takes the role from someone whose results are going. */
export async function uncrown(tx: Transaction, { id, place }: Player): Promise<void> {
  const champion = place === DM ? undefined : (await tx.get(SERVER, place))?.champion;
  if (!champion?.holders.includes(id) && !champion?.former?.includes(id)) return;
  const others = (members: readonly string[] = []): string[] => members.filter((other) => other !== id);
  await setRole(tx, place, champion.role, id, false);
  await amendServer(tx, place, () => ({
    champion: { ...champion, holders: others(champion.holders), former: others(champion.former) },
  }));
}

/** Stops the role, unless an admin has chosen another meanwhile. A member who is stuck with it is seen to when it is set up again. */
export const noteRoleFault = (
  { store }: Context,
  { server, role, member, held }: TaskOf<'role'>,
  fault: Fault,
): Promise<void> =>
  store.transact(async (tx) => {
    // One who has been erased is not written down again.
    const stuck = !held && (await tx.get(SEAT, seatId({ id: member, place: server }))) ? [member] : [];
    await amendServer(tx, server, ({ champion }) => ({
      champion:
        champion?.role === role
          ? { ...champion, fault, former: [...new Set([...(champion.former ?? []), ...stuck])] }
          : champion,
    }));
  });
