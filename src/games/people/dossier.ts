import type { Context } from '../context.ts';
import { readDuel } from '../duel/loading.ts';
import { readGame } from '../play/saving.ts';
import { MEMBER, SERVER } from '../records.ts';
import { loadSeat } from './seats.ts';

/** All that is kept about a member, if anything is. It holds nothing of other members, and no game's dice. */
export const dossierOf = ({ store }: Context, id: string): Promise<object | undefined> =>
  store.transact(async (tx) => {
    const member = await tx.get(MEMBER, id);
    if (!member) return undefined;
    const places: Record<string, object> = {};
    for (const place of member.places) {
      const { name, standings, games: gameIds, duels: duelIds = [] } = await loadSeat(tx, { id, place });
      const { barred, champion } = (await tx.get(SERVER, place)) ?? {};
      const [games, duels]: [object[], object[]] = [[], []];
      for (const gameId of gameIds) {
        const game = await readGame(tx, gameId);
        if (game)
          games.push(
            game.owner === id
              ? { ...game, ballots: undefined, mover: undefined }
              : { id: gameId, steered: true },
          );
      }
      for (const duelId of duelIds) {
        const duel = await readDuel(tx, duelId);
        if (duel)
          duels.push({ ...duel, players: duel.players.map((player) => (player.id === id ? player : {})) });
      }
      places[place] = {
        name,
        isBarred: barred?.includes(id),
        isChampion: champion?.holders.includes(id),
        standings,
        games,
        duels,
      };
    }
    return JSON.parse(
      JSON.stringify({ id, ...member, places }, (key, value) => (key === 'seed' ? undefined : value)),
    );
  });
