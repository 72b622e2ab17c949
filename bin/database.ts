// The database, for a command that does one thing with it and exits.

import { FEATURES } from '../commands/features.ts';
import { calendarFor } from '../src/core/calendar.ts';
import type { Context } from '../src/core/context.ts';
import { createRegistry } from '../src/core/registry.ts';
import { ANY_SEED } from '../src/engine/random.ts';
import type { Backend, Role } from '../src/store/backend.ts';
import { openBackend } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import type { Settings } from './settings.ts';

/** Opens it for as long as `work` takes. Throws a `DatabaseError` for whatever goes wrong. */
export async function usingDatabase<T>(
  { database, timeZone }: Pick<Settings, 'database' | 'timeZone'>,
  role: Role,
  work: (backend: Backend, context: Context) => Promise<T>,
): Promise<T> {
  const backend = await openBackend(database, role);
  const [store, today] = [new Store(backend, Date.now), calendarFor(timeZone)];
  try {
    return await work(backend, {
      store,
      registry: createRegistry(FEATURES),
      timeZone,
      today,
      clock: Date.now,
      seed: () => ANY_SEED,
      outages: () => [],
    });
  } catch (error) {
    throw backend.explain(error);
  } finally {
    // What was committed is safe by now, and a failure to tidy up must not hide the one before it.
    await backend.close().catch((error: unknown) => console.error(backend.explain(error).message));
  }
}
