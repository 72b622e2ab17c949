import type { Actor, Context } from '../../core/context.ts';
import type { Press } from '../../core/games/game.ts';
import type { Outcome } from '../../core/games/game-type.ts';
import type { Play } from '../../core/games/record.ts';
import type { ButtonHandler } from '../../core/requests/button.ts';
import { queued } from '../../core/requests/guards.ts';
import type { Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import type { Where } from '../../core/ui/view.ts';
import { actButton, askButton, doButton, lookButton, moreButton, playOnButton } from './buttons.ts';
import { takeHint } from './coaching.ts';
import { giveUp, lookAt, peek } from './press.ts';
import { type Draft, draftUpdate, updateBoard } from './replies.ts';
import { playTurn } from './turn.ts';
import { beatenView } from './views/crowd.ts';
import type { Moment } from './views/moment.ts';

/** The picture is encoded while the turn is saved and its buttons are made, and sent after both. */
async function move(request: RequestContext, press: Press, action: Play): Promise<Reply> {
  const drafts = new Map<Outcome, Draft>();
  const foresee = (outcome: Outcome): void => {
    const draft = draftUpdate(request, press, outcome);
    drafts.set(outcome, draft);
    void request.draw(draft);
  };
  const outcome = await playTurn(request.context, request.actor, press, action, foresee);
  const isBeaten =
    outcome.kind === 'shown' &&
    outcome.isStale &&
    outcome.game.setup.shared &&
    outcome.game.mover !== request.actor.id;
  const followUp = isBeaten ? beatenView(request.say, outcome.game) : undefined;
  return { ...(drafts.get(outcome) ?? draftUpdate(request, press, outcome)).finish(), followUp };
}

type UseCase = (context: Context, actor: Actor, press: Press) => Promise<Outcome>;

const answer = async (
  request: RequestContext,
  press: Press,
  act: UseCase,
  moment?: Omit<Moment, keyof Where>,
): Promise<Reply> => updateBoard(request, press, await act(request.context, request.actor, press), moment);

/** The buttons of a game in play. */
export const BOARD_BUTTONS: readonly ButtonHandler[] = [
  actButton.handle((request, press) => move(request, press, press.action)),
  playOnButton.handle((request, press) => move(request, press, 'play-on')),
  lookButton.handle((request, press) => answer(request, press, lookAt, { lingers: false })),
  moreButton.handle((request, press) => answer(request, press, lookAt, { showsMore: true })),
  askButton.handle((request, { what, ...press }) =>
    answer(request, press, (...asked) => peek(...asked, what === 'take-root' ? 'players' : 'owner'), {
      asking: what,
    }),
  ),
  doButton.handle((request, press) =>
    press.what === 'give-up'
      ? answer(request, press, giveUp)
      : queued(request, () => answer(request, press, takeHint)),
  ),
];
