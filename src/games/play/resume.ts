import { RUNNING } from '../../store/kinds.ts';
import { entryOf } from '../challenge/standings.ts';
import { type Actor, type Context, openDay } from '../context.ts';
import { noteOpening } from '../daily/daily-results.ts';
import { progressOn } from '../daily/progress.ts';
import { isHere, isOver } from '../game.ts';
import type { Game } from '../model.ts';
import type { Outcome } from '../outcome.ts';
import { loadSeat, unfinishedIn } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { rivalIn } from './channels.ts';
import { homeOf, loadGame, saveGame, show } from './saving.ts';

/** The actor's ranked games, unranked game, daily and board of the channel's challenge, as far as they are unfinished, last pressed first. */
export function unfinishedGames(context: Context, actor: Actor): Promise<Game[]> {
  return context.store.transact(async (tx) => {
    const seat = await loadSeat(tx, actor);
    const daily = await progressOn(tx, actor.id, context.today(tx.now).day);
    const held = await progressOn(tx, actor.id, openDay(context, tx.now));
    const challenge = await tx.get(RUNNING, actor.channel);
    const entry = challenge ? await entryOf(tx, challenge, actor.id) : [];
    const games: Game[] = [];
    for (const id of new Set([...unfinishedIn(seat), held.game, daily.game, entry.at(-1)])) {
      const game = id && (await loadGame(context, tx, id));
      if (game && !isOver(game)) games.push(game);
    }
    return games.sort((a, b) => b.pressedAt - a.pressedAt);
  });
}

/** Brings a game to the actor's channel, or makes it private. A private game stays private. */
export function resumeGame(context: Context, actor: Actor, id: string, privately: boolean): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, id);
    if (!game || !isHere(game, actor)) return { kind: 'gone' };
    if (game.owner !== actor.id) return { kind: 'not-yours', game };
    if (isOver(game)) return { kind: 'nothing-to-resume' };
    const refusal = await admit(context, tx, actor, await homeOf(tx, game));
    if (refusal) return refusal;

    const channel = game.channel && !privately ? actor.channel : undefined;
    const holder = channel && (await rivalIn(tx, channel, actor.id))?.owner;
    if (holder) return { kind: 'parked', holder, game, isOwner: true };
    const resumed = { ...game, channel, pressedAt: tx.now };
    await saveGame(tx, resumed);
    if (game.stakes.kind === 'daily') await noteOpening(context, tx, actor, game.stakes.day);
    return show(context, tx, resumed);
  });
}
