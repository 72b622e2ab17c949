import { nextLevel } from '../../engine/levels.ts';
import type { Action, State } from '../../engine/state.ts';
import { step } from '../../engine/step.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { recordSolution } from '../daily/daily-results.ts';
import { isCurrent, isHere, isOver, type Press } from '../game.ts';
import type { Game } from '../model.ts';
import type { Outcome } from '../outcome.ts';
import { loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { recordScore } from '../ranking/results.ts';
import { GAME } from '../records.ts';
import { think } from '../think.ts';
import { rivalIn } from './channels.ts';
import { addToHistory } from './history.ts';
import { loadGame, saveGame, show } from './saving.ts';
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
  change: (tx: Transaction, game: Game) => Promise<Game | undefined>,
): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, press.game);
    if (!game || !isHere(game, actor)) return { kind: 'gone' };
    const isOpen = who === 'players' && game.setup.shared && game.channel;
    if (game.owner !== actor.id && !isOpen) return { kind: 'not-yours', game };
    if (!isCurrent(game, press)) return show(context, tx, game);

    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    const holder = game.channel && (await rivalIn(tx, actor.channel, game.owner));
    if (holder) return { kind: 'parked', holder, game, isOwner: game.owner === actor.id };

    const changed = await change(tx, { ...game, channel: game.channel && actor.channel, pressedAt: tx.now });
    if (changed) await saveGame(tx, changed);
    const shown = await show(context, tx, changed ?? game);
    if (changed) context.foresee?.(shown);
    return shown;
  });
}

/** Plays one turn, and stores all that follows from it together. */
export function playTurn(context: Context, actor: Actor, press: Press, action: Action): Promise<Outcome> {
  // The same for every attempt, since each plays the same action on the same turn.
  let dealt: Promise<State> | undefined;
  return pressBoard(context, actor, press, 'players', async (tx, before) => {
    const turn = step(before.state, action);
    if (!turn) return undefined;
    const stage = { start: before.stage.start, actions: [...before.stage.actions, action] };
    let game: Game = { ...before, stage, state: turn.state, last: turn.report, hint: undefined };
    const { status, campaign } = turn.state;
    if (status === 'won' && campaign) {
      dealt ??= think(nextLevel(turn.state, campaign));
      const state = await dealt;
      game = { ...game, state, cleared: [...game.cleared, stage], stage: { start: state, actions: [] } };
    }
    if (game.setup.shared) {
      game.mover = actor.id;
      await addToHistory(tx, actor, game.id);
    }
    if (turn.report.points > 0) await recordScore(tx, game);
    if (status === 'won' && game.daily)
      return { ...game, news: await recordSolution(context, tx, actor, game.daily, game.state.turn) };
    return isOver(game) ? settle(tx, game) : game;
  });
}

/** Ends a game as a loss. */
export const giveUp = (context: Context, actor: Actor, press: Press): Promise<Outcome> =>
  pressBoard(context, actor, press, 'owner', (tx, game) => settle(tx, { ...game, stopped: 'gave-up' }));

/** Makes the checks of an owner's press, and changes nothing. */
export async function peek(context: Context, actor: Actor, press: Press): Promise<Outcome> {
  let displaces = false;
  const outcome = await pressBoard(context, actor, press, 'owner', async (tx, game) => {
    const { unranked } = await loadSeat(tx, actor);
    displaces = Boolean(game.ranked && unranked && (await tx.get(GAME, unranked)));
    return undefined;
  });
  return outcome.kind === 'shown' ? { ...outcome, displaces } : outcome;
}
