// A challenge runs for as long as the job of its deadline is there, since only that knows of outages.

import { marksOfLive } from '../../engine/likeness.ts';
import { RULES } from '../../engine/modes.ts';
import { runToEnd } from '../../engine/solver.ts';
import { EMBARGO, RUNNING } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import type { Context } from '../context.ts';
import { postponed } from '../downtime/deadlines.ts';
import { setJob } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import { redrawSoon } from '../live.ts';
import type { Challenge } from '../model.ts';
import { CHALLENGE, JOB } from '../records.ts';
import type { TaskOf } from '../tasks.ts';

/** When a challenge's records go. */
export const expiryOf = ({ day }: Challenge): number => Date.parse(day) + KEPT_DAYS.dayTable * DAY_MS;

/** Its `endsAt` is past only once it is over. */
export async function loadChallenge(tx: Transaction, id: string): Promise<Challenge | undefined> {
  const challenge = await tx.get(CHALLENGE, id);
  const isHeld = challenge && challenge.endsAt <= tx.now && (await tx.get(JOB, `deadline:${id}`));
  return isHeld ? { ...challenge, endsAt: tx.now + 1 } : challenge;
}

const marksOf = ({ boards }: Challenge): string[] =>
  runToEnd(
    marksOfLive(
      boards.map(({ board }) => board),
      RULES.daily,
    ),
  );

/** Saves a running challenge, with its hold on the channel and the embargo on its boards. */
export async function runChallenge(
  tx: Transaction,
  challenge: Challenge,
  marks = marksOf(challenge),
): Promise<void> {
  const { id, place, channel, endsAt } = challenge;
  tx.set(CHALLENGE, id, challenge, expiryOf(challenge));
  tx.set(RUNNING, channel, id, expiryOf(challenge));
  for (const mark of marks) tx.set(EMBARGO, mark, id, expiryOf(challenge));
  await setJob(tx, `deadline:${id}`, {
    due: endsAt,
    task: { kind: 'deadline', challenge: id, place, since: tx.now },
  });
}

/** Ends a challenge, now at the latest. */
export async function closeChallenge(tx: Transaction, challenge: Challenge): Promise<void> {
  const { id, channel, endsAt } = challenge;
  tx.set(CHALLENGE, id, { ...challenge, endsAt: Math.min(endsAt, tx.now) }, expiryOf(challenge));
  if ((await tx.get(RUNNING, channel)) === id) tx.delete(RUNNING, channel);
  const marks = marksOf(challenge);
  const holders = await tx.getMany(EMBARGO, marks);
  for (const mark of marks.filter((_, index) => holders[index] === id)) tx.delete(EMBARGO, mark);
  await setJob(tx, `deadline:${id}`, undefined);
  await redrawSoon(tx, { kind: 'challenge', id });
}

/** Ends a challenge whose time is up, or gives back the time that was lost. */
export async function watchDeadline(
  { outages }: Context,
  tx: Transaction,
  { challenge: id, since }: TaskOf<'deadline'>,
): Promise<void> {
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return;
  const endsAt = postponed(outages(challenge.channel), since ?? challenge.startedAt, challenge.endsAt);
  if (endsAt <= tx.now) return closeChallenge(tx, challenge);
  await runChallenge(tx, { ...challenge, endsAt });
  await redrawSoon(tx, { kind: 'challenge', id });
}
