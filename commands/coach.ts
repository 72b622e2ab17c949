import { copyOf, finishedGame, reviewGame } from '../src/games/play/coaching.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { replayView, reviewView } from '../src/views/coach.ts';
import type { Call } from './call.ts';
import { queued } from './guards.ts';
import { start } from './play.ts';
import { type Reply, refuse, whisper } from './reply.ts';

/** Review, Replay and "Try this board". Anyone may press them, and the answers are private. */
export async function pressToLookBack(
  call: Call,
  { kind, game }: ButtonOf<'review' | 'replay' | 'copy'>,
): Promise<Reply> {
  const { context, actor } = call;
  if (kind === 'review') {
    return queued(call, async () => {
      const found = await reviewGame(context, actor, game);
      return found.kind === 'shown'
        ? whisper(reviewView(call.say, found, found.review))
        : refuse(call, found);
    });
  }
  const found = await finishedGame(context, actor, game);
  if (found.kind !== 'shown') return refuse(call, found);
  return kind === 'copy'
    ? start(call, copyOf(found.game), true)
    : queued(call, async () => whisper(replayView(call.say, found)));
}
