import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { createApp } from '../commands/app.ts';
import { type Access, type Connection, connect } from '../src/discord/client.ts';
import { type Seed, seedFrom } from '../src/engine/random.ts';
import { calendarFor } from '../src/games/calendar.ts';
import type { Context } from '../src/games/context.ts';
import { createThrottle } from '../src/games/throttle.ts';
import { Renderer } from '../src/render/renderer.ts';
import { refuseHalfImported } from '../src/store/backup.ts';
import { openBackend } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { loadCatalogue, type Say } from '../src/views/catalogue.ts';
import { type Monitor, startMonitor } from './monitor.ts';
import type { Settings } from './settings.ts';
import { keepSweeping } from './sweeper.ts';

/** The bot's only sources of time, chance and words. */
export interface Sources {
  readonly clock: () => number;
  readonly seed: () => Seed;
  readonly say: Say;
}

/** A running bot. */
export interface Bot extends Pick<Connection, 'invite' | 'lost'> {
  /** Finishes the turns in flight, then lets go of everything. */
  stop(): Promise<void>;
}

/** Wires the parts together and goes online. The database comes first, so that a bad one costs no login. */
export async function startBot(
  settings: Pick<Settings, 'database' | 'timeZone' | 'metrics' | 'oldCommands'>,
  access: Access,
  log: Logger,
  {
    clock = Date.now,
    seed = () => seedFrom(randomBytes(16)),
    say = loadCatalogue('en', 'en-GB'),
  }: Partial<Sources> = {},
): Promise<Bot> {
  const backend = await openBackend(settings.database, 'bot');
  const context: Context = { store: new Store(backend, clock), today: calendarFor(settings.timeZone), seed };
  const sweeping = new AbortController();
  let monitor: Monitor | undefined;
  let connection: Connection | undefined;

  async function stop(): Promise<void> {
    sweeping.abort();
    monitor?.close();
    await connection?.close();
    await backend.close();
  }

  try {
    await refuseHalfImported(backend);
    monitor =
      settings.metrics &&
      (await startMonitor(settings.metrics, async () => ({
        gateway: connection?.isReady() ?? false,
        store: await context.store.isReachable(),
      })));
    const app = createApp({
      context,
      say,
      throttle: createThrottle(clock),
      renderer: new Renderer(),
      oldCommands: settings.oldCommands,
    });
    connection = await connect(app, access, log, monitor?.observe);
  } catch (error) {
    await stop();
    throw error;
  }
  void keepSweeping(context, backend, log, sweeping.signal);
  return { invite: connection.invite, lost: connection.lost, stop };
}
