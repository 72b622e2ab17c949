import { CHANNEL } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { leaveGatherings } from '../gatherings.ts';
import { KEPT_DAYS } from '../limits.ts';
import { forgetMessage } from '../live.ts';
import type { Game } from '../model.ts';
import { GAME } from '../records.ts';

/** When a game's record goes. */
export const expiryOf = (game: Game): number => game.pressedAt + KEPT_DAYS.game * DAY_MS;

/** Does nothing if another game has taken the channel since. */
export async function releaseChannel(tx: Transaction, { id, channel }: Game): Promise<void> {
  if (channel && (await tx.get(CHANNEL, channel))?.game === id) tx.delete(CHANNEL, channel);
}

/** Deletes a member's own game, or takes their name out of someone else's. */
export async function withdraw(tx: Transaction, member: string, id: string): Promise<void> {
  const game = await tx.get(GAME, id);
  if (game?.owner === member) {
    await releaseChannel(tx, game);
    await leaveGatherings(tx, game);
    tx.delete(GAME, id);
    forgetMessage(tx, { kind: 'game', id });
  } else if (game) {
    const ballots = game.ballots?.filter((ballot) => ballot.member !== member);
    tx.set(
      GAME,
      id,
      { ...game, ballots, mover: game.mover === member ? undefined : game.mover },
      expiryOf(game),
    );
  }
}
