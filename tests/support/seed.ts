import { calendarFor } from '../../src/core/calendar.ts';
import { transact } from '../../src/core/context.ts';
import { changeStanding } from '../../src/core/tables/rows.ts';
import { openBackend } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { GENERAL } from './discord.ts';
import { registry } from './registry.ts';

/** Puts results straight into a world's tables, through the use case that games use. */
export async function seedRows(world, table, rows) {
  await world.stop();
  const backend = await openBackend(world.database, 'bot');
  const context = { store: new Store(backend, () => world.now), registry, today: calendarFor('UTC') };
  await transact(context, async (tx) => {
    for (const [{ id, name }, standing] of rows)
      await changeStanding(
        tx,
        { id, name, scope: GENERAL.server },
        table,
        registry.standings.get(standing.kind),
        () => standing,
      );
  });
  await backend.close();
  await world.addBot();
}

export const winsRow = (wins, games) => ({ kind: 'wins', wins, games, streak: 0, bestStreak: 1 });
