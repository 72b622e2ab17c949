// A game on its way out of the store and back.

import { type Actor, type Context, openDay, type Tx } from '../../core/context.ts';
import { isOver, ownerOf } from '../../core/games/game.ts';
import type { Shown } from '../../core/games/game-type.ts';
import { expiryOf, type Game, getGame, putGame } from '../../core/games/record.ts';
import { loadMember } from '../../core/people/members.ts';
import { MEMBER, PROFILE, SERVER } from '../../core/people/records.ts';
import { applyResets } from '../../core/people/resets.ts';
import { profileId } from '../../core/people/roster.ts';
import { checkChannel } from '../../core/people/servers.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import { keyOf } from '../../store/transaction.ts';
import { IDLE_MS } from './limits.ts';
import { CHANNEL } from './records.ts';

/** Gives nothing for a game whose server has been erased since. */
export async function readGame(tx: Tx, id: string): Promise<Game | undefined> {
  const game = await getGame(tx, id);
  if (game) await applyResets(tx, ownerOf(game));
  return getGame(tx, id);
}

/** The same, but a game whose time has run out comes back closed. */
export async function loadGame(tx: Tx, id: string): Promise<Game | undefined> {
  const game = await readGame(tx, id);
  return game?.type.onLoad?.(tx, game) ?? game;
}

/** Does nothing if another game has taken the channel since. */
export async function releaseChannel(tx: Tx, { id, channel }: Game): Promise<void> {
  if (channel && (await tx.get(CHANNEL, channel))?.game === id) tx.delete(CHANNEL, channel);
}

/** Saves a game. A live public one takes its channel, and lets go of any other that it held. */
export async function saveGame(tx: Tx, game: Game): Promise<void> {
  const before = await getGame(tx, game.id);
  const holds = isOver(game) ? undefined : game.channel;
  if (before && before.channel !== holds) await releaseChannel(tx, before);
  if (holds && (await tx.get(CHANNEL, holds))?.game !== game.id)
    tx.set(CHANNEL, holds, { game: game.id, owner: game.owner, pressedAt: game.pressedAt }, expiryOf(game));
  putGame(tx, game);
}

/** A game is drawn in its owner's theme, whoever presses, unless it is for one `viewer` alone. */
export async function show(tx: Tx, game: Game, viewer = game.owner): Promise<Shown> {
  const { theme } = await loadMember(tx, viewer);
  return {
    kind: 'shown',
    game,
    theme,
    today: tx.today,
    openDay: openDay(tx),
    now: tx.now,
  };
}

/** The live game of another member that keeps `owner` out of a channel. One's own game just gets parked. */
export async function rivalIn(tx: Tx, channel: string, owner: string): Promise<Game | undefined> {
  const holder = await tx.get(CHANNEL, channel);
  const game = holder && holder.owner !== owner ? await readGame(tx, holder.game) : undefined;
  return game && Math.abs(tx.now - game.pressedAt) < IDLE_MS ? game : undefined;
}

/** What the actor's start of a game, or press on it, is going to read. */
export const keysFor = ({ registry }: Context, actor: Actor, game: string): string[] => [
  keyOf(registry.games, game),
  keyOf(SERVER, actor.scope),
  keyOf(PROFILE, profileId(actor)),
  keyOf(MEMBER, actor.id),
  keyOf(CHANNEL, actor.channel),
];

/** Reads those in one round trip, and any `more` keys. */
export const prefetchFor = (tx: Tx, actor: Actor, game: string, ...more: string[]): Promise<void> =>
  tx.prefetch([...more, ...keysFor(tx.context, actor, game)]);

/** Refuses a channel that the admins have ruled out, unless a deadline ties the game to it. */
export const checkChannelFor = async (tx: Tx, actor: Actor, game: Game): Promise<Refusal | undefined> =>
  checkChannel(tx, actor, await game.type.homeOf?.(tx, game));
