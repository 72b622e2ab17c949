import { channelMention } from 'discord.js';
import type { Actor, Tx } from '../../core/context.ts';
import type { Offer } from '../../core/feature.ts';
import { control } from '../../core/ui/view.ts';
import { newDuelButton } from './buttons.ts';
import { hasBegun } from './duel.ts';
import { currentDuel, readDuel } from './loading.ts';
import { nameOf } from './names.ts';
import { OPEN_DUEL } from './records.ts';
import { bringControl } from './refusals.ts';

/** The actor's own duel, or else an invitation that anyone can accept, or else the bot. */
export async function offerDuel(tx: Tx, actor: Actor): Promise<Offer> {
  const own = await currentDuel(tx, actor);
  if (own && hasBegun(own))
    return { text: (say) => say('offer.own-duel'), control: (say) => bringControl(say, own.id), urgent: 2 };
  const open = await readDuel(tx, (await tx.get(OPEN_DUEL, actor.scope)) ?? '');
  if (open?.phase.kind === 'invited' && open.id !== own?.id)
    return {
      text: (say) =>
        say('offer.open-duel', { host: nameOf(say, open, 0), channel: channelMention(open.channel) }),
      urgent: 2,
    };
  return {
    text: (say) => say('offer.duel'),
    control: (say) => control(say('button.duel-bot'), newDuelButton({ bot: 'medium' })),
  };
}
