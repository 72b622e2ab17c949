import type { Transaction } from '../../store/transaction.ts';
import { addPuzzle } from '../daily/daily-results.ts';
import { setJob } from '../jobs.ts';
import { seasonTable, tableFor } from '../ranking/table.ts';
import { changeStanding, openTable } from '../ranking/tables.ts';
import { SERVER } from '../records.ts';
import type { TaskOf } from '../tasks.ts';

const ROWS_A_STEP = 50;

/** A daily is solved once, so on a season's first day it counts also for those who had solved it before the start. */
export async function enterFirstDay(tx: Transaction, task: TaskOf<'first-day'>): Promise<void> {
  const { server, passed } = task;
  const season = (await tx.get(SERVER, server))?.seasons?.find(({ key }) => key === task.season);
  if (!season?.contests.includes('daily')) return;
  const solvers = await openTable(tx, server, tableFor('daily', 'today', season.from));
  const rows = await solvers.rows(passed, ROWS_A_STEP);
  for (const { member, standing } of rows) {
    if (standing.kind !== 'solution') continue;
    const first = { kind: 'puzzles', ...addPuzzle(undefined, standing) } as const;
    await changeStanding(
      tx,
      { id: member, place: server },
      seasonTable('daily', season.key),
      (row) => row ?? first,
    );
  }
  if (rows.length === ROWS_A_STEP)
    await setJob(tx, `first-day:${server}`, { due: tx.now, task: { ...task, passed: passed + ROWS_A_STEP } });
}
