import { setImmediate } from 'node:timers/promises';
import type { Mode } from '../../engine/modes.ts';
import { CHANNEL } from '../../store/schemas.ts';
import type { Actor, Context } from '../context.ts';
import { MAX_CHANNELS } from '../limits.ts';
import type { Game, Player } from '../model.ts';
import { stopGame } from '../play/settlement.ts';
import { clearStandings } from '../ranking/tables.ts';
import { GAME } from '../records.ts';
import { loadSeat, rosterOf } from './seats.ts';
import { changeServer } from './servers.ts';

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

/** A member's unfinished games in the admin's server or, with no member, the one that holds the channel. */
export function gamesToEnd(context: Context, admin: Actor, member: string | undefined): Promise<Game[]> {
  return context.store.transact(async (tx) => {
    const seat = member ? await loadSeat(tx, { id: member, place: admin.place }) : undefined;
    const ids = seat ? [seat.ranked?.game, seat.unranked] : [(await tx.get(CHANNEL, admin.channel))?.game];
    const games = await tx.getMany(
      GAME,
      ids.filter((id) => id !== undefined),
    );
    return games.filter((game) => game !== undefined);
  });
}

/** Ends a game of this server as if it were given up. Says whether it was still going. */
export const endGame = (context: Context, server: string, id: string): Promise<boolean> =>
  context.store.transact(
    async (tx) => (await tx.get(GAME, id))?.place === server && stopGame(tx, id, 'admin'),
  );

/** Takes a member off every leaderboard of one server. */
export const removeResults = (context: Context, player: Player): Promise<void> =>
  context.store.transact((tx) => clearStandings(tx, player));

/** Empties every period of one mode's leaderboard, a member at a time so that play goes on meanwhile. */
export async function resetLeaderboard(context: Context, place: string, mode: Mode): Promise<void> {
  const clearNext = (after: string): Promise<string | undefined> =>
    context.store.transact(async (tx) => {
      const roster = rosterOf(tx, place);
      const passed = await roster.countBefore(`${after}\0`);
      const [id] = await roster.slice(passed, passed + 1);
      if (id) await clearStandings(tx, { id, place }, mode);
      return id;
    });
  for (let id = await clearNext(''); id; id = await clearNext(id)) await setImmediate();
  if (mode === 'daily')
    await context.store.transact((tx) => changeServer(context, tx, place, () => ({ streak: undefined })));
}
