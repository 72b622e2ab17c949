import { channelMention } from 'discord.js';
import type { Delivery } from '../src/discord/app.ts';
import { STRENGTHS } from '../src/engine/duel-bot.ts';
import { sideOf } from '../src/games/duel/duel.ts';
import { answerInvitation, invite, type Opponent, rematch } from '../src/games/duel/invitation.ts';
import { type DuelOutcome, hasDuelMovedOn } from '../src/games/duel/loading.ts';
import { choose, lookAtDuel, nextRound, resign } from '../src/games/duel/match.ts';
import { readTheme } from '../src/games/people/profile.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { sayFor } from '../src/views/by-ear.ts';
import { duelHelpView, duelView, resignView } from '../src/views/duel.ts';
import { control, note } from '../src/views/view.ts';
import type { Call } from './call.ts';
import { throttled } from './guards.ts';
import { choice, member } from './options.ts';
import { inPlace, live, type Reply, refuse, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** A duel against the bot is in its player's language, and is private where it has to be. */
function duelReply(call: Call, how: Delivery, outcome: DuelOutcome): Reply {
  if (outcome.kind !== 'duel') return refuse(call, outcome);
  const { duel } = outcome;
  const voice = duel.bot ? call.voices.own : call.voices.shared(duel.locale);
  const reply = { how, voice, view: duelView(voice.say, outcome, call.venue) };
  return live(call, reply, { kind: 'duel', id: duel.id }, (tx) => hasDuelMovedOn(tx, duel));
}

/** Posts an invitation, or a duel against the bot. */
export function askForDuel(call: Call, opponent: Opponent): Promise<Reply> | Reply {
  if (!opponent.bot && !call.venue.hasCompany)
    return whisper(
      note(
        call.say('refusal.no-company'),
        control(call.say('button.duel-bot'), { kind: 'new-duel', bot: 'medium' }, 'main'),
      ),
    );
  return throttled(call, async () =>
    duelReply(call, 'post', await invite(call.context, call.actor, call.id, opponent)),
  );
}

/** `/tuft duel`. Naming the bot is choosing its middle strength. */
export const duel: Subcommand = subcommand({
  name: 'duel',
  options: { member, bot: choice(STRENGTHS) },
  run(call, { member: id, bot }) {
    const { is = 'human', name } = call.named.users[id ?? ''] ?? {};
    if (is === 'another-bot' || (id && is === 'human' && bot))
      return whisper(call.say(bot && is === 'human' ? 'no-duel.both' : 'no-duel.other-bot'));
    if (bot || is === 'this-bot') return askForDuel(call, { bot: bot ?? 'medium' });
    return askForDuel(call, id ? { member: { id, name } } : {});
  },
});

/** Posts a duel again. */
export async function bringDuel(call: Call, id: string): Promise<Reply> {
  const found = await lookAtDuel(call.context, call.actor, id);
  if (found.kind === 'duel' && !found.duel.bot && found.duel.channel !== call.actor.channel)
    return whisper(call.say('no-duel.elsewhere', { channel: channelMention(found.duel.channel) }));
  if (found.kind === 'duel' && !found.duel.bot && !call.venue.hasCompany)
    return whisper(call.say('refusal.no-company'));
  const reply = duelReply(call, 'post', found);
  return { ...reply, view: { ...reply.view, notifies: undefined } };
}

/** Every button of a duel. */
export async function pressOnDuel(
  call: Call,
  button: ButtonOf<'duel' | 'duel-step' | 'duel-round'>,
): Promise<Reply> {
  const { context, actor, say } = call;
  if (button.kind === 'duel-step')
    return duelReply(call, 'update', await choose(context, actor, button, button.move));
  if (button.kind === 'duel-round') return duelReply(call, 'update', await nextRound(context, actor, button));
  const { duel: id, what } = button;
  switch (what) {
    case 'accept':
    case 'decline':
      return duelReply(call, 'update', await answerInvitation(context, actor, id, what === 'accept'));
    case 'ask-resign': {
      const found = await lookAtDuel(context, actor, id);
      const isOn = found.kind === 'duel' && found.duel.phase.kind !== 'over';
      return isOn ? whisper(resignView(say, found.duel)) : duelReply(call, 'update', found);
    }
    case 'resign': {
      const outcome = await resign(context, actor, id);
      return outcome.kind === 'duel' ? inPlace(call)(say('duel.over')) : refuse(call, outcome);
    }
    case 'rematch':
      return throttled(call, async () => duelReply(call, 'post', await rematch(context, actor, id, call.id)));
    case 'bring':
      return bringDuel(call, id);
    case 'help': {
      const found = await lookAtDuel(context, actor, id);
      const side = found.kind === 'duel' ? sideOf(found.duel, actor.id) : undefined;
      return whisper(duelHelpView(sayFor(await readTheme(context, actor.id), say), side));
    }
  }
}
