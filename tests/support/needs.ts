import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const FOUND = {
  redis: () => [onPath('redis-server'), 'redis-server is not on the PATH'],
  chromium: () => [
    process.env.CHROMIUM || onPath('chromium', 'chromium-browser', 'google-chrome'),
    'Chromium is not on the PATH or in CHROMIUM',
  ],
  openapi: () => [process.env.DISCORD_OPENAPI, "DISCORD_OPENAPI does not name Discord's OpenAPI file"],
  registry: () => [process.env.PACKAGE_TESTS, 'it downloads from the npm registry; set PACKAGE_TESTS=1'],
};

/** The path of something that a test needs. Without it the test is skipped or, under NO_SKIPS, fails. */
export function need(context, what) {
  const [found, reason] = FOUND[what]();
  if (found) return found;
  if (process.env.NO_SKIPS) throw new Error(`This test may not be skipped, but ${reason}`);
  return context.skip(reason);
}
