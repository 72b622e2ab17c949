// A channel has one public game at a time.

import { CHANNEL } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { IDLE_MS } from '../limits.ts';
import { readGame } from './saving.ts';

/** The other member whose live game keeps `owner` out of a channel. One's own game just gets parked. */
export async function rivalIn(tx: Transaction, channel: string, owner: string): Promise<string | undefined> {
  const holder = await tx.get(CHANNEL, channel);
  if (!holder || holder.owner === owner || Math.abs(tx.now - holder.pressedAt) >= IDLE_MS) return undefined;
  return (await readGame(tx, holder.game))?.owner;
}
