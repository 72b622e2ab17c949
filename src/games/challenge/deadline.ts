import { likenessesOf } from '../../engine/likeness.ts';
import { EMBARGO, RUNNING } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { setJob } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import type { Challenge } from '../model.ts';
import { CHALLENGE } from '../records.ts';

/** Saves a challenge with all that lasts until its deadline: its hold on the channel, and the embargo on its boards. */
export async function setDeadline(tx: Transaction, challenge: Challenge): Promise<void> {
  const { id, channel, day, endsAt, boards } = challenge;
  tx.set(CHALLENGE, id, challenge, Date.parse(day) + KEPT_DAYS.dayTable * DAY_MS);
  tx.set(RUNNING, channel, id, endsAt);
  for (const likeness of boards.flatMap(({ board }) => likenessesOf(board)))
    tx.set(EMBARGO, likeness, id, endsAt);
  await setJob(tx, `deadline:${id}`, { due: endsAt, task: { kind: 'deadline', challenge: id } });
}
