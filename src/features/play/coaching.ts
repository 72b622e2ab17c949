import { type Actor, type Context, transact } from '../../core/context.ts';
import {
  aboutOf,
  hasCoach,
  isCurrent,
  isEmbargoed,
  isHere,
  isOver,
  type Press,
} from '../../core/games/game.ts';
import { isOf, type Outcome, type Shown } from '../../core/games/game-type.ts';
import type { Game, Setup } from '../../core/games/record.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { runInSlices } from '../../core/slices.ts';
import { hintFor, type Review, review } from '../../engine/coach.ts';
import { peek, pressBoard } from './press.ts';
import { recordResult } from './results.ts';
import { loadGame, show } from './saving.ts';
import { keepAsUnranked } from './settlement.ts';
import { asUnranked, RANKED, UNRANKED } from './types.ts';

/** Puts the solver's word on the board. If that is a move, a ranked game is settled as a loss, and goes on unranked. */
export async function takeHint(context: Context, actor: Actor, press: Press): Promise<Outcome> {
  const seen = await peek(context, actor, press);
  if (seen.kind !== 'shown' || !isCurrent(seen.game, press)) return seen;
  if (isEmbargoed(seen)) return refused('spoiler');
  if (!hasCoach(seen.game)) return refused('no-coach');

  // Searched between two transactions: it may take a while, and the second checks the turn again.
  const verdict = await runInSlices(hintFor(seen.game.state));
  const hint = { kind: verdict.kind, line: verdict.kind === 'win' ? verdict.line : [] };
  return pressBoard(context, actor, press, 'owner', async (tx, game) => {
    if (hint.kind !== 'win') return { ...game, hint };
    if (game.type.onHint) return game.type.onHint(tx, { ...game, hint });
    if (game.type === RANKED) {
      await recordResult(tx, game, false);
      await keepAsUnranked(tx, game);
    }
    return asUnranked({ ...game, hint }, { ...(isOf(UNRANKED, game) && game.data), hinted: true });
  });
}

/** A game that anyone may now look back on, in the theme of whoever is looking. */
export function finishedGame(context: Context, actor: Actor, id: string): Promise<Outcome> {
  return transact(context, async (tx) => {
    const game = await loadGame(tx, id);

    if (!game || !isHere(game, actor)) return GONE;
    const shown = await show(tx, game, actor.id);
    return !isOver(game) || isEmbargoed(shown) ? refused('spoiler') : shown;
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
  if (!hasCoach(found.game)) return refused('no-coach');
  return { ...found, review: await runInSlices(review(found.game.stage.start, found.game.stage.actions)) };
}

/** The setup for a copy of a game's deal, under the same rules; of a campaign, its last level. */
export function copyOf(game: Game): Setup {
  const { mode, board, campaign } = game.stage.start;
  const { day, par } = aboutOf(game);
  const given = { board, level: campaign?.level, day, par };
  return { mode, given: { ...given, typed: !hasCoach(game), copied: true } };
}
