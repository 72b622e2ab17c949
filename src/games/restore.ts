// A restore goes back in time, but it brings back nobody who was erased since, and repeats no post.

import type { Entry } from '../store/backend.ts';
import { makeRecord, openEnvelope } from '../store/kind.ts';
import { ERASED, RESTORED } from '../store/kinds.ts';
import type { Context } from './context.ts';
import { setJob } from './jobs.ts';
import { eraseMember, erasureKey, tidy, wipe } from './people/erase.ts';
import { JOB } from './records.ts';
import { dawn } from './seasons/dawn.ts';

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
export async function* withErasures(backup: AsyncIterable<Entry>, known: Erasures): AsyncGenerator<Entry> {
  const missed = new Map(known);
  const timeOf = (value = ''): number => Number(openEnvelope(value)?.data ?? 0);
  const keyOf = (...erasure: Parameters<typeof erasureKey>): string =>
    `${ERASED.name}:${erasureKey(...erasure)}`;
  const found = { member: [] as string[], server: [] as string[] };
  const jobs: string[] = [];
  for await (const entry of backup) {
    const [, kind, id = ''] = /^(\w+):(.*)/.exec(entry.key) ?? [];
    if ((kind === 'member' || kind === 'server') && known.has(keyOf(kind, id))) found[kind].push(id);
    if (kind === JOB.name && /^(dawn|post):/.test(id)) jobs.push(id);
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
  const { store } = context;
  const pending = await store.transact((tx) => tx.get(RESTORED, 'pending'));
  if (!pending) return undefined;
  let posts = 0;
  for (const id of pending.jobs) {
    posts += await store.transact(async (tx) => {
      const { task } = (await tx.get(JOB, id)) ?? {};
      let skipped = Number(task?.kind === 'post');
      await setJob(tx, id, undefined);
      if (task?.kind === 'dawn')
        await dawn({ ...context, outages: () => [] }, tx, task, async () => void skipped++);
      return skipped;
    });
  }
  for (const member of pending.members) await eraseMember(context, member);
  for (const server of pending.servers) {
    await store.transact(async (tx) =>
      wipe(context, tx, server, 'server', await tx.get(ERASED, erasureKey('server', server))),
    );
    while (await store.transact((tx) => tx.get(JOB, `tidy:${server}`)))
      await tidy(context, `tidy:${server}`, report);
  }
  await store.transact(async (tx) => tx.delete(RESTORED, 'pending'));
  return { members: pending.members.length, servers: pending.servers.length, posts };
}
