import type { Backend, Role } from './backend.ts';
import { openSqlite } from './sqlite.ts';

/** Where the records live. */
export type Location = { readonly sqlite: string } | { readonly redis: string };

/** Throws a `DatabaseError` that says what to do if the database cannot be used. */
export async function openBackend(location: Location, role: Role): Promise<Backend> {
  if ('sqlite' in location) return openSqlite(location.sqlite, role);
  // Loaded on demand: most installations never use the Redis client, and it is large.
  const { openRedis } = await import('./redis.ts');
  return openRedis(location.redis, role);
}
