import type { Transaction } from '../../store/transaction.ts';
import { isOver, ownerOf } from '../game.ts';
import type { Game } from '../model.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { newsOf, recordResult } from '../ranking/results.ts';
import { readGame, saveGame } from './saving.ts';

/** Settles a game that has just ended, and gives it back with its news. The caller saves it. */
export async function settle(tx: Transaction, game: Game): Promise<Game> {
  const owner = ownerOf(game);
  if (game.ranked) {
    await recordResult(tx, owner, game.state.status === 'won');
    return { ...game, news: await newsOf(tx, game, game.ranked) };
  }
  await vacate(tx, game);
  return game;
}

/** Frees the slot of an unranked game. One that was voided is still in the ranked slot. */
async function vacate(tx: Transaction, game: Game): Promise<void> {
  const { ranked, unranked } = await loadSeat(tx, ownerOf(game));
  if (unranked === game.id) await changeSeat(tx, ownerOf(game), () => ({ unranked: undefined }));
  if (ranked?.game === game.id) await changeSeat(tx, ownerOf(game), () => ({ ranked: undefined }));
}

/** Ends a game from outside, if it is still going. Its message finds out at the next press. */
export async function stopGame(
  tx: Transaction,
  id: string,
  stopped: NonNullable<Game['stopped']>,
): Promise<boolean> {
  const game = await readGame(tx, id);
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
