// A restore goes back in time, but it brings back nobody who was erased since, and repeats no post.

import { z } from 'zod';
import type { Entry } from '../store/backend.ts';
import { kind, makeRecord, openEnvelope } from '../store/kind.ts';
import { type Context, transact } from './context.ts';
import { JOB, setJob } from './jobs/agenda.ts';
import { ERASED, eraseMember, eraseServer, erasureKey, PURGE, purge } from './people/erase.ts';
import type { Registry } from './registry.ts';
import { Id, listOf } from './shapes.ts';

/** The one record `pending`: what a restore has brought back that must not stay. */
export const RESTORED = kind(
  'restored',
  z.strictObject({ members: listOf(Id), servers: listOf(Id), jobs: listOf(Id) }),
);

/** The records of a database's erasures, by their keys. */
export type Erasures = Map<string, string>;

/** Passes records on, and puts those of erasures in `erasures` too. */
export async function* notingErasures(
  records: AsyncIterable<Entry>,
  erasures: Erasures,
): AsyncGenerator<Entry> {
  for await (const record of records) {
    if (record.key.startsWith(`${ERASED.name}:`)) erasures.set(record.key, record.value);
    yield record;
  }
}

/** A backup's records, with the erasures that it has missed, and a list of what `finishRestore` must see to. */
export async function* withErasures(
  backup: AsyncIterable<Entry>,
  known: Erasures,
  registry: Registry,
): AsyncGenerator<Entry> {
  const missed = new Map(known);
  const timeOf = (value = ''): number => Number(openEnvelope(value)?.data ?? 0);
  const keyOf = (...erasure: Parameters<typeof erasureKey>): string =>
    `${ERASED.name}:${erasureKey(...erasure)}`;
  const found = { member: [] as string[], server: [] as string[] };
  const jobs: string[] = [];
  for await (const entry of backup) {
    const [, kind, id = ''] = /^(\w+):(.*)/.exec(entry.key) ?? [];
    if ((kind === 'member' || kind === 'server') && known.has(keyOf(kind, id))) found[kind].push(id);
    if (kind === JOB.name && registry.jobs.get(id.replace(/:.*/, ''))?.afterRestore) jobs.push(id);
    if (kind === ERASED.name && timeOf(entry.value) >= timeOf(known.get(entry.key))) missed.delete(entry.key);
    if (!missed.has(entry.key)) yield entry;
  }
  for (const [key, value] of missed) yield { key, value };
  const members = found.member.filter((id) => missed.has(keyOf('member', id)));
  const servers = found.server.filter((id) => missed.has(keyOf('server', id)));
  if (members.length + servers.length + jobs.length > 0)
    yield {
      key: `${RESTORED.name}:pending`,
      value: makeRecord(RESTORED, { members, servers, jobs }, undefined),
    };
}

/** What was seen to after a restore. */
export type Finished = Readonly<Record<'members' | 'servers' | 'posts', number>>;

/** Erases again, and passes over the posts that fell due before now. It can be cut off and run again. */
export async function finishRestore(
  context: Context,
  report: (error: unknown) => void,
): Promise<Finished | undefined> {
  const pending = await transact(context, (tx) => tx.get(RESTORED, 'pending'));
  if (!pending) return undefined;
  let posts = 0;
  for (const id of pending.jobs) {
    posts += await transact({ ...context, outages: () => [] }, async (tx) => {
      const job = await tx.get(JOB, id);
      const handler = job && context.registry.jobs.get(job.task.kind);
      await setJob(tx, id, undefined);
      return (job && (await handler?.afterRestore?.(tx, handler.taskOf(job)))) ?? 0;
    });
  }
  for (const member of pending.members) await eraseMember(context, member);
  for (const server of pending.servers) {
    await transact(context, async (tx) =>
      eraseServer(tx, server, await tx.get(ERASED, erasureKey('server', server))),
    );
    while (await transact(context, (tx) => PURGE.get(tx, server))) await purge(context, server, report);
  }
  await transact(context, async (tx) => tx.delete(RESTORED, 'pending'));
  return { members: pending.members.length, servers: pending.servers.length, posts };
}
