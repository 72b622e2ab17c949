import { DM } from '../src/games/model.ts';
import { readStats } from '../src/games/people/profile.ts';
import { statsView } from '../src/views/rankings.ts';
import { whisper } from './call.ts';
import { member } from './options.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/tuft stats` */
export const stats: Subcommand = subcommand({
  name: 'stats',
  options: { member: member },
  async run(call, { member: id = call.actor.id }) {
    if (call.actor.place === DM && id !== call.actor.id) return whisper(call.say('stats.only-yours'));
    return whisper(statsView(call.say, await readStats(call.context, { id, place: call.actor.place })));
  },
});
