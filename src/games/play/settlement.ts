import type { Transaction } from '../../store/transaction.ts';
import { weekOf } from '../calendar.ts';
import { recordBoard } from '../challenge/standings.ts';
import type { Context } from '../context.ts';
import { recordSolution } from '../daily/daily-results.ts';
import { isOver, ownerOf } from '../game.ts';
import { recordLevel } from '../gardens/flowers.ts';
import { redrawSoon } from '../live.ts';
import type { Game, Player } from '../model.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { newsOf, recordResult, recordScore } from '../ranking/results.ts';
import { readGame, saveGame } from './saving.ts';

/** Settles a game that has just ended, and gives it back with its news. The caller saves it. */
export async function settle(context: Context, tx: Transaction, game: Game): Promise<Game> {
  const owner = ownerOf(game);
  if (game.stakes.kind === 'ranked') {
    const { day } = context.today(tx.now);
    await recordResult(tx, game, game.state.status === 'won', day);
    const hasMoved = !game.state.campaign && game.stakes.week !== weekOf(day);
    const stakes = hasMoved
      ? { ...game.stakes, week: weekOf(day), ranks: { all: game.stakes.ranks.all } }
      : game.stakes;
    return { ...game, stakes, news: await newsOf(tx, game, stakes) };
  }
  if (game.stakes.kind === 'challenge') return { ...game, news: await recordBoard(tx, game, game.stakes) };
  // One that was voided is still in its ranked slot.
  await changeSeat(tx, owner, ({ ranked, unranked }) => ({
    ranked: ranked.filter((entry) => entry.game !== game.id),
    unranked: unranked === game.id ? undefined : unranked,
  }));
  return game;
}

/** Stores what follows from a turn that has just been played, and gives the game back with any news. */
export async function settleTurn(
  context: Context,
  tx: Transaction,
  player: Player,
  game: Game,
): Promise<Game> {
  const {
    stakes,
    state: { status, turn },
  } = game;
  if (game.last?.points) await recordScore(tx, game, context.today(tx.now).day);
  if (status === 'won' && stakes.kind === 'daily')
    return { ...game, news: await recordSolution(context, tx, player, stakes, turn) };
  if (status === 'won' && stakes.kind === 'level')
    return { ...game, news: await recordLevel(tx, player, stakes, turn) };
  return isOver(game) ? settle(context, tx, game) : game;
}

/** Ends a game from outside, if it is still going. */
export async function stopGame(
  context: Context,
  tx: Transaction,
  id: string,
  stopped: NonNullable<Game['stopped']>,
): Promise<boolean> {
  const game = await readGame(tx, id);
  if (!game || isOver(game)) return false;
  await saveGame(tx, await settle(context, tx, { ...game, stopped }));
  await redrawSoon(tx, { kind: 'game', id });
  return true;
}

/** Makes a game its owner's one unfinished unranked game, which ends the one before. */
export async function seatUnranked(context: Context, tx: Transaction, game: Game): Promise<void> {
  const { unranked } = await loadSeat(tx, ownerOf(game));
  if (unranked) await stopGame(context, tx, unranked, 'replaced');
  await changeSeat(tx, ownerOf(game), () => ({ unranked: game.id }));
}
