import { type Actor, type Context, type Tx, transact } from '../../core/context.ts';
import type { Unfinished } from '../../core/feature.ts';
import { isHere, isOver } from '../../core/games/game.ts';
import type { Outcome } from '../../core/games/game-type.ts';
import type { Game } from '../../core/games/record.ts';
import type { FieldsOf } from '../../core/requests/button.ts';
import { GONE } from '../../core/requests/refusal.ts';
import type { Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import type { resumeButton } from './buttons.ts';
import { NOTHING_TO_RESUME, notYours, parked, resumeControl } from './refusals.ts';
import { newBoard } from './replies.ts';
import { checkChannelFor, loadGame, rivalIn, saveGame, show } from './saving.ts';
import { UNRANKED } from './types.ts';
import { nameOfGame } from './views/status.ts';

/** Brings a game to the actor's channel, or makes it private. A private game stays private. */
function resumeGame(context: Context, actor: Actor, id: string, privately: boolean): Promise<Outcome> {
  return transact(context, async (tx) => {
    const game = await loadGame(tx, id);
    if (!game || !isHere(game, actor)) return GONE;
    if (game.owner !== actor.id) return notYours(game);
    if (isOver(game)) return NOTHING_TO_RESUME;
    const refusal = await checkChannelFor(tx, actor, game);
    if (refusal) return refusal;

    const channel = game.channel && !privately ? actor.channel : undefined;
    const holder = channel && (await rivalIn(tx, channel, actor.id))?.owner;
    if (holder) return parked(holder, game, true);
    const resumed = { ...game, channel, pressedAt: tx.now };
    await saveGame(tx, resumed);
    await game.type.onResume?.(tx, game, actor);
    return show(tx, resumed);
  });
}

/** "Resume it" and "Go on privately". */
export const pressToResume = async (
  request: RequestContext,
  { game, audience }: FieldsOf<typeof resumeButton>,
): Promise<Reply> =>
  newBoard(
    request,
    await resumeGame(request.context, request.actor, game, audience === 'private' || !request.mayPost),
  );

/** Those of some games that are not over, for `/tuft resume`. */
export async function unfinishedAmong(tx: Tx, ids: readonly (string | undefined)[]): Promise<Unfinished[]> {
  const games: Game[] = [];
  for (const id of new Set(ids)) {
    const game = id && (await loadGame(tx, id));
    if (game && !isOver(game)) games.push(game);
  }
  return games.map((game) => ({
    pressedAt: game.pressedAt,
    offer(say) {
      const mode = nameOfGame(say, game);
      return resumeControl(game, game.type === UNRANKED ? say('button.resume-unranked', { mode }) : mode);
    },
    bring: (request) => pressToResume(request, { game: game.id, audience: 'public' }),
  }));
}
