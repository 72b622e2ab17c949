import { CHANNEL, RUNNING } from '../../store/kinds.ts';
import type { Actor, Context } from '../context.ts';
import { MAX_CHANNELS } from '../limits.ts';
import type { Game, Player } from '../model.ts';
import type { Endable } from '../outcome.ts';
import { readGame } from '../play/saving.ts';
import { stopGame } from '../play/settlement.ts';
import { GAME } from '../records.ts';
import { uncrown } from '../seasons/champion.ts';
import { changeSeat, loadSeat, unfinishedIn } from './seats.ts';
import { changeServer } from './servers.ts';
import { withoutResults } from './wipes.ts';

/** Changes where games may be played, and gives the new list. An empty one means anywhere. */
export function confine(
  context: Context,
  server: string,
  change: (channels: readonly string[]) => readonly string[],
): Promise<readonly string[]> {
  return context.store.transact(async (tx) => {
    const saved = await changeServer(context, tx, server, ({ channels }) => ({
      channels: [...new Set(change(channels))].slice(0, MAX_CHANNELS),
    }));
    return saved.channels;
  });
}

/** A member's unfinished games in the admin's server or, with no member, the channel's game and challenge. */
export function gamesToEnd(context: Context, admin: Actor, member: string | undefined): Promise<Endable> {
  return context.store.transact(async (tx) => {
    const seat = member ? await loadSeat(tx, { id: member, place: admin.place }) : undefined;
    const ids = seat ? unfinishedIn(seat) : [(await tx.get(CHANNEL, admin.channel))?.game];
    const games: (Game | undefined)[] = [];
    for (const id of ids) if (id) games.push(await readGame(tx, id));
    return {
      games: games.filter((game) => game !== undefined),
      challenge: member ? undefined : await tx.get(RUNNING, admin.channel),
    };
  });
}

/** Ends a game of this server as if it were given up. Says whether it was still going. */
export const endGame = (context: Context, server: string, id: string): Promise<boolean> =>
  context.store.transact(
    async (tx) => (await tx.get(GAME, id))?.place === server && stopGame(context, tx, id, 'admin'),
  );

/** Takes a member off every leaderboard of one server. Says whether they were on any. */
export const removeResults = (context: Context, player: Player): Promise<boolean> =>
  context.store.transact(async (tx) => {
    const seat = await loadSeat(tx, player);
    if (Object.keys(seat.standings).length === 0) return false;
    await uncrown(tx, player);
    const cleared = await withoutResults(tx, player, seat, () => true);
    await changeSeat(tx, player, () => cleared);
    return true;
  });
