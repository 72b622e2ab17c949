// Made-up members who fill a tournament in the playground, so that one person can try it. They only press buttons.

import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { DEADLINE_MS } from '../playground/exchange.ts';
import { buttonsOf, type Message } from '../playground/messages.ts';
import type { Member } from '../playground/model.ts';
import type { Offer } from '../playground/site.ts';
import type { StandIn } from '../playground/stand-in.ts';

const AT_ONCE = 7;
const MAX_MEMBERS = 127;
const PACE_MS = 500;
const PLANTS = ['Clover', 'Daisy', 'Moss', 'Nettle', 'Sorrel', 'Thistle', 'Yarrow'];

const [JOIN, READY, STEP] = [/^tournament:\d+:join:/, /^ready:/, /^duel-step:/];

const idsOn = (message: Message, kind: RegExp): string[] =>
  buttonsOf(message).flatMap(({ custom_id, disabled }) =>
    !disabled && kind.test(custom_id) ? custom_id : [],
  );

/** Joins, answers every ping, and takes any step that is allowed. */
async function spar(standIn: StandIn, member: Member, post: Message): Promise<void> {
  const done = new Set<string>();
  /** Gives whether the answer was for everyone, and so no refusal. */
  async function press(message: Message, customId: string): Promise<boolean> {
    const exchange = standIn.interact({ member, channel: message.channel, message, customId });
    await once(exchange, 'change', { signal: AbortSignal.timeout(DEADLINE_MS) }).catch(() => undefined);
    return exchange.written[0]?.isPrivate === false;
  }
  const callsOn = (message: Message): boolean =>
    !done.has(message.id) && JSON.stringify(message.components).includes(`<@${member.id}>`);

  await press(post, idsOn(post, JOIN)[0] ?? '');
  for (let board = post; ; ) {
    await setTimeout(PACE_MS, undefined, { ref: false });
    const call = [...standIn.messages.values()].find((message) => !message.isPrivate && callsOn(message));
    const steps = idsOn(board, STEP);
    const turn = steps[0]?.replace(/:\w+$/, '');
    if (call) {
      done.add(call.id);
      const [ready, join] = [idsOn(call, READY)[0], idsOn(call, JOIN)[0]];
      if (ready) board = call;
      if (ready ?? join) await press(call, ready ?? join ?? '');
    } else if (turn && !done.has(turn) && (await press(board, steps[randomInt(steps.length)] ?? '')))
      done.add(turn);
  }
}

/** What the playground offers under a tournament that can be joined. */
export function sparringPartners(standIn: StandIn, log: Logger): Offer {
  let count = 0;
  return {
    labelFor: (message) =>
      count < MAX_MEMBERS && !message.isPrivate && idsOn(message, JOIN).length > 0
        ? `Playground: add ${AT_ONCE} bots`
        : undefined,
    take(post) {
      for (const until = Math.min(count + AT_ONCE, MAX_MEMBERS); count < until; count++) {
        const name = `${PLANTS[count % PLANTS.length]}-bot ${1 + Math.floor(count / PLANTS.length)}`;
        spar(standIn, { id: String(310_000_000_000_000_000n + BigInt(count)), name }, post).catch(
          (err: unknown) => log.warn({ err }, 'A bot of the playground has stopped'),
        );
      }
    },
  };
}
