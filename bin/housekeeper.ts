import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Context } from '../src/core/context.ts';
import { addUptime, eraseIfSilent, silentServers } from '../src/core/people/silence.ts';
import type { Backend } from '../src/store/backend.ts';
import { Loop } from './loop.ts';

const ROUND_MS = 15_000;
const SILENCE_MS = 60_000;

/** Keeps the bot's pulse by `beat`, and removes what has outlived its retention. `uptime` is a clock that never jumps. */
export function housekeeperOf(
  context: Context,
  backend: Backend,
  log: Logger,
  uptime: () => number,
  beat: () => Promise<void>,
): Loop {
  const report = (err: unknown): undefined =>
    void log.warn({ err }, 'Housekeeping failed, and will be tried again');
  let countedTo = uptime();

  async function sweep(): Promise<void> {
    while (!loop.isStopped && backend.sweep()) await setImmediate();
    const elapsed = uptime() - countedTo;
    if (loop.isStopped || elapsed < SILENCE_MS) return;
    countedTo += elapsed;
    await addUptime(context, elapsed);
    for (const server of await silentServers(context)) {
      // One server with a damaged record must not keep the others from being erased.
      if (await eraseIfSilent(context, server).catch(report))
        log.info({ server }, 'Erased a server that was silent for a year');
    }
  }

  const loop = new Loop(async () => {
    await beat().catch(report);
    await sweep().catch(report);
    return ROUND_MS;
  });
  return loop;
}
