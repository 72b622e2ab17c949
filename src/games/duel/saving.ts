import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { setJob } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import { forgetMessage } from '../live.ts';
import { DUEL, JOB } from '../records.ts';
import { type Duel, hasBegun, sideOf, withPlayer } from './duel.ts';

/** Saves a duel, and sees that its clock is watched. The job finds a later deadline when it runs, and waits on. */
export async function saveDuel(tx: Transaction, duel: Duel): Promise<void> {
  const { id, deadline, phase, bot } = duel;
  tx.set(DUEL, id, duel, tx.now + KEPT_DAYS.game * DAY_MS);
  const job = await tx.get(JOB, `duel:${id}`);
  if (phase.kind === 'over' || bot) await setJob(tx, `duel:${id}`, undefined);
  else if (!job || job.due > deadline)
    await setJob(tx, `duel:${id}`, { due: deadline, task: { kind: 'duel', duel: id, place: duel.place } });
}

/** Takes a member out of a duel, which is called off if it was not over. It goes with the last of its members. */
export async function withdrawFromDuel(tx: Transaction, member: string, id: string): Promise<void> {
  const before = await tx.get(DUEL, id);
  const side = before && sideOf(before, member);
  if (!before || side === undefined) return;
  const duel = withPlayer(before, side, { id: undefined, name: undefined, rating: undefined });
  const phase = duel.phase.kind === 'over' ? duel.phase : ({ kind: 'over', why: 'abandoned' } as const);
  await saveDuel(tx, { ...duel, phase });
  if (hasBegun(duel) && duel.players.some((player) => player.id)) return;
  tx.delete(DUEL, id);
  forgetMessage(tx, { kind: 'duel', id });
}
