// A barred member keeps their rows, but those are in no index and do not change.

import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { callOffDuel } from '../duel/match.ts';
import { MAX_BARRED } from '../limits.ts';
import type { Player } from '../model.ts';
import { expiryOf } from '../play/withdraw.ts';
import { isBarred, reindex } from '../ranking/indexes.ts';
import { tableNamed } from '../ranking/table.ts';
import { GAME, SERVER } from '../records.ts';
import { crownAgain, uncrown } from '../seasons/champion.ts';
import { loadSeat } from './seats.ts';
import { changeServer } from './servers.ts';
import { redrawTable } from './wipes.ts';

/** Takes each of a player's rows out of its index, or puts it in. */
async function moveRows(tx: Transaction, player: Player, way: 'before' | 'after'): Promise<void> {
  const { standings, epochs } = await loadSeat(tx, player);
  for (const [name, standing] of Object.entries(standings)) {
    await reindex(tx, player, tableNamed(name), epochs, { [way]: standing });
    await redrawTable(tx, tableNamed(name));
  }
}

/** Gives `false` if the server's list is full. */
export const bar = (context: Context, player: Player): Promise<boolean> =>
  context.store.transact(async (tx) => {
    if (await isBarred(tx, player)) return true;
    if (((await tx.get(SERVER, player.place))?.barred?.length ?? 0) >= MAX_BARRED) return false;
    await callOffDuel(tx, player);
    await uncrown(tx, player);
    await moveRows(tx, player, 'before');
    const { ranked } = await loadSeat(tx, player);
    for (const game of await tx.getMany(
      GAME,
      ranked.map((entry) => entry.game),
    ))
      if (game)
        tx.set(GAME, game.id, { ...game, stakes: { kind: 'unranked', barred: true } }, expiryOf(game));
    await changeServer(context, tx, player.place, ({ barred = [] }) => ({ barred: [...barred, player.id] }));
    return true;
  });

/** Says whether they were barred. */
export const unbar = (context: Context, player: Player): Promise<boolean> =>
  context.store.transact(async (tx) => {
    if (!(await isBarred(tx, player))) return false;
    await changeServer(context, tx, player.place, ({ barred }) => ({
      barred: barred?.filter((id) => id !== player.id),
    }));
    await moveRows(tx, player, 'after');
    await crownAgain(tx, player.place);
    return true;
  });
