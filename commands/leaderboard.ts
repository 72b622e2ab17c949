import { MODES } from '../src/engine/modes.ts';
import { DM, PERIODS } from '../src/games/model.ts';
import { MODE } from '../src/games/modes.ts';
import type { Query } from '../src/games/outcome.ts';
import { readLeaderboard } from '../src/games/ranking/leaderboard.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { leaderboardView } from '../src/views/rankings.ts';
import type { View } from '../src/views/view.ts';
import { type Call, post, type Reply, update, whisper } from './call.ts';
import { choice } from './options.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

async function show(call: Call, query: Query, send: (view: View) => Reply): Promise<Reply> {
  if (call.actor.place === DM) return whisper(call.say('leaderboard.servers-only'));
  const { periods } = MODE[query.mode];
  if (!periods.includes(query.period)) {
    return whisper(
      call.say('leaderboard.no-period', {
        mode: call.say(`mode.${query.mode}`),
        periods: periods.map((period) => call.say(`choice.${period}`)).join(', '),
      }),
    );
  }
  return send(leaderboardView(call.say, await readLeaderboard(call.context, call.actor, query)));
}

/** `/tuft leaderboard` */
export const leaderboard: Subcommand = subcommand({
  name: 'leaderboard',
  options: {
    mode: choice(MODES),
    period: choice(PERIODS),
  },
  run(call, { period, mode = period === 'today' ? 'daily' : 'classic' }) {
    return show(call, { mode, period: period ?? MODE[mode].periods[0], page: 1 }, post);
  },
});

/** A page shows its reader's rank, so anyone else who presses gets a private copy with their own. */
export const pressOnLeaderboard = (
  call: Call,
  { mode, period, page, reader }: ButtonOf<'table'>,
): Promise<Reply> => show(call, { mode, period, page }, reader === call.actor.id ? update : whisper);
