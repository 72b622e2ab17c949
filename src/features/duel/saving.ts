import { DAY_MS } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { forgetMessage } from '../../core/live/messages.ts';
import { hasBegun, sideOf, withPlayer } from './duel.ts';
import { CLOCK, DUEL, type Duel } from './records.ts';

/** Saves a duel, and sees that its clock is watched. The job finds a later deadline when it runs, and waits on. */
export async function saveDuel(tx: Tx, duel: Duel): Promise<void> {
  const { id, deadline, phase, bot } = duel;
  tx.set(DUEL, id, duel, tx.now + KEPT_DAYS.game * DAY_MS);
  const job = await CLOCK.get(tx, id);
  if (phase.kind === 'over' || bot) await CLOCK.clear(tx, id);
  else if (!job || job.due > deadline) await CLOCK.set(tx, { duel: id, scope: duel.scope }, deadline);
}

/** Takes a member out of a duel, which is called off if it was not over. It goes with the last of its members. */
export async function withdrawFromDuel(tx: Tx, member: string, id: string): Promise<void> {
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
