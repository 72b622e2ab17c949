import { roleMention } from 'discord.js';
import { chooseChampion } from '../../src/games/seasons/settings.ts';
import { roleFaultText } from '../../src/views/faults.ts';
import { choice, required, role } from '../options.ts';
import { type Reply, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { savedView } from './settings.ts';

/** `/tuft-admin champion`. Through it, nobody can hand out more than they could by themselves. */
export const champion: Subcommand = subcommand({
  name: 'champion',
  options: { role: required(role), of: choice(['week', 'season']) },
  async run(call, { role, of = 'week' }) {
    const { context, actor, say } = call;
    const refusal = (why: string): Reply => whisper(say(`setup.${why}`, { role: roleMention(role) }));
    if (!call.origin.managesRoles) return refusal('manage-roles');
    if (!call.named.roles[role]?.isPlain) return refusal('not-plain');
    const member = { id: actor.id, roles: call.origin.roles };
    const fault = await call.outbound.whoCannotGrant(actor.place, role, member).catch((err: unknown) => {
      call.log.warn({ err }, "A server's roles could not be read");
      return 'unknown' as const;
    });
    if (fault === 'unknown') return refusal('no-roles');
    if (fault) return whisper(roleFaultText(say, fault, role, call.outbound.servers.invite));
    return whisper(savedView(call, await chooseChampion(context, actor.place, { role, of })));
  },
});
