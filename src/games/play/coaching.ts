import { hintFor, type Review, review } from '../../engine/coach.ts';
import type { Actor, Context } from '../context.ts';
import { dayOf, hasCoach, isCurrent, isEmbargoed, isHere, isOver, type Press, parOf } from '../game.ts';
import type { Game, Setup } from '../model.ts';
import type { Outcome, Refusal, Shown } from '../outcome.ts';
import { recordResult } from '../ranking/results.ts';
import { think } from '../think.ts';
import { peek, pressBoard } from './press.ts';
import { loadGame, show } from './saving.ts';
import { seatUnranked } from './settlement.ts';

/** Puts the solver's word on the board. If that is a move, a ranked game is settled as a loss, and goes on unranked. */
export async function takeHint(context: Context, actor: Actor, press: Press): Promise<Outcome> {
  const seen = await peek(context, actor, press);
  if (seen.kind !== 'shown' || !isCurrent(seen.game, press)) return seen;
  if (isEmbargoed(seen)) return { kind: 'spoiler' };
  if (!hasCoach(seen.game)) return { kind: 'no-coach' };

  // Searched between two transactions: it may take a while, and the second checks the turn again.
  const verdict = await think(hintFor(seen.game.state));
  const hint = { kind: verdict.kind, line: verdict.kind === 'win' ? verdict.line : [] };
  return pressBoard(context, actor, press, 'owner', async (tx, game) => {
    if (hint.kind !== 'win') return { ...game, hint };
    if (game.stakes.kind === 'ranked') {
      await recordResult(tx, game, false, context.today(tx.now).day);
      await seatUnranked(context, tx, game);
    }
    const before = game.stakes.kind === 'unranked' && game.stakes;
    return { ...game, stakes: { ...before, kind: 'unranked', hinted: true }, hint };
  });
}

/** A game that anyone may now look back on, in the theme of whoever is looking. */
export function finishedGame(context: Context, actor: Actor, id: string): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, id);

    if (!game || !isHere(game, actor)) return { kind: 'gone' };
    const shown = await show(context, tx, game, actor.id);
    return !isOver(game) || isEmbargoed(shown) ? { kind: 'spoiler' } : shown;
  });
}

/** Reviews a finished game; of a campaign, its last level. */
export async function reviewGame(
  context: Context,
  actor: Actor,
  id: string,
): Promise<(Shown & { readonly review: Review }) | Refusal> {
  const found = await finishedGame(context, actor, id);
  if (found.kind !== 'shown') return found;
  if (!hasCoach(found.game)) return { kind: 'no-coach' };
  return { ...found, review: await think(review(found.game.stage.start, found.game.stage.actions)) };
}

/** The setup for a copy of a game's deal, under the same rules; of a campaign, its last level. */
export function copyOf(game: Game): Setup {
  const { mode, board, campaign } = game.stage.start;
  const given = { board, level: campaign?.level, day: dayOf(game), par: parOf(game) };
  return { mode, given: { ...given, typed: !hasCoach(game), copied: true } };
}
