import { channelMention } from 'discord.js';
import { type Actor, type Tx, transact } from '../../core/context.ts';
import type { Unfinished } from '../../core/feature.ts';
import { type LiveType, live } from '../../core/live/messages.ts';
import { readTheme } from '../../core/people/members.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { queued, throttled } from '../../core/requests/guards.ts';
import { choiceOption, memberOption, type Option } from '../../core/requests/options.ts';
import { GONE } from '../../core/requests/refusal.ts';
import { ephemeral, inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { runInSlices } from '../../core/slices.ts';
import { sayFor } from '../../core/ui/by-ear.ts';
import { control, note } from '../../core/ui/view.ts';
import type { Delivery } from '../../discord/app.ts';
import type { ThemeName } from '../../render/scene.ts';
import { STRENGTHS } from './bot.ts';
import { duelButton, duelReviewButton, duelRoundButton, duelStepButton, newDuelButton } from './buttons.ts';
import { type DuelShown, sideOf } from './duel.ts';
import { answerInvitation, invite, type Opponent, rematch } from './invitation.ts';
import { CLOCKS, type Clock } from './limits.ts';
import { currentDuel, type DuelOutcome, readDuel, showDuel } from './loading.ts';
import { choose, lookAtDuel, nextRound, resign } from './match.ts';
import type { Duel } from './records.ts';
import { bringControl } from './refusals.ts';
import { reviewDuel } from './review.ts';
import { duelReplayView, duelReviewView } from './review-views.ts';
import { duelHelpView, duelView, resignView } from './views.ts';

/** A duel's one message. */
export const LIVE_DUEL: LiveType<DuelShown> = {
  kind: 'duel',
  async read(tx, id) {
    const duel = await readDuel(tx, id);
    return duel && showDuel(tx, duel);
  },
  view: duelView,
};

/** A duel against the bot is in its player's language, and is private where it has to be. */
export function duelReply(request: RequestContext, how: Delivery, outcome: DuelOutcome): Reply {
  if (outcome.kind !== 'duel') return refuse(request, outcome);
  const { duel } = outcome;
  const language = duel.bot ? request.language : request.sharedLanguage(duel.locale);
  const reply = { how, language, view: duelView(language.say, outcome, request) };
  return live(request, reply, LIVE_DUEL, duel.id, outcome);
}

/** Posts an invitation, or a duel against the bot. */
function askForDuel(request: RequestContext, opponent: Opponent): Promise<Reply> | Reply {
  if (!opponent.bot && !request.abilities.hasCompany)
    return ephemeral(
      note(
        request.say('refusal.no-company'),
        control(request.say('button.duel-bot'), newDuelButton({ bot: 'medium' }), 'main'),
      ),
    );
  return throttled(request, async () =>
    duelReply(request, 'post', await invite(request.context, request.actor, request.id, opponent)),
  );
}

/** The time for a step. */
export const clockOption: Option<Clock | undefined> = choiceOption(['fast', 'slow']);

/** `/tuft duel`. Naming the bot is choosing its middle strength. */
export const duelCommand: Subcommand = subcommand({
  name: 'duel',
  options: { member: memberOption, bot: choiceOption(STRENGTHS), clock: clockOption },
  run(request, { member: id, bot, clock }) {
    const { is = 'human', name } = request.named.users[id ?? ''] ?? {};
    if (is === 'another-bot' || (id && is === 'human' && bot))
      return ephemeral(request.say(bot && is === 'human' ? 'no-duel.both' : 'no-duel.other-bot'));
    if (bot || is === 'this-bot')
      return clock
        ? ephemeral(request.say('no-duel.bot-clock'))
        : askForDuel(request, { bot: bot ?? 'medium' });
    return askForDuel(request, { member: id ? { id, name } : undefined, stepMs: clock && CLOCKS[clock] });
  },
});

/** Posts a duel again. */
async function bringDuel(request: RequestContext, id: string): Promise<Reply> {
  const found = await lookAtDuel(request.context, request.actor, id);
  if (found.kind === 'duel' && !found.duel.bot && found.duel.channel !== request.actor.channel)
    return ephemeral(request.say('no-duel.elsewhere', { channel: channelMention(found.duel.channel) }));
  if (found.kind === 'duel' && !found.duel.bot && !request.abilities.hasCompany)
    return ephemeral(request.say('refusal.no-company'));
  const reply = duelReply(request, 'post', found);
  return { ...reply, view: { ...reply.view, notifies: undefined } };
}

/** Anyone who can see a finished duel may look back on it, in private. */
async function lookBackOn(
  request: RequestContext,
  id: string,
  answer: (duel: Duel, theme: ThemeName) => Promise<Reply>,
): Promise<Reply> {
  const { context, actor } = request;
  const duel = await transact(context, (tx) => readDuel(tx, id));
  if (duel?.scope !== actor.scope || duel.phase.kind !== 'over') return refuse(request, GONE);
  return queued(request, async () => answer(duel, await readTheme(context, actor.id)));
}

async function pressOnDuel(
  request: RequestContext,
  { duel: id, what }: FieldsOf<typeof duelButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  switch (what) {
    case 'accept':
    case 'decline':
    case 'withdraw':
      return duelReply(request, 'update', await answerInvitation(context, actor, id, what));
    case 'ask-resign': {
      const found = await lookAtDuel(context, actor, id);
      const isOn = found.kind === 'duel' && found.duel.phase.kind !== 'over';
      return isOn ? ephemeral(resignView(say, found.duel)) : duelReply(request, 'update', found);
    }
    case 'resign': {
      const outcome = await resign(context, actor, id);
      return outcome.kind === 'duel' ? inPlace(request)(say('duel.over')) : refuse(request, outcome);
    }
    case 'rematch':
      return throttled(request, async () =>
        duelReply(request, 'post', await rematch(context, actor, id, request.id)),
      );
    case 'bring':
      return bringDuel(request, id);
    case 'replay':
      return lookBackOn(request, id, async (duel, theme) => ephemeral(duelReplayView(say, duel, theme)));
    case 'help': {
      const found = await lookAtDuel(context, actor, id);
      const side = found.kind === 'duel' ? sideOf(found.duel, actor.id) : undefined;
      return ephemeral(duelHelpView(sayFor(await readTheme(context, actor.id), say), side));
    }
  }
}

/** Every button of a duel. */
export const DUEL_BUTTONS: readonly ButtonHandler[] = [
  newDuelButton.handle(askForDuel),
  duelButton.handle(pressOnDuel),
  duelStepButton.handle(async (request, press) =>
    duelReply(request, 'update', await choose(request.context, request.actor, press, press.move)),
  ),
  duelReviewButton.handle((request, { duel: id, round }) =>
    lookBackOn(request, id, async (duel, theme) =>
      (round ? inPlace(request) : ephemeral)(
        duelReviewView(request.say, duel, await runInSlices(reviewDuel(duel)), round, theme),
      ),
    ),
  ),
  duelRoundButton.handle(async (request, press) =>
    duelReply(request, 'update', await nextRound(request.context, request.actor, press)),
  ),
];

/** The actor's duel that is not over. Any game comes before it. */
export async function unfinishedDuel(tx: Tx, actor: Actor): Promise<Unfinished[]> {
  const duel = await currentDuel(tx, actor);
  return duel
    ? [
        {
          pressedAt: 0,
          offer: (say) => bringControl(say, duel.id),
          bring: (request) => bringDuel(request, duel.id),
        },
      ]
    : [];
}
