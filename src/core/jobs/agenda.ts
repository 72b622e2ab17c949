// Jobs are stored with the change that needs them, so neither a restart nor a second process drops or doubles one.

import { z } from 'zod';
import { kind, UnreadableRecord, unchanged } from '../../store/kind.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Tx } from '../context.ts';
import { Count, Time } from '../shapes.ts';

const Job = z.strictObject({
  /** It is to be done from then on. */
  due: Time,
  /** The rest of it is for its `JobType` to read. */
  task: z.looseObject({ kind: z.string() }),
  /** How often a Discord job has been begun, and when first. */
  tries: z.object({ count: Count, since: Time }).optional(),
});
export type Job = z.infer<typeof Job>;

/** By its kind, and what it is about. */
export const JOB = kind('job', Job, unchanged, unchanged);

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

/** A kind of job. There is one of it at most `about` each thing. */
export interface JobType<Task> {
  readonly kind: string;
  /** Puts it in place of any other about the same thing. */
  set(tx: Tx, task: Task, due?: number): Promise<void>;
  get(tx: Tx, about: string): Promise<Job | undefined>;
  clear(tx: Tx, about: string): Promise<void>;
  /** Throws `UnreadableRecord` if it does not fit. */
  taskOf(job: Job): Task;
}

/** Defines one. A feature's `jobs` say how it is done. */
export const jobType = <Task>(
  kind: string,
  schema: z.ZodType<Task>,
  about: (task: Task) => string,
): JobType<Task> => ({
  kind,
  set: (tx, task, due = tx.now) =>
    setJob(tx, `${kind}:${about(task)}`, { due, task: { kind, ...(z.encode(schema, task) as object) } }),
  get: (tx, thing) => tx.get(JOB, `${kind}:${thing}`),
  clear: (tx, thing) => setJob(tx, `${kind}:${thing}`, undefined),
  taskOf({ task }) {
    const parsed = schema.safeParse(task);
    if (!parsed.success) throw new UnreadableRecord(`of a ${kind} job`, 'is damaged');
    return parsed.data;
  },
});
