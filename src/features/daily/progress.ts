import type { Day } from '../../core/calendar.ts';
import type { Player, Tx } from '../../core/context.ts';
import { changeMember, loadMember } from '../../core/people/members.ts';
import type { Member } from '../../core/people/records.ts';

/** How far a member has come with one daily. */
type DailyProgress = Member['dailies'][number];

/** Time zones span three dates at once. */
const DAYS_KEPT = 4;

/** Someone who has not opened that daily has made no try. */
export async function progressOn(tx: Tx, member: string, day: Day): Promise<DailyProgress> {
  return (
    (await loadMember(tx, member)).dailies.find((daily) => daily.day === day) ?? {
      day,
      tries: 0,
      servers: [],
    }
  );
}

/** Makes it the member's latest. */
export const saveProgress = (tx: Tx, member: string, progress: DailyProgress): Promise<void> =>
  changeMember(tx, member, ({ dailies }) => ({
    dailies: [progress, ...dailies.filter(({ day }) => day !== progress.day)].slice(0, DAYS_KEPT),
  }));

/** Takes a server out of the list of those where a member has opened a daily. */
export const forgetOpenings = (tx: Tx, { id, scope }: Player): Promise<void> =>
  changeMember(tx, id, ({ dailies }) => ({
    dailies: dailies.map((daily) => ({
      ...daily,
      servers: daily.servers.filter((other) => other !== scope),
    })),
  }));
