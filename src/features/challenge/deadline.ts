// A challenge runs for as long as the job of its deadline is there, since only that knows of outages.

import { DAY_MS } from '../../core/calendar.ts';
import { DM, type Tx } from '../../core/context.ts';
import { postponed } from '../../core/downtime/deadlines.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { runInSlices } from '../../core/slices.ts';
import { marksOfLive } from '../../engine/likeness.ts';
import { RULES } from '../../engine/modes.ts';
import { modeOf, type Puzzle } from '../../engine/puzzle.ts';
import { CHALLENGE, type Challenge, DEADLINE, type Deadline, EMBARGO, HONOUR, RUNNING } from './records.ts';

/** When a challenge's records go. */
export const keptUntil = ({ day }: Challenge): number => Date.parse(day) + KEPT_DAYS.dayTable * DAY_MS;

/** Its `endsAt` is past only once it is over. */
export async function loadChallenge(tx: Tx, id: string): Promise<Challenge | undefined> {
  const challenge = await tx.get(CHALLENGE, id);
  const isHeld = challenge && challenge.endsAt <= tx.now && (await DEADLINE.get(tx, id));
  return isHeld ? { ...challenge, endsAt: tx.now + 1 } : challenge;
}

/** What the embargo knows some boards by. */
export async function marksOfBoards(boards: readonly Puzzle[]): Promise<string[]> {
  const marks: string[] = [];
  for (const puzzle of boards)
    marks.push(...(await runInSlices(marksOfLive([puzzle.board], RULES[modeOf(puzzle)]))));
  return marks;
}

/** Saves a running challenge, with its hold on the channel and the embargo on its boards if that is new. */
export async function runChallenge(
  tx: Tx,
  challenge: Challenge,
  marks: readonly string[] = [],
): Promise<void> {
  const { id, scope, channel, startedAt, endsAt } = challenge;
  tx.set(CHALLENGE, id, challenge, keptUntil(challenge));
  tx.set(RUNNING, channel, id, keptUntil(challenge));
  for (const mark of marks) tx.set(EMBARGO, mark, id, keptUntil(challenge));
  await DEADLINE.set(
    tx,
    { challenge: id, scope, since: Math.max(startedAt, tx.now) },
    startedAt > tx.now ? startedAt : endsAt,
  );
}

/** Ends a challenge, now at the latest. */
export async function closeChallenge(tx: Tx, challenge: Challenge): Promise<void> {
  const { id, channel, endsAt } = challenge;
  tx.set(CHALLENGE, id, { ...challenge, endsAt: Math.min(endsAt, tx.now) }, keptUntil(challenge));
  if ((await tx.get(RUNNING, channel)) === id) tx.delete(RUNNING, channel);
  const marks = await marksOfBoards(challenge.boards);
  const holders = await tx.getMany(EMBARGO, marks);
  for (const mark of marks.filter((_, index) => holders[index] === id)) tx.delete(EMBARGO, mark);
  await DEADLINE.clear(tx, id);
  if (challenge.scope !== DM) await HONOUR.set(tx, { challenge: id, first: 0 });
  await redrawSoon(tx, { kind: 'challenge', id });
}

/** Ends a challenge whose time is up, or gives back the time that was lost. */
export async function watchDeadline(tx: Tx, { challenge: id, since }: Deadline): Promise<void> {
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return;
  const endsAt = postponed(
    tx.context.outages(challenge.channel),
    since ?? challenge.startedAt,
    challenge.endsAt,
  );
  if (endsAt <= tx.now) return closeChallenge(tx, challenge);
  await runChallenge(tx, { ...challenge, endsAt });
  await redrawSoon(tx, { kind: 'challenge', id });
}
