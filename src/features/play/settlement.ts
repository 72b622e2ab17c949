import type { Player, Tx } from '../../core/context.ts';
import { isOver, ownerOf } from '../../core/games/game.ts';
import { type Game, getGame, getGames, putGame } from '../../core/games/record.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeProfile, loadProfile } from '../../core/people/profiles.ts';
import { allTime, type Table } from '../../core/tables/table.ts';
import { readGame, saveGame } from './saving.ts';
import { asUnranked } from './types.ts';

/** Stores what follows from a turn that has just been played, and gives the game back with any news. */
export async function settleTurn(tx: Tx, player: Player, played: Game): Promise<Game> {
  const game = (await played.type.onTurn?.(tx, played)) ?? played;
  return isOver(game) ? game.type.onEnd(tx, game, player) : game;
}

/** Ends a game off the board. The caller saves it. */
export const settleStopped = (tx: Tx, game: Game, stopped: Game['stopped']): Promise<Game> =>
  game.type.onEnd(tx, { ...game, stopped }, ownerOf(game));

/** Ends a game from outside, if it is still going. */
export async function stopGame(tx: Tx, id: string, stopped: NonNullable<Game['stopped']>): Promise<boolean> {
  const game = await readGame(tx, id);
  if (!game || isOver(game)) return false;
  await saveGame(tx, await settleStopped(tx, game, stopped));
  await redrawSoon(tx, { kind: 'game', id });
  return true;
}

/** Makes a game its owner's one unfinished unranked game, which ends the one before. */
export async function keepAsUnranked(tx: Tx, game: Game): Promise<void> {
  const { unranked } = await loadProfile(tx, ownerOf(game));
  if (unranked) await stopGame(tx, unranked, 'replaced');
  await changeProfile(tx, ownerOf(game), () => ({ unranked: game.id }));
}

/** A ranked game whose tables its owner has left goes on unranked, and its board says so. */
export async function voidRanked(tx: Tx, player: Player, goes: (table: Table) => boolean): Promise<void> {
  for (const entry of (await loadProfile(tx, player)).ranked.filter(({ mode }) => goes(allTime(mode)))) {
    const game = await getGame(tx, entry.game);
    if (game) putGame(tx, asUnranked(game, { voided: true }));
    else
      await changeProfile(tx, player, ({ ranked }) => ({
        ranked: ranked.filter(({ game }) => game !== entry.game),
      }));
  }
}

/** So do those of a member who is barred. */
export async function unrankIfBarred(tx: Tx, player: Player, how: 'removed' | 'barred'): Promise<void> {
  if (how !== 'barred') return;
  const { ranked } = await loadProfile(tx, player);
  for (const game of await getGames(
    tx,
    ranked.map((entry) => entry.game),
  ))
    putGame(tx, asUnranked(game, { barred: true }));
}
