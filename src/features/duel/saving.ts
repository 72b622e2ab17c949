import { DAY_MS } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import { emit } from '../../core/feature.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { forgetMessage } from '../../core/live/messages.ts';
import { calledOff, hasBegun, sideOf, withPlayer } from './duel.ts';
import { CLOCK, DUEL, type Duel } from './records.ts';
import { roundResult } from './rules.ts';

declare module '../../core/feature.ts' {
  interface Events {
    /** A duel that was held for an event is over, with a result or without. */
    duelEnded: [duel: Duel];
  }
}

/** Saves a duel, and sees that its clock is watched. The job finds a later deadline when it runs, and waits on. */
export async function saveDuel(tx: Tx, duel: Duel): Promise<void> {
  const { id, deadline, phase, bot, round, event } = duel;
  const wasOver = (await tx.get(DUEL, id))?.phase.kind === 'over';
  tx.set(DUEL, id, duel, tx.now + KEPT_DAYS.game * DAY_MS);
  const job = await CLOCK.get(tx, id);
  if (phase.kind === 'over' || (bot && !roundResult(round))) await CLOCK.clear(tx, id);
  else if (!job || job.due > deadline) await CLOCK.set(tx, { duel: id, scope: duel.scope }, deadline);
  if (event && phase.kind === 'over' && !wasOver) await emit(tx, 'duelEnded', duel);
}

/** Takes a member out of a duel, which is called off if it was not over. It goes with the last of its members. */
export async function withdrawFromDuel(tx: Tx, member: string, id: string): Promise<void> {
  const before = await tx.get(DUEL, id);
  const side = before && sideOf(before, member);
  if (!before || side === undefined) return;
  const duel = withPlayer(before, side, { id: undefined, name: undefined, rating: undefined });
  await saveDuel(tx, duel.phase.kind === 'over' ? duel : calledOff(duel, 'abandoned'));
  if (hasBegun(duel) && duel.players.some((player) => player.id)) return;
  tx.delete(DUEL, id);
  forgetMessage(tx, { kind: 'duel', id });
}
