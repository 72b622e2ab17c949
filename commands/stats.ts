import { readStats } from '../src/games/people/profile.ts';
import { statsView } from '../src/views/stats.ts';
import type { Call } from './call.ts';
import { member } from './options.ts';
import { type Reply, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** Also behind the button that stands for Leaderboard in a DM. */
export async function showStats({ context, actor, venue, say }: Call, id = actor.id): Promise<Reply> {
  if (!venue.hasTables && id !== actor.id) return whisper(say('stats.only-yours'));
  return whisper(statsView(say, await readStats(context, { id, place: actor.place })));
}

/** `/tuft stats` */
export const stats: Subcommand = subcommand({
  name: 'stats',
  options: { member },
  run: (call, { member }) => showStats(call, member),
});
