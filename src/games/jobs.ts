// Jobs are stored with the change that needs them, so neither a restart nor a second process drops or doubles one.

import { SortedSet } from '../store/sorted-set.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Job } from './model.ts';
import { JOB } from './records.ts';

/** Every job as `due:id`, soonest first. */
const agenda = (tx: Transaction): SortedSet => new SortedSet(tx, 'jobs');
const itemOf = (id: string, { due }: Job): string => `${String(Math.ceil(due)).padStart(15, '0')}:${id}`;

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
