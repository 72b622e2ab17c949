// A channel has one public game at a time.
import { CHANNEL } from '../../store/schemas.ts';
import type { Transaction } from '../../store/transaction.ts';
import { IDLE_MS } from '../limits.ts';
import type { Game } from '../model.ts';

/** Does nothing if another game has taken the channel since. */
export async function releaseChannel(tx: Transaction, { id, channel }: Game): Promise<void> {
  if (channel && (await tx.get(CHANNEL, channel))?.game === id) tx.delete(CHANNEL, channel);
}

/** The other member whose live game keeps `owner` out of a channel. One's own game just gets parked. */
export async function rivalIn(tx: Transaction, channel: string, owner: string): Promise<string | undefined> {
  const holder = await tx.get(CHANNEL, channel);
  return holder && holder.owner !== owner && tx.now - holder.pressedAt < IDLE_MS ? holder.owner : undefined;
}
