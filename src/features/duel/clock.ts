import type { Tx } from '../../core/context.ts';
import { doJob, type JobHandler, longJob, WHERE_HEARD } from '../../core/jobs/handlers.ts';
import { liveMessageOf, redrawSoon } from '../../core/live/messages.ts';
import { redraw } from '../../core/live/redraw.ts';
import { isRemoved } from '../../core/people/servers.ts';
import { allowanceOf, calledOff, hasBegun } from './duel.ts';
import { lapsed } from './invitation.ts';
import { deadlineOf, readDuel } from './loading.ts';
import { onNextRound } from './match.ts';
import { settleDuel } from './rating.ts';
import { CLOCK, DUEL, type Duel } from './records.ts';
import { roundResult, type Side } from './rules.ts';
import { saveDuel } from './saving.ts';

/** The side that has chosen, and is waiting for the other. */
const waitingIn = ({ players }: Duel): Side | undefined =>
  ([0, 1] as const).find((side) => players[side].choice);

/** A player forfeits only to one who is waiting for them, and only if they could have played. */
async function timedOut(tx: Tx, duel: Duel): Promise<Duel> {
  if (!hasBegun(duel)) return lapsed(duel, 'expired');
  if (duel.isInterrupted) return calledOff(duel, 'interrupted');
  if (await isRemoved(tx, duel.scope)) return calledOff(duel, 'abandoned');
  if (duel.event && !(await liveMessageOf(tx, { kind: 'duel', id: duel.id })))
    return calledOff(duel, 'unseen');
  const waiting = waitingIn(duel);
  return waiting === undefined ? calledOff(duel, 'idle') : settleDuel(tx, duel, 'forfeited', waiting);
}

/** Whether the bot has been down for over `ms` at a stretch since a duel's clock began. */
const wasDown = (tx: Tx, duel: Duel, ms: number): boolean =>
  tx.context.outages().some(({ from, to }) => to - from > ms && to > duel.deadline - allowanceOf(duel));

async function watchClock(tx: Tx, id: string): Promise<void> {
  const duel = await readDuel(tx, id);
  if (!duel || duel.phase.kind === 'over') return;
  if (tx.now < duel.deadline) return saveDuel(tx, duel);
  await redrawSoon(tx, { kind: 'duel', id });
  if (roundResult(duel.round)) {
    const next = onNextRound(tx, duel);
    return saveDuel(tx, { ...next, isInterrupted: wasDown(tx, duel, allowanceOf(next)) || undefined });
  }
  const deadline = deadlineOf(tx.context, duel);
  const watched = { ...duel, isInterrupted: duel.isInterrupted || wasDown(tx, duel, allowanceOf(duel)) };
  return saveDuel(tx, tx.now < deadline ? { ...watched, deadline } : await timedOut(tx, watched));
}

/** Deals the next round, and ends what has run out of time. An event's board is looked for first: a moderator may have deleted it. */
export const WATCH_CLOCK: JobHandler = longJob(
  CLOCK,
  async (jobs, { duel: id }, job) => {
    const { context } = jobs;
    const duel = await context.store.glance((records) => records.get(DUEL, id));
    if (duel?.event && waitingIn(duel) !== undefined && duel.deadline <= context.clock())
      await redraw(jobs, { key: { kind: 'duel', id } });
    await doJob(context, job, (tx) => watchClock(tx, id));
  },
  WHERE_HEARD,
);
