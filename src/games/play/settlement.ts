import type { Transaction } from '../../store/transaction.ts';
import { isOver, ownerOf } from '../game.ts';
import type { Game } from '../model.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { newsOf, recordResult } from '../ranking/results.ts';
import { GAME } from '../records.ts';
import { saveGame } from './saving.ts';

/** Settles a game that has just ended, and gives it back with its news. The caller saves it. */
export async function settle(tx: Transaction, game: Game): Promise<Game> {
  const owner = ownerOf(game);
  if (game.ranked) {
    await recordResult(tx, owner, game.state.status === 'won');
    return { ...game, news: await newsOf(tx, game, game.ranked) };
  }
  if ((await loadSeat(tx, owner)).unranked === game.id)
    await changeSeat(tx, owner, () => ({ unranked: undefined }));
  return game;
}

/** Ends a game from outside, if it is still going. Its message finds out at the next press. */
export async function stopGame(
  tx: Transaction,
  id: string,
  stopped: NonNullable<Game['stopped']>,
): Promise<boolean> {
  const game = await tx.get(GAME, id);
  if (!game || isOver(game)) return false;
  await saveGame(tx, await settle(tx, { ...game, stopped }));
  return true;
}

/** Makes a game its owner's one unfinished unranked game, which ends the one before. */
export async function seatUnranked(tx: Transaction, game: Game): Promise<void> {
  const { unranked } = await loadSeat(tx, ownerOf(game));
  if (unranked) await stopGame(tx, unranked, 'replaced');
  await changeSeat(tx, ownerOf(game), () => ({ unranked: game.id }));
}
