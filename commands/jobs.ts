// The way from a stored job to the code that does it.

import type { Once } from '../src/discord/app.ts';
import { watchDeadline } from '../src/games/challenge/deadline.ts';
import type { Context } from '../src/games/context.ts';
import { watchClock } from '../src/games/duel/match.ts';
import { claimJob, doJob, finishJob } from '../src/games/jobs.ts';
import { postedOf } from '../src/games/live.ts';
import { DM } from '../src/games/model.ts';
import { eraseMember, tidy } from '../src/games/people/erase.ts';
import { eraseIfStillRemoved } from '../src/games/people/presence.ts';
import { endVote } from '../src/games/play/turn.ts';
import { rateSeats } from '../src/games/ranking/upgrade.ts';
import { JOB } from '../src/games/records.ts';
import { crown } from '../src/games/seasons/champion.ts';
import { dawn } from '../src/games/seasons/dawn.ts';
import { enterFirstDay } from '../src/games/seasons/first-day.ts';
import type { Chore, Errand, Job, Task, TaskOf } from '../src/games/tasks.ts';
import type { Transaction } from '../src/store/transaction.ts';
import { moveRole, sendPost } from './errands.ts';
import { redraw, retire } from './redraw.ts';
import type { Scope } from './scope.ts';

/** About a day's worth. Tries are counted and not hours, so that downtime uses up none. */
const MAX_TRIES = 150;

type Doer<Kind extends Task['kind']> = (scope: Scope, id: string, task: TaskOf<Kind>) => Promise<void>;

const chore =
  <Kind extends Chore['kind']>(
    work: (context: Context, tx: Transaction, task: TaskOf<Kind>) => Promise<void>,
  ): Doer<Kind> =>
  ({ context }, id, task) =>
    doJob(context, id, task, (tx) => work(context, tx, task));

/** An errand is claimed, done and only then removed, so it is done at least once. Each is safe to do twice. */
const errand =
  <Kind extends Errand['kind']>(
    work: (scope: Scope, task: TaskOf<Kind>, once: Once) => Promise<void>,
  ): Doer<Kind> =>
  async (scope, id, task) => {
    const { context, log } = scope;
    const job = await claimJob(context, id, task);
    if (!job) return;
    const { count, since } = job.tries;
    if (count > MAX_TRIES) log.error({ job: job.task.kind }, 'A job kept failing, and is given up');
    else await work(scope, task, { key: id, firstTriedAt: count > 1 ? since : undefined });
    await context.store.transact((tx) => finishJob(tx, id, job));
  };

const DOERS: { readonly [Kind in Task['kind']]: Doer<Kind> } = {
  tidy: ({ context, log }, id) =>
    tidy(context, id, (err) => log.error({ err }, 'A record could not be erased')),
  rate: chore((_, tx, { server }) => rateSeats(tx, server)),
  removed: async ({ context, outbound, log }, id, task) => {
    const hasBot = outbound.servers.hasBot(task.server) === true;
    await doJob(context, id, task, (tx) => eraseIfStillRemoved(context, tx, task.server, hasBot));
    if (!hasBot) log.info({ server: task.server }, 'Erased a server that removed the bot');
  },
  forget: ({ context }, _, { member }) => eraseMember(context, member),
  crown: chore((context, tx, { server }) => crown(context, tx, server, 'or-nobody')),
  'first-day': chore((_, tx, task) => enterFirstDay(tx, task)),
  deadline: chore(watchDeadline),
  vote: chore((context, tx, { game }) => endVote(context, tx, game)),
  duel: chore((context, tx, { duel }) => watchClock(context, tx, duel)),
  dawn: chore(dawn),
  post: errand(sendPost),
  role: errand(moveRole),
  redraw: errand(redraw),
  retire: errand(retire),
};

const perform = <Kind extends Task['kind']>(
  scope: Scope,
  id: string,
  kind: Kind,
  task: TaskOf<Kind>,
): Promise<void> => DOERS[kind](scope, id, task);

/** Every process looks at the jobs at least this often. */
const HANDOVER_MS = 70_000;

/** Only the process that hears a place can tell who is late, and only the one that holds a token can edit with it. */
async function isAnothers({ outbound }: Scope, tx: Transaction, { task, due }: Job): Promise<boolean> {
  if ('place' in task) return !outbound.servers.hears(task.place === DM ? undefined : task.place);
  if (task.kind === 'removed') return outbound.servers.hasBot(task.server) === undefined;
  const posted =
    task.kind === 'retire' ? task.posted : task.kind === 'redraw' && (await postedOf(tx, task.subject));
  return Boolean(
    posted && !posted.venue.mayEdit && !outbound.hasToken(posted.id) && tx.now < due + HANDOVER_MS,
  );
}

/** Does one step of a job, if it is still there and due. Gives `false` if it is left to another process for now. */
export async function runJob(scope: Scope, id: string): Promise<boolean> {
  const [job, isLeft] = await scope.context.store.transact(async (tx) => {
    const found = await tx.get(JOB, id);
    return [found, found && (await isAnothers(scope, tx, found))] as const;
  });
  if (job && !isLeft) await perform(scope, id, job.task.kind, job.task);
  return !isLeft;
}
