import { isCurrent } from '../src/games/game.ts';
import type { Outcome } from '../src/games/outcome.ts';
import { takeHint } from '../src/games/play/coaching.ts';
import { giveUp, peek, playTurn } from '../src/games/play/press.ts';
import { boardView } from '../src/views/board.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { type Call, queued, type Reply, refuse, update, whisper } from './call.ts';

/** The buttons of a game in play. */
export async function pressOnBoard(call: Call, button: ButtonOf<'act' | 'ask' | 'do'>): Promise<Reply> {
  const { context, actor } = call;
  const redraw = (outcome: Outcome): Reply => {
    if (outcome.kind !== 'shown') return refuse(call, outcome);
    const asking = button.kind === 'ask' && isCurrent(outcome.game, button) ? button.what : undefined;
    // A game that has gone private must not show on the public message that it left behind.
    const isHidden = !outcome.game.channel && !call.onPrivateMessage;
    return (isHidden ? whisper : update)(boardView(call.say, outcome, asking));
  };

  if (button.kind === 'act') {
    // The picture is encoded while the turn is being saved, and sent after both.
    const replies = new Map<Outcome, Reply>();
    const foresee = (outcome: Outcome): void => {
      const reply = redraw(outcome);
      replies.set(outcome, reply);
      void call.draw(reply.view);
    };
    const outcome = await playTurn({ ...context, foresee }, actor, button, button.action);
    return replies.get(outcome) ?? redraw(outcome);
  }
  if (button.kind === 'ask') return redraw(await peek(context, actor, button));
  if (button.what === 'give-up') return redraw(await giveUp(context, actor, button));
  return queued(call, async () => redraw(await takeHint(context, actor, button)));
}
