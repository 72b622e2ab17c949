// What stands between a request and its work.

import { PER_MINUTE } from '../src/games/limits.ts';
import type { Call } from './call.ts';
import { type Handler, type Reply, whisper } from './reply.ts';

/** Does something that takes real work, unless the actor has asked for too much of it. */
export async function throttled(call: Call, work: () => Promise<Reply>): Promise<Reply> {
  const seconds = call.throttle(call.actor.id);
  return seconds > 0 ? whisper(call.say('refusal.throttled', { limit: PER_MINUTE, seconds })) : work();
}

/** Does something that takes long, in its turn. The turn lasts until its picture is made. */
export const queued = (call: Call, work: () => Promise<Reply>): Promise<Reply> =>
  throttled(call, async () => {
    const done = call.queue(async () => {
      const reply = await work();
      await call.draw(reply.view);
      return reply;
    });
    return done ?? whisper(call.say('refusal.queue-full'));
  });

/** A server can open a command to anyone, and a permission can be lost between a question and its answer. */
export const adminsOnly =
  <Input>(handler: Handler<Input>): Handler<Input> =>
  (call, input) =>
    call.isAdmin ? handler(call, input) : whisper(call.say('refusal.admins-only'));
