import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { UnreadableRecord } from '../../store/kind.ts';
import { ERASED } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { leaveDuel } from '../duel/match.ts';
import { eraseGatherings } from '../gatherings.ts';
import { setJob } from '../jobs.ts';
import type { Epochs } from '../model.ts';
import { JOB, MEMBER, SERVER } from '../records.ts';
import { crownAgain, setChampion, uncrown } from '../seasons/champion.ts';
import { awaitDawn } from '../seasons/dawn.ts';
import { loadMember } from './members.ts';
import { rosterAfter, rosterOf } from './roster.ts';
import { changeServer, serversByActivity } from './servers.ts';
import { catchUp, eraseSeat } from './wipes.ts';

const SEATS_A_STEP = 20;

/** After this long, an erasure that is not finished is taken to have been cut off. */
const FORGET_MS = 60_000;

/** The key under which an erasure is remembered. */
export const erasureKey = (what: 'member' | 'server', id: string): string =>
  createHash('sha256').update(`${what}:${id}`).digest('hex');

/** Erases a member everywhere, and for good: a restore erases them again. A job stands by to finish it. */
export async function forgetMember(context: Context, id: string): Promise<void> {
  await context.store.transact(async (tx) => {
    tx.set(ERASED, erasureKey('member', id), tx.now);
    await setJob(tx, `forget:${id}`, { due: tx.now + FORGET_MS, task: { kind: 'forget', member: id } });
  });
  await eraseMember(context, id);
}

/** Takes a place at a time, so that others play on. */
export async function eraseMember(context: Context, id: string): Promise<void> {
  const step = (): Promise<boolean> =>
    context.store.transact(async (tx) => {
      const [place, next] = (await loadMember(tx, id)).places;
      if (place) {
        // The opponent gets what a resignation would give them.
        await leaveDuel(context, tx, { id, place });
        await uncrown(tx, { id, place });
        await eraseSeat(tx, { id, place });
      }
      if (next) return false;
      tx.delete(MEMBER, id);
      await setJob(tx, `forget:${id}`, undefined);
      return true;
    });
  while (!(await step())) await setImmediate();
}

/** Wipes a server, or one mode's tables, for every reader at once. A job then removes what is stored. */
export async function wipe(
  context: Context,
  tx: Transaction,
  server: string,
  what: keyof Epochs,
  erasedAt = tx.now,
): Promise<void> {
  if (what === 'server') {
    tx.set(ERASED, erasureKey('server', server), erasedAt);
    await setChampion(tx, server, undefined);
    await eraseGatherings(tx, server);
  }
  await changeServer(context, tx, server, ({ epochs, streak }) => {
    const raised = { [what]: (epochs?.[what] ?? 0) + 1 };
    if (what === 'server')
      return {
        epochs: raised,
        channels: [],
        streak: undefined,
        seasons: undefined,
        language: undefined,
        posts: undefined,
        barred: undefined,
      };
    return { epochs: { ...epochs, ...raised }, streak: what === 'daily' ? undefined : streak };
  });
  await crownAgain(tx, server);
  await awaitDawn(context, tx, server);
  await setJob(tx, `tidy:${server}`, { due: 0, task: { kind: 'tidy', server, after: '' } });
}

/** An admin's erasure or reset. */
export const wipeNow = (context: Context, server: string, what: keyof Epochs): Promise<void> =>
  context.store.transact((tx) => wipe(context, tx, server, what));

/** One step of the job that `wipe` leaves. A seat that cannot be read is reported and passed over. */
export async function tidy({ store }: Context, id: string, report: (error: unknown) => void): Promise<void> {
  const step = (count: number, visit: typeof catchUp | undefined): Promise<void> =>
    store.transact(async (tx) => {
      const job = await tx.get(JOB, id);
      if (job?.task.kind !== 'tidy') return;
      const { server, after } = job.task;
      const members = await rosterAfter(tx, server, after, count);
      for (const member of members) await visit?.(tx, { id: member, place: server });
      const last = members.at(-1);
      if (last) return tx.set(JOB, id, { ...job, task: { ...job.task, after: last } });
      await setJob(tx, id, undefined);
      await dropIfBare(tx, server);
    });
  const onDamage =
    (next: () => Promise<void>) =>
    (error: unknown): Promise<void> => {
      if (!(error instanceof UnreadableRecord)) throw error;
      report(error);
      return next();
    };
  await step(SEATS_A_STEP, catchUp).catch(
    onDamage(() => step(1, catchUp).catch(onDamage(() => step(1, undefined)))),
  );
}

/** A server in which nothing has happened since its erasure needs no record. */
async function dropIfBare(tx: Transaction, id: string): Promise<void> {
  const server = await tx.get(SERVER, id);
  const hasChosen =
    server &&
    (server.channels.length > 0 ||
      server.language ||
      server.posts ||
      server.champion ||
      server.seasons ||
      server.barred?.length);
  if (!server || hasChosen || (await rosterOf(tx, id).size()) > 0) return;
  await serversByActivity(tx).remove(`${server.activeOn}:${id}`);
  await setJob(tx, `removed:${id}`, undefined);
  tx.delete(SERVER, id);
}
