import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import type { DailyProgress } from '../model.ts';
import { changeMember, loadMember } from '../people/members.ts';

/** Time zones span three dates at once. */
const DAYS_KEPT = 4;

/** Someone who has not opened that daily has made no try. */
export async function progressOn(tx: Transaction, member: string, day: Day): Promise<DailyProgress> {
  return (
    (await loadMember(tx, member)).dailies.find((daily) => daily.day === day) ?? {
      day,
      tries: 0,
      servers: [],
    }
  );
}

/** Makes it the member's latest. */
export const saveProgress = (tx: Transaction, member: string, progress: DailyProgress): Promise<void> =>
  changeMember(tx, member, ({ dailies }) => ({
    dailies: [progress, ...dailies.filter(({ day }) => day !== progress.day)].slice(0, DAYS_KEPT),
  }));
