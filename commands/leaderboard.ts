import { MODES } from '../src/engine/modes.ts';
import { DM } from '../src/games/context.ts';
import { type Query, readLeaderboard } from '../src/games/leaderboard.ts';
import { PERIODS } from '../src/games/tables.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { leaderboardView, periodsOf } from '../src/views/rankings.ts';
import { NOTES } from '../src/views/refusals.ts';
import type { View } from '../src/views/view.ts';
import { type Call, post, type Reply, update, whisper } from './call.ts';
import { choice, type Subcommand, subcommand } from './subcommand.ts';

async function show({ context, actor }: Call, query: Query, send: (view: View) => Reply): Promise<Reply> {
  if (actor.place === DM) return whisper(NOTES.serversOnly);
  if (!periodsOf(query.mode).includes(query.period)) {
    return whisper('Only the daily has a leaderboard for today. Choose `week` or `all`, or `mode: daily`.');
  }
  return send(leaderboardView(await readLeaderboard(context, actor, query)));
}

/** `/daleks leaderboard` */
export const leaderboard: Subcommand = subcommand({
  name: 'leaderboard',
  description: "This server's best players",
  options: {
    mode: choice('Classic unless you say', MODES),
    period: choice('This week unless you say; for the daily, today', PERIODS),
  },
  run(call, { period, mode = period === 'today' ? 'daily' : 'classic' }) {
    return show(call, { mode, period: period ?? (mode === 'daily' ? 'today' : 'week'), page: 1 }, post);
  },
});

/** A page shows its reader's rank, so anyone else who presses gets a private copy with their own. */
export const pressOnLeaderboard = (
  call: Call,
  { mode, period, page, reader }: ButtonOf<'table'>,
): Promise<Reply> => show(call, { mode, period, page }, reader === call.actor.id ? update : whisper);
