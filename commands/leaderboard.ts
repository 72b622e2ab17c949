import type { Delivery } from '../src/discord/app.ts';
import { KEPT_DAYS } from '../src/games/limits.ts';
import { CONTESTS, type Contest, PERIODS, type Period } from '../src/games/model.ts';
import { CONTEST } from '../src/games/modes.ts';
import type { Query } from '../src/games/outcome.ts';
import { readLeaderboard } from '../src/games/ranking/leaderboard.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import type { Say } from '../src/views/catalogue.ts';
import { leaderboardView } from '../src/views/leaderboard.ts';
import type { Call } from './call.ts';
import { choice } from './options.ts';
import { aloud, type Reply, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** The query that two options ask for, or else what is wrong with them. */
export function queryFrom(
  say: Say,
  asked: { mode?: Contest | undefined; period?: Period | undefined },
): Query | string {
  const contest =
    asked.mode ?? (asked.period === 'today' || asked.period === 'yesterday' ? 'daily' : 'classic');
  const { periods } = CONTEST[contest];
  const { period = periods[0] } = asked;
  if (periods.includes(period)) return { contest, period, page: 1 };
  return say('leaderboard.no-period', {
    mode: say(`mode.${contest}`),
    periods: periods.map((one) => say(`choice.${one}`)).join(', '),
  });
}

/** Says that a contest has had no such season, or that a week is too long ago. */
export const noTable = ({ say }: Call, { contest, period }: Query): Reply =>
  whisper(
    say(period === 'season' ? 'leaderboard.no-season' : 'leaderboard.too-old', {
      mode: say(`mode.${contest}`),
      days: KEPT_DAYS.weekTable,
    }),
  );

async function show(call: Call, asked: Partial<Query>, how: Delivery): Promise<Reply> {
  if (!call.venue.hasTables) return whisper(call.say('leaderboard.servers-only'));
  const query = queryFrom(call.say, { mode: asked.contest, period: asked.period });
  if (typeof query === 'string') return whisper(query);
  const { page = 1, by, key } = asked;
  const board = await readLeaderboard(call.context, call.actor, { ...query, page, by, key });
  if (!board) return noTable(call, query);
  const isPrivate = how === 'whisper' || call.onPrivateMessage;
  return isPrivate
    ? { how, view: leaderboardView(call.say, board) }
    : aloud(call, how, (say) => leaderboardView(say, board));
}

/** `/tuft leaderboard` */
export const leaderboard: Subcommand = subcommand({
  name: 'leaderboard',
  options: { mode: choice(CONTESTS), period: choice(PERIODS), by: choice(['rating', 'wins']) },
  run: (call, { mode, period, by }) =>
    show(call, { contest: mode, period, by: by === 'wins' ? by : undefined }, 'post'),
});

/** A page shows its reader's rank, so anyone else who presses gets a private copy with their own. */
export const pressOnLeaderboard = (call: Call, button: ButtonOf<'standings'>): Promise<Reply> =>
  show(call, button, button.reader === call.actor.id ? 'update' : 'whisper');
