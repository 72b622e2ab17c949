// Each seat lists the games that name its member, so that they can be erased.

import type { Transaction } from '../../store/transaction.ts';
import type { Player } from '../model.ts';
import { changeSeat, loadSeat, unfinishedIn } from '../people/seats.ts';
import { withdraw } from './withdraw.ts';

const MAX_GAMES = 100;

/** Lists a game in a seat. On a full list the oldest finished game goes early. */
export async function addToHistory(tx: Transaction, player: Player, id: string): Promise<void> {
  const seat = await loadSeat(tx, player);
  const { games } = seat;
  if (games.includes(id)) return;
  const oldest =
    games.length < MAX_GAMES ? undefined : games.find((old) => !unfinishedIn(seat).includes(old));
  if (oldest) await withdraw(tx, player.id, oldest);
  await changeSeat(tx, player, () => ({ games: [...games.filter((old) => old !== oldest), id] }));
}
