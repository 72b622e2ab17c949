import { cannotLoad } from '../causes.ts';
import type { Backend, Role } from './backend.ts';
import { DatabaseError } from './backend.ts';

/** Where the records live. */
export type Location =
  | { readonly sqlite: string }
  | {
      readonly redis: string;
      /** The host has said so, of a service whose settings do not show it. */
      readonly isDurable?: boolean | undefined;
    };

/**
 * Throws a `DatabaseError` that says what to do if the database cannot be used. Each client is loaded on demand:
 * Redis's is large, and SQLite's is a binary that not every machine can run.
 */
export async function openBackend(location: Location, role: Role): Promise<Backend> {
  if ('sqlite' in location) return (await loadSqlite()).openSqlite(location.sqlite, role);
  return (await import('./redis.ts')).openRedis(location.redis, role, location.isDurable);
}

/** Throws a `DatabaseError` that says what to install. */
export const loadSqlite = (): Promise<typeof import('./sqlite.ts')> =>
  import('./sqlite.ts').catch((error: unknown) => {
    throw new DatabaseError(`${cannotLoad('libsql', error)} Or use Redis, which needs no binary.`);
  });
