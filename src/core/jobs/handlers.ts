// The way from a stored job to the code that does it.

import type { Logger } from 'pino';
import type { Once, Outbound } from '../../discord/app.ts';
import { UnreadableRecord } from '../../store/kind.ts';
import { type Context, DM, type Tx, transact } from '../context.ts';
import type { Languages } from '../ui/catalogue.ts';
import type { Messages } from '../ui/messages.ts';
import { JOB, type Job, type JobType, setJob } from './agenda.ts';

/** What jobs are done with. */
export interface JobContext {
  readonly context: Context;
  readonly languages: Languages;
  readonly outbound: Outbound;
  readonly messages: Messages;
  readonly log: Logger;
}

/** What sets some jobs apart. */
interface Traits<Task> {
  /** Whether only another process can do it. */
  isElsewhere?(jobs: JobContext, task: Task, tx: Tx, due: number): Promise<boolean> | boolean;
  /** Runs in its place once a backup has brought it back. Gives the number of posts that are passed over. */
  afterRestore?(tx: Tx, task: Task): Promise<number>;
}

/** A kind of job, and how it is done. */
export interface JobHandler<Task = unknown> extends Traits<Task>, Pick<JobType<Task>, 'kind' | 'taskOf'> {
  run(jobs: JobContext, task: Task, id: string): Promise<void>;
}

/** A job that takes transactions of its own, and clears itself when it is done. */
export const longJob = <Task>(
  { kind, taskOf }: JobType<Task>,
  run: JobHandler<Task>['run'],
  traits?: NoInfer<Traits<Task>>,
): JobHandler<Task> => ({ kind, taskOf, run, ...traits });

async function dueJob(tx: Tx, id: string): Promise<Job | undefined> {
  const job = await tx.get(JOB, id);
  return job && job.due <= tx.now ? job : undefined;
}

/** Does a job that is due, in the transaction that removes it. The work may set it again. */
export const doJob = (
  context: Context,
  id: string,
  work: (tx: Tx, job: Job) => Promise<void>,
): Promise<void> =>
  transact(context, async (tx) => {
    const job = await dueJob(tx, id);
    if (!job) return;
    await setJob(tx, id, undefined);
    await work(tx, job);
  });

/** A job that changes the store alone, and so is done exactly once. */
export const storeJob = <Task>(
  type: JobType<Task>,
  work: (tx: Tx, task: Task) => Promise<void>,
  traits?: NoInfer<Traits<Task>>,
): JobHandler<Task> =>
  longJob(type, ({ context }, _, id) => doJob(context, id, (tx, job) => work(tx, type.taskOf(job))), traits);

const RETRY_MS = { first: 15_000, most: 10 * 60_000 };

/** About a day's worth. Tries are counted and not hours, so that downtime uses up none. */
const MAX_ATTEMPTS = 150;

/** Claims a job by putting it off until its next try. So it is nobody else's for now, and comes round again if this process dies. */
async function claim(tx: Tx, id: string): Promise<Required<Job> | undefined> {
  const job = await dueJob(tx, id);
  if (!job) return undefined;
  const { count, since } = job.tries ?? { count: 0, since: tx.now };
  const due = tx.now + Math.min(RETRY_MS.first * 2 ** count, RETRY_MS.most);
  const claimed = { task: job.task, due, tries: { count: count + 1, since } };
  await setJob(tx, id, claimed);
  return claimed;
}

/** A job that asks something of Discord. It is claimed, done and only then removed, so it must be safe to do twice. */
export const discordJob = <Task>(
  type: JobType<Task>,
  work: (jobs: JobContext, task: Task, once: Once) => Promise<void>,
  traits?: Traits<Task>,
): JobHandler<Task> =>
  longJob(
    type,
    async (jobs, _, id) => {
      const job = await transact(jobs.context, (tx) => claim(tx, id));
      if (!job) return;
      const { count, since } = job.tries;
      if (count > MAX_ATTEMPTS) jobs.log.error({ job: type.kind }, 'A job kept failing, and is given up');
      else await work(jobs, type.taskOf(job), { key: id, firstTriedAt: count > 1 ? since : undefined });
      await transact(jobs.context, async (tx) => {
        // It may have been set anew meanwhile.
        if ((await tx.get(JOB, id))?.tries?.since === since) await setJob(tx, id, undefined);
      });
    },
    traits,
  );

/** For a deadline: only the process that hears a scope's presses can tell who is late. */
export const WHERE_HEARD = {
  isElsewhere: ({ outbound }: JobContext, { scope }: { scope?: string | undefined }): boolean =>
    scope !== undefined && !outbound.servers.hears(scope === DM ? undefined : scope),
};

/** Does one step of a job, if it is still there and due. Gives `false` if it is left to another process for now. */
export async function runJob(jobs: JobContext, id: string): Promise<boolean> {
  const step = await transact(jobs.context, async (tx) => {
    const job = await tx.get(JOB, id);
    if (!job) return undefined;
    const handler = tx.context.registry.jobs.get(job.task.kind);
    if (!handler) throw new UnreadableRecord(`job:${id}`, 'is of a kind that this version does not know');
    const task = handler.taskOf(job);
    return { handler, task, isElsewhere: await handler.isElsewhere?.(jobs, task, tx, job.due) };
  });
  if (step && !step.isElsewhere) await step.handler.run(jobs, step.task, id);
  return !step?.isElsewhere;
}
