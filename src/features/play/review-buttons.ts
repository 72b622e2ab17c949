import type { ButtonHandler } from '../../core/requests/button.ts';
import { queued } from '../../core/requests/guards.ts';
import { ephemeral, refuse } from '../../core/requests/reply.ts';
import { copyButton, replayButton, reviewButton } from './buttons.ts';
import { copyOf, finishedGame, reviewGame } from './coaching.ts';
import { startFrom } from './command.ts';
import { replayView, reviewView } from './views/review.ts';

/** Review, Replay and "Try this board". Anyone may press them, and the answers are private. */
export const REVIEW_BUTTONS: readonly ButtonHandler[] = [
  reviewButton.handle((request, { game }) =>
    queued(request, async () => {
      const found = await reviewGame(request.context, request.actor, game);
      return found.kind === 'shown'
        ? ephemeral(reviewView(request.say, found, found.review))
        : refuse(request, found);
    }),
  ),
  replayButton.handle(async (request, { game }) => {
    const found = await finishedGame(request.context, request.actor, game);
    return found.kind === 'shown'
      ? queued(request, async () => ephemeral(replayView(request.say, found)))
      : refuse(request, found);
  }),
  copyButton.handle(async (request, { game }) => {
    const found = await finishedGame(request.context, request.actor, game);
    return found.kind === 'shown' ? startFrom(request, copyOf(found.game), true) : refuse(request, found);
  }),
];
