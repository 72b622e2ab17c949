import type { Transaction } from '../../store/transaction.ts';
import { setJob } from '../jobs.ts';
import type { TaskOf } from '../tasks.ts';

/** Has Discord told to give a member a role or to take it, in place of whatever it was still to be told of that. */
export const queueRole = (tx: Transaction, change: Omit<TaskOf<'role'>, 'kind'>): Promise<void> =>
  setJob(tx, `role:${change.server}:${change.role}:${change.member}`, {
    due: tx.now,
    task: { kind: 'role', ...change },
  });
