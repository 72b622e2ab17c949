import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { kind, UnreadableRecord } from '../../store/kind.ts';
import { type Context, DM, type Tx, transact } from '../context.ts';
import { askAll, emit } from '../feature.ts';
import { jobType } from '../jobs/agenda.ts';
import { SERVER_POSTS } from '../live/server-posts.ts';
import { Id, Time } from '../shapes.ts';
import { loadMember } from './members.ts';
import { MEMBER, type Resets, SERVER } from './records.ts';
import { applyResets, eraseProfile, resetsOf } from './resets.ts';
import { rosterAfter, rosterOf } from './roster.ts';
import { changeServer, serversByActivity } from './servers.ts';

/** By a hash of a member's or a server's id: when they were last erased. It keeps a restore from bringing them back. */
export const ERASED = kind('erased', Time);

/** Finishes the erasure of a member, should the process that began it die. */
export const FORGET = jobType('forget', z.object({ member: Id }), ({ member }) => member);

/** Removes what an erasure or a reset has left in the profiles after `after`. */
export const PURGE = jobType('tidy', z.object({ server: Id, after: z.string() }), ({ server }) => server);

/** Erases a server that has not taken the bot back. */
export const REMOVED = jobType('removed', z.object({ server: Id }), ({ server }) => server);

const PROFILES_A_STEP = 20;

/** After this long, an erasure that is not finished is taken to have been cut off. */
const FORGET_MS = 60_000;

/** The key under which an erasure is remembered. */
export const erasureKey = (what: 'member' | 'server', id: string): string =>
  createHash('sha256').update(`${what}:${id}`).digest('hex');

/** Erases a member everywhere, and for good: a restore erases them again. A job stands by to finish it. */
export async function forgetMember(context: Context, id: string): Promise<void> {
  await transact(context, async (tx) => {
    tx.set(ERASED, erasureKey('member', id), tx.now);
    await FORGET.set(tx, { member: id }, tx.now + FORGET_MS);
  });
  await eraseMember(context, id);
}

/** Takes a scope at a time, so that others play on. */
export async function eraseMember(context: Context, id: string): Promise<void> {
  async function step(tx: Tx): Promise<boolean> {
    const scope = (await loadMember(tx, id)).scopes.find((one) => one !== DM) ?? DM;
    for (const feature of context.registry.features) await feature.forgetMember(tx, { id, scope });
    await eraseProfile(tx, { id, scope });
    if (scope !== DM) return false;
    tx.delete(MEMBER, id);
    await FORGET.clear(tx, id);
    return true;
  }
  while (!(await transact(context, step))) await setImmediate();
}

async function raiseCount(tx: Tx, server: string, what: string, others: Resets | undefined): Promise<void> {
  await changeServer(tx, server, ({ resets }) => ({
    resets: { ...others, [what]: (resets?.[what] ?? 0) + 1 },
  }));
  await emit(tx, 'reset', server, what);
  await PURGE.set(tx, { server, after: '' }, 0);
}

/** Empties one category's tables for every reader at once. A job then removes what is stored. */
export const resetCategory = async (tx: Tx, server: string, category: string): Promise<void> =>
  raiseCount(tx, server, category, await resetsOf(tx, server));

/** The same for all that a server has. Only what the bot knows of it by itself stays in its record. */
export async function eraseServer(tx: Tx, server: string, erasedAt = tx.now): Promise<void> {
  tx.set(ERASED, erasureKey('server', server), erasedAt);
  for (const feature of tx.context.registry.features) await feature.eraseServer(tx, server);
  tx.delete(SERVER_POSTS, server);
  const { activeOn, activeAt, resets, ratedTo, hasBot, removedAt } = await changeServer(
    tx,
    server,
    () => ({}),
  );
  tx.set(SERVER, server, { activeOn, activeAt, resets, ratedTo, hasBot, removedAt, channels: [] });
  await raiseCount(tx, server, 'server', undefined);
}

/** One step of the job that an erasure or a reset leaves. A profile that cannot be read is reported and passed over. */
export async function purge(
  context: Context,
  server: string,
  report: (error: unknown) => void,
): Promise<void> {
  const step = (count: number, visit: typeof applyResets | undefined): Promise<void> =>
    transact(context, async (tx) => {
      const job = await PURGE.get(tx, server);
      if (!job) return;
      const { after } = PURGE.taskOf(job);
      const members = await rosterAfter(tx, server, after, count);
      for (const member of members) await visit?.(tx, { id: member, scope: server });
      const last = members.at(-1);
      if (last) return PURGE.set(tx, { server, after: last }, job.due);
      await PURGE.clear(tx, server);
      await dropIfBare(tx, server);
    });
  const onDamage =
    (next: () => Promise<void>) =>
    (error: unknown): Promise<void> => {
      if (!(error instanceof UnreadableRecord)) throw error;
      report(error);
      return next();
    };
  await step(PROFILES_A_STEP, applyResets).catch(
    onDamage(() => step(1, applyResets).catch(onDamage(() => step(1, undefined)))),
  );
}

/** A server in which nothing has happened since its erasure needs no record. */
async function dropIfBare(tx: Tx, id: string): Promise<void> {
  const server = await tx.get(SERVER, id);
  const hasChosen =
    server &&
    (server.channels.length > 0 ||
      server.language ||
      server.posts ||
      server.champion ||
      server.seasons ||
      server.barred?.length ||
      (await askAll(tx, (feature) => feature.settings?.(tx, id))).length > 0);
  if (!server || hasChosen || (await rosterOf(tx, id).size()) > 0) return;
  await serversByActivity(tx).remove(`${server.activeOn}:${id}`);
  await REMOVED.clear(tx, id);
  tx.delete(SERVER, id);
}
