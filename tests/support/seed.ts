import { changeStanding } from '../../src/games/ranking/tables.ts';
import { openBackend } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { GENERAL } from './discord.ts';

/** Puts results straight into a world's tables, through the use case that games use. */
export async function seedRows(world, table, rows) {
  await world.stop();
  const backend = await openBackend(world.database, 'bot');
  await new Store(backend, () => world.now).transact(async (tx) => {
    for (const [{ id, name }, standing] of rows)
      await changeStanding(tx, { id, name, place: GENERAL.server }, table, () => standing);
  });
  await backend.close();
  await world.addBot();
}

export const winsRow = (wins, games) => ({ kind: 'wins', wins, games, streak: 0, bestStreak: 1 });
