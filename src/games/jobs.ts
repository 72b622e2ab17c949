// Jobs are stored with the change that needs them, so neither a restart nor a second process drops or doubles one.

import { isDeepStrictEqual } from 'node:util';
import { SortedSet } from '../store/sorted-set.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Context } from './context.ts';
import { JOB } from './records.ts';
import type { Job, Task } from './tasks.ts';

/** Every job as `due:id`, soonest first. */
const agenda = (tx: Transaction): SortedSet => new SortedSet(tx, 'jobs');
const stamp = (time: number): string => String(Math.ceil(time)).padStart(15, '0');
const itemOf = (id: string, { due }: Job): string => `${stamp(due)}:${id}`;

/** Puts a job in place of any other with that id. Giving none removes it. */
export async function setJob(tx: Transaction, id: string, job: Job | undefined): Promise<void> {
  const before = await tx.get(JOB, id);
  if (before) await agenda(tx).remove(itemOf(id, before));
  if (job) await agenda(tx).add(itemOf(id, job));
  tx.set(JOB, id, job);
}

/** The first `limit` jobs, due or not. */
export async function nextJobs(tx: Transaction, limit: number): Promise<{ id: string; due: number }[]> {
  return (await agenda(tx).slice(0, limit)).map((item) => ({
    id: item.slice(16),
    due: Number(item.slice(0, 15)),
  }));
}

/** How many jobs were due before a time. */
export const countJobsDue = (tx: Transaction, before: number): Promise<number> =>
  agenda(tx).countBefore(stamp(before));

/** The job, if it is due and still has that task. */
async function dueJob(tx: Transaction, id: string, task: Task): Promise<Job | undefined> {
  const job = await tx.get(JOB, id);
  return job && job.due <= tx.now && isDeepStrictEqual(job.task, task) ? job : undefined;
}

/** Does a job that is due, in the transaction that removes it. The work may set it again. */
export const doJob = (
  { store }: Context,
  id: string,
  task: Task,
  work: (tx: Transaction) => Promise<void>,
): Promise<void> =>
  store.transact(async (tx) => {
    if (!(await dueJob(tx, id, task))) return;
    await setJob(tx, id, undefined);
    await work(tx);
  });

const RETRY_MS = { first: 15_000, most: 10 * 60_000 };

/**
 * Claims an errand that is due, by putting it off until its next try. So it is nobody else's for now, and comes
 * round again if this process fails or dies.
 */
export const claimJob = ({ store }: Context, id: string, task: Task): Promise<Required<Job> | undefined> =>
  store.transact(async (tx) => {
    const job = await dueJob(tx, id, task);
    if (!job) return undefined;
    const { count, since } = job.tries ?? { count: 0, since: tx.now };
    const due = tx.now + Math.min(RETRY_MS.first * 2 ** count, RETRY_MS.most);
    const claimed = { task, due, tries: { count: count + 1, since } };
    await setJob(tx, id, claimed);
    return claimed;
  });

/** Removes a claimed job, unless it has been set anew. */
export async function finishJob(tx: Transaction, id: string, claimed: Job): Promise<void> {
  if ((await tx.get(JOB, id))?.tries?.since === claimed.tries?.since) await setJob(tx, id, undefined);
}
