import { CHANNEL, GAME, type Game } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { DAY_MS, type Today } from './calendar.ts';
import type { Context } from './context.ts';
import type { Shown } from './outcome.ts';
import { KEPT_DAYS } from './retention.ts';
import { loadMember } from './seats.ts';

/** After this long without a press, anyone may take a game's channel. */
export const IDLE_MS = 2 * 60_000;

/** Whether it ended, on the board or off it. */
export const isOver = (game: Game): boolean => game.stopped !== undefined || game.state.status !== 'playing';

/** Whether nothing may be told of its board yet: it is being played, or it is today's daily. */
export const isSecret = (game: Game, today: Today): boolean =>
  !isOver(game) || (game.daily !== undefined && game.daily.day >= today.day);

/** A typed code could be the board of a ranked game, so it gets no hint and no review. */
export const hasCoach = (game: Game): boolean => !game.setup.given?.typed;

/** A daily try that was left open comes back closed once its day is over. */
export async function loadGame(context: Context, tx: Transaction, id: string): Promise<Game | undefined> {
  const game = await tx.get(GAME, id);
  const late = game?.daily && !isOver(game) && game.daily.day < context.today(tx.now).day;
  return late ? { ...game, stopped: 'day-over' } : game;
}

/** When a game's record goes. */
export const expiryOf = (game: Game): number => game.pressedAt + KEPT_DAYS.game * DAY_MS;

/** Saves a game. A live public one takes its channel, and lets go of any other that it held. */
export async function saveGame(tx: Transaction, game: Game): Promise<void> {
  const before = await tx.get(GAME, game.id);
  const holds = isOver(game) ? undefined : game.channel;
  if (before && before.channel !== holds) await releaseChannel(tx, before);
  if (holds)
    tx.set(CHANNEL, holds, { game: game.id, owner: game.owner, pressedAt: game.pressedAt }, expiryOf(game));
  tx.set(GAME, game.id, game, expiryOf(game));
}

/** Does nothing if another game has taken the channel since. */
export async function releaseChannel(tx: Transaction, { id, channel }: Game): Promise<void> {
  if (channel && (await tx.get(CHANNEL, channel))?.game === id) tx.delete(CHANNEL, channel);
}

/** The other member whose live game keeps `owner` out of a channel. One's own game just gets parked. */
export async function rivalIn(tx: Transaction, channel: string, owner: string): Promise<string | undefined> {
  const holder = await tx.get(CHANNEL, channel);
  return holder && holder.owner !== owner && tx.now - holder.pressedAt < IDLE_MS ? holder.owner : undefined;
}

/** A game is drawn in its owner's theme, whoever presses. */
export async function show(context: Context, tx: Transaction, game: Game): Promise<Shown> {
  const { theme } = await loadMember(tx, game.owner);
  return { kind: 'shown', game, theme, today: context.today(tx.now) };
}
