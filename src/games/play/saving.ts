// A game on its way out of the store and back.

import { CHANNEL } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { loadChallenge } from '../challenge/deadline.ts';
import { type Context, openDay } from '../context.ts';
import { isOver, ownerOf } from '../game.ts';
import type { Game } from '../model.ts';
import type { Shown } from '../outcome.ts';
import { loadMember } from '../people/members.ts';
import { catchUp } from '../people/wipes.ts';
import { CHALLENGE, GAME } from '../records.ts';
import { expiryOf, releaseChannel } from './withdraw.ts';

/** Gives nothing for a game whose server has been erased since. */
export async function readGame(tx: Transaction, id: string): Promise<Game | undefined> {
  const game = await tx.get(GAME, id);
  if (game) await catchUp(tx, ownerOf(game));
  return tx.get(GAME, id);
}

/** A try that was left open comes back closed once its day is over, or its challenge. An admin may end that early. */
export async function loadGame(context: Context, tx: Transaction, id: string): Promise<Game | undefined> {
  const game = await readGame(tx, id);
  if (game?.stakes.kind === 'challenge') {
    const endsAt = (await loadChallenge(tx, game.stakes.id))?.endsAt ?? 0;
    return {
      ...game,
      stakes: { ...game.stakes, endsAt },
      stopped: !isOver(game) && endsAt <= tx.now ? 'time-up' : game.stopped,
    };
  }
  const late = game?.stakes.kind === 'daily' && !isOver(game) && game.stakes.day < openDay(context, tx.now);
  return late ? { ...game, stopped: 'day-over' } : game;
}

/** The channel to which a game is tied by a deadline, if it is. */
export const homeOf = async (tx: Transaction, { stakes }: Game): Promise<string | undefined> =>
  stakes.kind === 'challenge' ? (await tx.get(CHALLENGE, stakes.id))?.channel : undefined;

/** Saves a game. A live public one takes its channel, and lets go of any other that it held. */
export async function saveGame(tx: Transaction, game: Game): Promise<void> {
  const before = await tx.get(GAME, game.id);
  const holds = isOver(game) ? undefined : game.channel;
  if (before && before.channel !== holds) await releaseChannel(tx, before);
  if (holds)
    tx.set(CHANNEL, holds, { game: game.id, owner: game.owner, pressedAt: game.pressedAt }, expiryOf(game));
  tx.set(GAME, game.id, game, expiryOf(game));
}

/** A game is drawn in its owner's theme, whoever presses, unless it is for one `viewer` alone. */
export async function show(
  context: Context,
  tx: Transaction,
  game: Game,
  viewer = game.owner,
): Promise<Shown> {
  const { theme } = await loadMember(tx, viewer);
  return {
    kind: 'shown',
    game,
    theme,
    today: context.today(tx.now),
    openDay: openDay(context, tx.now),
    now: tx.now,
  };
}

/** A game as it now stands, for its message. */
export async function showAgain(context: Context, tx: Transaction, id: string): Promise<Shown | undefined> {
  const game = await loadGame(context, tx, id);
  return game && show(context, tx, game);
}

/** Whether a game would no longer look as it did. */
export async function hasMovedOn(tx: Transaction, shown: Game): Promise<boolean> {
  const looks = ({ state, stopped, ballots }: Game): string => JSON.stringify([state.turn, stopped, ballots]);
  const game = await tx.get(GAME, shown.id);
  return game !== undefined && looks(game) !== looks(shown);
}
