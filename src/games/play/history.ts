// Each seat lists the games that name its member, so that they can be erased.

import type { Transaction } from '../../store/transaction.ts';
import type { Player, Seat } from '../model.ts';
import { loadMember } from '../people/members.ts';
import { changeSeat, loadSeat, unfinishedIn } from '../people/seats.ts';
import { withdraw } from './withdraw.ts';

const MAX_GAMES = 100;

/** Lists a game in a seat. On a full list the oldest game that nothing points to goes early. */
export async function addToHistory(tx: Transaction, player: Player, id: string): Promise<void> {
  const seat = await loadSeat(tx, player);
  if (seat.games.includes(id)) return;
  const oldest = seat.games.length < MAX_GAMES ? undefined : await oldestSpare(tx, player, seat);
  if (oldest) await withdraw(tx, player.id, oldest);
  await changeSeat(tx, player, ({ games }) => ({ games: [...games.filter((old) => old !== oldest), id] }));
}

async function oldestSpare(tx: Transaction, player: Player, seat: Seat): Promise<string | undefined> {
  const { dailies, gardens } = await loadMember(tx, player.id);
  const needed = [...unfinishedIn(seat), ...dailies.map(({ game }) => game), gardens?.game];
  return seat.games.find((id) => !needed.includes(id));
}
