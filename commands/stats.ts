import { DM } from '../src/games/context.ts';
import { readStats } from '../src/games/profile.ts';
import { statsView } from '../src/views/rankings.ts';
import { whisper } from './call.ts';
import { member, type Subcommand, subcommand } from './subcommand.ts';

/** `/daleks stats` */
export const stats: Subcommand = subcommand({
  name: 'stats',
  description: 'A record in each mode, with streaks and ranks',
  options: { member: member('Yourself unless you say') },
  async run({ context, actor }, { member: id = actor.id }) {
    if (actor.place === DM && id !== actor.id)
      return whisper('In a DM I show only your own record. Ask in a server that you share.');
    return whisper(statsView(await readStats(context, { id, place: actor.place })));
  },
});
