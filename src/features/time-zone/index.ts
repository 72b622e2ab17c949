import { transact } from '../../core/context.ts';
import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { changeServer } from '../../core/people/servers.ts';
import { required, suggestedOption } from '../../core/requests/options.ts';
import { ephemeral } from '../../core/requests/reply.ts';
import { subcommand } from '../../core/requests/subcommand.ts';
import { lines } from '../../core/ui/format.ts';
import { literal } from '../../core/ui/names.ts';
import { TIME_ZONE, zoneNamed, zonesLike } from './zones.ts';

export { readStart, startEcho, startOption } from './start.ts';
export { aWeekAfter } from './typed-time.ts';
export { timeZoneOf } from './zones.ts';

const timeZoneCommand = subcommand({
  name: 'time-zone',
  options: {
    zone: required(
      suggestedOption(60, async (_, typed) => zonesLike(typed).map((zone) => ({ name: zone, value: zone }))),
    ),
  },
  async run({ context, actor, say }, { zone: typed }) {
    const zone = zoneNamed(typed);
    if (!zone) return ephemeral(say('time-zone.unknown'));
    await transact(context, async (tx) => {
      await changeServer(tx, actor.scope, () => ({}));
      tx.set(TIME_ZONE, actor.scope, zone);
    });
    return ephemeral(say('time-zone.saved', { zone: literal(zone) }));
  },
});

/** Times that members type, and the zone in which a server reads them. */
export const timeZoneFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  adminCommands: [timeZoneCommand],
  records: [TIME_ZONE],
  async settings(tx, server) {
    const zone = await tx.get(TIME_ZONE, server);
    return zone ? (say) => lines(`**${say('time-zone.name')}**`, literal(zone)) : undefined;
  },
  forgetMember: nothingOfItsOwn,
  eraseServer: async (tx, server) => tx.delete(TIME_ZONE, server),
};
