// What stands between a request and its work.

import { PER_MINUTE } from '../throttle.ts';
import { outdated } from './button.ts';
import { ephemeral, type Handler, type Reply } from './reply.ts';
import type { RequestContext } from './request.ts';

/** Does something that takes real work, unless the actor has asked for too much of it. */
export async function throttled(request: RequestContext, work: () => Promise<Reply>): Promise<Reply> {
  const seconds = request.throttle(request.actor.id);
  return seconds > 0 ? ephemeral(request.say('refusal.throttled', { limit: PER_MINUTE, seconds })) : work();
}

/** Does something that takes long, in its turn. The turn lasts until its picture is made. */
export const queued = (request: RequestContext, work: () => Promise<Reply>): Promise<Reply> =>
  throttled(request, async () => {
    const done = request.queue(async () => {
      const reply = await work();
      await request.draw(reply.view);
      return reply;
    });
    return done ?? ephemeral(request.say('refusal.queue-full'));
  });

/** A server can open a command to anyone, and a permission can be lost between a question and its answer. */
export const adminsOnly =
  <Input>(handler: Handler<Input>): Handler<Input> =>
  (request, input) =>
    request.isAdmin ? handler(request, input) : ephemeral(request.say('refusal.admins-only'));

/** For buttons that are only ever offered on a private message, which they replace. */
export const privateOnly =
  <Input>(handler: Handler<Input>): Handler<Input> =>
  (request, input) =>
    request.onPrivateMessage ? handler(request, input) : outdated(request);

/** For the buttons of an admin's private messages. */
export const asAdmin = <Input>(handler: Handler<Input>): Handler<Input> => privateOnly(adminsOnly(handler));

/** Logs what an admin has erased, reset or removed, with who and where, so that a host can answer for it. */
export const audit = ({ log, actor }: RequestContext, deed: string, details: object = {}): void =>
  log.info({ server: actor.scope, admin: actor.id, ...details }, deed);
