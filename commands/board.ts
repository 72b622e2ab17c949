import { isCurrent } from '../src/games/game.ts';
import { rewind } from '../src/games/gardens/gardens.ts';
import type { Play } from '../src/games/model.ts';
import type { Outcome } from '../src/games/outcome.ts';
import { takeHint } from '../src/games/play/coaching.ts';
import { giveUp, lookAt, peek } from '../src/games/play/press.ts';
import { playTurn } from '../src/games/play/turn.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { beatenView } from '../src/views/crowd.ts';
import { isBetweenLevels } from '../src/views/moment.ts';
import type { Call } from './call.ts';
import { boardReply } from './game-reply.ts';
import { queued } from './guards.ts';
import { type Reply, refuse } from './reply.ts';

type OnBoard = ButtonOf<'act' | 'play-on' | 'look' | 'more' | 'rewind' | 'ask' | 'do'>;

function redraw(call: Call, button: OnBoard, outcome: Outcome): Reply {
  if (outcome.kind !== 'shown') return refuse(call, outcome);
  const { game } = outcome;
  const asking = button.kind === 'ask' && isCurrent(game, button) ? button.what : undefined;
  const lingers = isBetweenLevels(game) && button.turn < game.state.turn && button.kind !== 'look';
  const showsMore = button.kind === 'more' && isCurrent(game, button);
  // A game that has gone private must not show on the public message that it left behind.
  const isHidden = !game.channel && !call.onPrivateMessage;
  return boardReply(call, isHidden ? 'whisper' : 'update', outcome, { asking, lingers, showsMore });
}

/** The picture is encoded while the turn is being saved, and sent after both. */
async function move(call: Call, button: OnBoard, action: Play): Promise<Reply> {
  const replies = new Map<Outcome, Reply>();
  const foresee = (outcome: Outcome): void => {
    const reply = redraw(call, button, outcome);
    replies.set(outcome, reply);
    void call.draw(reply.view);
  };
  const outcome = await playTurn({ ...call.context, foresee }, call.actor, button, action);
  const isBeaten =
    outcome.kind === 'shown' &&
    outcome.isStale &&
    outcome.game.setup.shared &&
    outcome.game.mover !== call.actor.id;
  const aside = isBeaten ? beatenView(call.say, outcome.game) : undefined;
  return { ...(replies.get(outcome) ?? redraw(call, button, outcome)), aside };
}

/** The buttons of a game in play. */
export async function pressOnBoard(call: Call, button: OnBoard): Promise<Reply> {
  const { context, actor } = call;
  const answer = async (outcome: Promise<Outcome>): Promise<Reply> => redraw(call, button, await outcome);
  switch (button.kind) {
    case 'act':
      return move(call, button, button.action);
    case 'play-on':
      return move(call, button, 'play-on');
    case 'look':
    case 'more':
      return answer(lookAt(context, actor, button));
    case 'rewind':
      return answer(rewind(context, actor, button, button.to));
    case 'ask':
      return answer(peek(context, actor, button, button.what === 'take-root' ? 'players' : 'owner'));
    case 'do':
      return button.what === 'give-up'
        ? answer(giveUp(context, actor, button))
        : queued(call, () => answer(takeHint(context, actor, button)));
  }
}
