import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { FIRST_RELEASE } from '../src/first-release.ts';
import type { Location } from '../src/store/open.ts';

/** Reads `DATABASE_URL`, or says what is wrong with it. `whole` is the value with any comment still on it. */
export function parseDatabaseUrl(url: string, whole: string): Location | string {
  if (/^rediss?:\/\//i.test(url)) return redisAt(url);
  // The first release took all after the slashes as the file's name. A database that it made so must still be found.
  const literal = [whole, url]
    .map((text) => /^sqlite:\/\/(.+)/s.exec(text)?.[1])
    .find((path) => path && existsSync(path));
  const path = literal ?? pathIn(url);
  return path
    ? { sqlite: path }
    : 'Set it to sqlite://PATH or redis://HOST:PORT, such as sqlite://data/tuft.db.';
}

function redisAt(url: string): Location | string {
  const { hostname, pathname, search, hash } = URL.parse(url) ?? new URL('redis:');
  if (hostname && /^\/?\d*$/.test(pathname) && !`${search}${hash}`.includes('@')) return { redis: url };
  return 'Write it as redis://USER:PASSWORD@HOST:PORT. In a password, write / as %2F, # as %23, ? as %3F and % as %25.';
}

/** As people write paths: with or without the scheme, from `~`, with `%20`, after a drive's letter, before `?options`. */
function pathIn(url: string): string | undefined {
  const scheme = /^(sqlite3?|file):(\/\/)?/i;
  if (!scheme.test(url) && (url.includes('://') || !/\.(db|sqlite3?)$/i.test(url))) return undefined;
  const path = url
    .replace(scheme, '')
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/\?\w+=.*/, '')
    .replaceAll('%20', ' ')
    .replace(/^\/(?=[a-z]:[\\/])/i, '')
    .replace(/^\/?(~|\$HOME|\$\{HOME\})(?=[\\/])/, () => homedir());
  return path.includes(':memory:') ? undefined : path.trim();
}

/** A file with the first release's name is used if it is there. */
export function defaultFile(rename = (path: string): string => path): string {
  const old = rename(FIRST_RELEASE.databaseFile);
  return existsSync(old) ? old : rename('data/tuft.db');
}

/** Beside the real database, or beside the default one. */
export function playgroundFile(database: Location | undefined): string {
  const beside = (path: string): string => path.replace(/(\.db)?$/, '.playground.db');
  return database && 'sqlite' in database ? beside(database.sqlite) : defaultFile(beside);
}
