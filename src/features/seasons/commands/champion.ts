import { roleMention } from 'discord.js';
import { choiceOption, required, roleOption } from '../../../core/requests/options.ts';
import { ephemeral, type Reply } from '../../../core/requests/reply.ts';
import { type Subcommand, subcommand } from '../../../core/requests/subcommand.ts';
import { chooseChampion } from '../choices.ts';
import { roleFaultText } from '../views/faults.ts';
import { savedView } from './settings.ts';

/** `/tuft-admin champion`. Through it, nobody can hand out more than they could by themselves. */
export const championCommand: Subcommand = subcommand({
  name: 'champion',
  options: { role: required(roleOption), of: choiceOption(['week', 'season']) },
  async run(request, { role, of = 'week' }) {
    const { context, actor, say } = request;
    const refusal = (why: string): Reply => ephemeral(say(`setup.${why}`, { role: roleMention(role) }));
    if (!request.origin.managesRoles) return refusal('manage-roles');
    if (!request.named.roles[role]?.isPlain) return refusal('not-plain');
    const member = { id: actor.id, roles: request.origin.roles };
    const fault = await request.outbound.whoCannotGrant(actor.scope, role, member).catch((err: unknown) => {
      request.log.warn({ err }, "A server's roles could not be read");
      return 'unknown' as const;
    });
    if (fault === 'unknown') return refusal('no-roles');
    if (fault) return ephemeral(roleFaultText(say, fault, role, request.outbound.servers.invite));
    return ephemeral(savedView(request, await chooseChampion(context, actor.scope, { role, of })));
  },
});
