import { type Actor, type Context, type Tx, transact } from '../../core/context.ts';
import { isCurrent, isHere, type Press } from '../../core/games/game.ts';
import type { Outcome, Shown } from '../../core/games/game-type.ts';
import { type Game, getGame } from '../../core/games/record.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { GONE } from '../../core/requests/refusal.ts';
import { notYours, parked } from './refusals.ts';
import { checkChannelFor, loadGame, prefetchFor, rivalIn, saveGame, show } from './saving.ts';
import { settleStopped } from './settlement.ts';
import { RANKED } from './types.ts';

/**
 * The path of every press on a board: load, check player, turn and channel, change, save.
 * A stale press, or a `change` that gives nothing, just shows the game as it is. `foresee` is told of a change
 * while that is being stored. It may yet fail, so nothing may be sent.
 */
export function pressBoard(
  context: Context,
  actor: Actor,
  press: Press,
  who: 'owner' | 'players',
  change: (tx: Tx, game: Game, sincePress: number) => Promise<Game | 'held' | undefined>,
  foresee?: (shown: Shown) => void,
): Promise<Outcome> {
  let attempts = 0;
  return transact(context, async (tx) => {
    await prefetchFor(tx, actor, press.game);
    const game = await loadGame(tx, press.game);
    if (!game || !isHere(game, actor)) return GONE;
    const isOpen = who === 'players' && game.setup.shared && game.channel;
    if (game.owner !== actor.id && !isOpen) return notYours(game);
    if (!isCurrent(game, press)) return { ...(await show(tx, game)), isStale: true };

    const refusal = await checkChannelFor(tx, actor, game);
    if (refusal) return refusal;
    const holder = game.channel && (await rivalIn(tx, actor.channel, game.owner))?.owner;
    if (holder) return parked(holder, game, game.owner === actor.id);

    const changed = await change(
      tx,
      { ...game, channel: game.channel && actor.channel, pressedAt: tx.now },
      tx.now - game.pressedAt,
    );
    if (changed === 'held') return { ...(await show(tx, game)), held: true };
    if (changed) await saveGame(tx, changed);
    const shown = await show(tx, changed ?? game);
    // What has lost one race may lose another, and its picture would be drawn in vain.
    if (changed && attempts++ === 0) foresee?.(shown);
    return shown;
  });
}

/** Shows a game as it stands, to whoever may move in it. */
export const lookAt = (context: Context, actor: Actor, press: Press): Promise<Outcome> =>
  pressBoard(context, actor, press, 'players', async (_, game) => game);

/** Ends a game as a loss. */
export const giveUp = (context: Context, actor: Actor, press: Press): Promise<Outcome> =>
  pressBoard(context, actor, press, 'owner', (tx, game) => settleStopped(tx, game, 'gave-up'));

/** Makes the checks of a press, and changes nothing. */
export async function peek(
  context: Context,
  actor: Actor,
  press: Press,
  who: 'owner' | 'players' = 'owner',
): Promise<Outcome> {
  let displaces = false;
  const outcome = await pressBoard(context, actor, press, who, async (tx, game) => {
    const { unranked } = await loadProfile(tx, actor);
    displaces = Boolean(game.type === RANKED && unranked && (await getGame(tx, unranked)));
    return undefined;
  });
  return outcome.kind === 'shown' ? { ...outcome, displaces } : outcome;
}
