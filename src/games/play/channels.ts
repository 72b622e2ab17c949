// A channel has one public game at a time.

import { CHANNEL } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { IDLE_MS } from '../limits.ts';
import type { Game } from '../model.ts';
import { readGame } from './saving.ts';

/** The live game of another member that keeps `owner` out of a channel. One's own game just gets parked. */
export async function rivalIn(tx: Transaction, channel: string, owner: string): Promise<Game | undefined> {
  const holder = await tx.get(CHANNEL, channel);
  if (!holder || holder.owner === owner || Math.abs(tx.now - holder.pressedAt) >= IDLE_MS) return undefined;
  return readGame(tx, holder.game);
}
