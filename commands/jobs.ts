// The way from a stored job to the code that does it.

import type { Once } from '../src/discord/app.ts';
import { DAY_MS } from '../src/games/calendar.ts';
import type { Context } from '../src/games/context.ts';
import { watchClock } from '../src/games/duel/match.ts';
import { claimJob, doJob, finishJob } from '../src/games/jobs.ts';
import { redrawSoon } from '../src/games/live.ts';
import { tidy } from '../src/games/people/erase.ts';
import { endVote } from '../src/games/play/turn.ts';
import { rateSeats } from '../src/games/ranking/upgrade.ts';
import { JOB } from '../src/games/records.ts';
import { dawn } from '../src/games/seasons/dawn.ts';
import type { Chore, Errand, Task, TaskOf } from '../src/games/tasks.ts';
import type { Transaction } from '../src/store/transaction.ts';
import { moveRole, sendPost } from './errands.ts';
import { redraw, retire } from './redraw.ts';
import type { Scope } from './scope.ts';

/** An errand that has failed for this long is given up. */
const PATIENCE_MS = DAY_MS;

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
    if (context.clock() - since > PATIENCE_MS)
      log.error({ job: job.task.kind }, 'A job kept failing, and is given up');
    else await work(scope, task, { key: id, firstTriedAt: count > 1 ? since : undefined });
    await context.store.transact((tx) => finishJob(tx, id, job));
  };

const DOERS: { readonly [Kind in Task['kind']]: Doer<Kind> } = {
  tidy: ({ context, log }, id) =>
    tidy(context, id, (err) => log.error({ err }, 'A record could not be erased')),
  rate: chore((_, tx, { server }) => rateSeats(tx, server)),
  deadline: chore((_, tx, { challenge }) => redrawSoon(tx, { kind: 'challenge', id: challenge })),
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

/** Does one step of a job, if it is still there and due. */
export async function runJob(scope: Scope, id: string): Promise<void> {
  const job = await scope.context.store.transact((tx) => tx.get(JOB, id));
  if (job) await perform(scope, id, job.task.kind, job.task);
}
