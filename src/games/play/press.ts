import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { isCurrent, isHere, type Press } from '../game.ts';
import type { Game } from '../model.ts';
import type { Outcome } from '../outcome.ts';
import { loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { GAME } from '../records.ts';
import { rivalIn } from './channels.ts';
import { homeOf, loadGame, saveGame, show } from './saving.ts';
import { settle } from './settlement.ts';

/**
 * The path of every press on a board: load, check player, turn and channel, change, save.
 * A stale press, or a `change` that gives nothing, just shows the game as it is.
 */
export function pressBoard(
  context: Context,
  actor: Actor,
  press: Press,
  who: 'owner' | 'players',
  change: (tx: Transaction, game: Game, sincePress: number) => Promise<Game | 'held' | undefined>,
): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, press.game);
    if (!game || !isHere(game, actor)) return { kind: 'gone' };
    const isOpen = who === 'players' && game.setup.shared && game.channel;
    if (game.owner !== actor.id && !isOpen) return { kind: 'not-yours', game };
    if (!isCurrent(game, press)) return { ...(await show(context, tx, game)), isStale: true };

    const refusal = await admit(context, tx, actor, await homeOf(tx, game));
    if (refusal) return refusal;
    const holder = game.channel && (await rivalIn(tx, actor.channel, game.owner))?.owner;
    if (holder) return { kind: 'parked', holder, game, isOwner: game.owner === actor.id };

    const changed = await change(
      tx,
      { ...game, channel: game.channel && actor.channel, pressedAt: tx.now },
      tx.now - game.pressedAt,
    );
    if (changed === 'held') return { ...(await show(context, tx, game)), held: true };
    if (changed) await saveGame(tx, changed);
    const shown = await show(context, tx, changed ?? game);
    if (changed) context.foresee?.(shown);
    return shown;
  });
}

/** Shows a game as it stands, to whoever may move in it. */
export const lookAt = (context: Context, actor: Actor, press: Press): Promise<Outcome> =>
  pressBoard(context, actor, press, 'players', async (_, game) => game);

/** Ends a game as a loss. */
export const giveUp = (context: Context, actor: Actor, press: Press): Promise<Outcome> =>
  pressBoard(context, actor, press, 'owner', (tx, game) =>
    settle(context, tx, { ...game, stopped: 'gave-up' }),
  );

/** Makes the checks of a press, and changes nothing. */
export async function peek(
  context: Context,
  actor: Actor,
  press: Press,
  who: 'owner' | 'players' = 'owner',
): Promise<Outcome> {
  let displaces = false;
  const outcome = await pressBoard(context, actor, press, who, async (tx, game) => {
    const { unranked } = await loadSeat(tx, actor);
    displaces = Boolean(game.stakes.kind === 'ranked' && unranked && (await tx.get(GAME, unranked)));
    return undefined;
  });
  return outcome.kind === 'shown' ? { ...outcome, displaces } : outcome;
}
