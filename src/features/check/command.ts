// An interaction can be answered in only one way, so the check takes a command and two presses. Each message says
// that it has passed, since it is seen only if it has.

import type { FieldsOf } from '../../core/requests/button.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { postFaultText, readChoices, roleFaultText } from '../seasons/index.ts';
import { type adminCheckButton, checkLine, checkView, unsetLine } from './views.ts';

/** Sends a reply. If Discord refuses it, gives another to be sent instead. */
async function attempt(
  request: RequestContext,
  reply: Reply,
  instead: (code: number) => Reply,
): Promise<Reply> {
  const code = await request.attempt(reply);
  return code ? instead(code) : { ...reply, isSent: true };
}

/** `/tuft-admin check` */
export const checkCommand: Subcommand = subcommand({
  name: 'check',
  run: (request) =>
    attempt(request, ephemeral(checkView(request.say, [0])), (code) =>
      ephemeral(checkView(request.say, [code])),
    ),
});

async function permissionLines({ context, actor, outbound, say }: RequestContext): Promise<string[]> {
  const { posts, champion } = await readChoices(context, actor.scope);
  const { invite } = outbound.servers;
  const unknown = (): string => say('setup.no-roles');
  const postFault = (channel: string): Promise<string | undefined> =>
    outbound
      .whyCannotPost(actor.scope, channel)
      .then((fault) => fault && postFaultText(say, fault, channel, invite), unknown);
  const roleFault = (role: string): Promise<string | undefined> =>
    outbound
      .whoCannotGrant(actor.scope, role)
      .then((fault) => fault && roleFaultText(say, fault, role, invite), unknown);
  return [
    posts ? checkLine(say, 'posts', await postFault(posts.channel)) : unsetLine(say, 'posts'),
    champion ? checkLine(say, 'role', await roleFault(champion.role)) : unsetLine(say, 'role'),
  ];
}

/** "Go on". */
export async function pressOnCheck(
  request: RequestContext,
  button: FieldsOf<typeof adminCheckButton>,
): Promise<Reply> {
  const { say } = request;
  if (button.update === undefined)
    return attempt(request, update(checkView(say, [button.reply, 0])), (code) =>
      ephemeral(checkView(say, [button.reply, code])),
    );

  const earlier = [button.reply, button.update];
  const deferral = await request.attempt('defer');
  const edit = deferral || (await request.attempt(update(checkView(say, [...earlier, 0]))));
  const permissions = await permissionLines(request);
  // Without a deferral there can be no follow-up.
  if (deferral) return ephemeral(checkView(say, [...earlier, edit], permissions));
  return attempt(request, ephemeral(checkView(say, [...earlier, edit, 0], permissions)), (code) =>
    (edit ? ephemeral : update)(checkView(say, [...earlier, edit, code], permissions)),
  );
}
