import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Context } from '../src/games/context.ts';
import { eraseServer, silentServers } from '../src/games/people/erase.ts';
import type { Backend } from '../src/store/backend.ts';

const EVERY_MS = 60_000;
const SERVERS_A_ROUND = 20;

/** Removes what has outlived its retention, now and then every minute, until `signal` aborts. Never rejects. */
export async function keepSweeping(
  context: Context,
  backend: Backend,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  const report = (err: unknown): void => {
    if (!signal.aborted) log.warn({ err }, 'A sweep failed, and will be tried again');
  };
  while (!signal.aborted) {
    try {
      while (backend.sweep()) await setImmediate();
      for (const { place, since } of await silentServers(context, SERVERS_A_ROUND)) {
        // One server with a damaged record must not keep the others from being erased.
        await eraseServer(context, place, since).catch(report);
      }
    } catch (error) {
      report(error);
    }
    await setTimeout(EVERY_MS, undefined, { signal }).catch(report);
  }
}
