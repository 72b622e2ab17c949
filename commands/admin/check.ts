// An interaction can be answered in only one way, so the check takes a command and two presses. Each message says
// that it has passed, since it is seen only if it has.

import { readChoices } from '../../src/games/seasons/settings.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import { checkLine, checkView, unsetLine } from '../../src/views/check.ts';
import { postFaultText, roleFaultText } from '../../src/views/faults.ts';
import type { Call } from '../call.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';

/** Sends a reply. If Discord refuses it, gives another to be sent instead. */
async function attempt(call: Call, reply: Reply, instead: (code: number) => Reply): Promise<Reply> {
  const code = await call.attempt(reply);
  return code ? instead(code) : { ...reply, isSent: true };
}

/** `/tuft-admin check` */
export const check: Subcommand = subcommand({
  name: 'check',
  run: (call) =>
    attempt(call, whisper(checkView(call.say, [0])), (code) => whisper(checkView(call.say, [code]))),
});

async function permissionLines({ context, actor, outbound, say }: Call): Promise<string[]> {
  const { posts, champion } = await readChoices(context, actor.place);
  const { invite } = outbound.servers;
  const unknown = (): string => say('setup.no-roles');
  const postFault = (channel: string): Promise<string | undefined> =>
    outbound
      .whyCannotPost(actor.place, channel)
      .then((fault) => fault && postFaultText(say, fault, channel, invite), unknown);
  const roleFault = (role: string): Promise<string | undefined> =>
    outbound
      .whoCannotGrant(actor.place, role)
      .then((fault) => fault && roleFaultText(say, fault, role, invite), unknown);
  return [
    posts ? checkLine(say, 'posts', await postFault(posts.channel)) : unsetLine(say, 'posts'),
    champion ? checkLine(say, 'role', await roleFault(champion.role)) : unsetLine(say, 'role'),
  ];
}

/** "Go on". */
export async function pressOnCheck(call: Call, button: ButtonOf<'admin-check'>): Promise<Reply> {
  const { say } = call;
  if (button.update === undefined)
    return attempt(call, update(checkView(say, [button.reply, 0])), (code) =>
      whisper(checkView(say, [button.reply, code])),
    );

  const earlier = [button.reply, button.update];
  const deferral = await call.attempt('defer');
  const edit = deferral || (await call.attempt(update(checkView(say, [...earlier, 0]))));
  const permissions = await permissionLines(call);
  // Without a deferral there can be no follow-up.
  if (deferral) return whisper(checkView(say, [...earlier, edit], permissions));
  return attempt(call, whisper(checkView(say, [...earlier, edit, 0], permissions)), (code) =>
    (edit ? whisper : update)(checkView(say, [...earlier, edit, code], permissions)),
  );
}
