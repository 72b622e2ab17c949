import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { createApp } from '../commands/app.ts';
import { FEATURES } from '../commands/features.ts';
import { calendarFor } from '../src/core/calendar.ts';
import type { Context } from '../src/core/context.ts';
import { OutageLog } from '../src/core/downtime/log.ts';
import type { Feature } from '../src/core/feature.ts';
import { JOB } from '../src/core/jobs/agenda.ts';
import { createRegistry } from '../src/core/registry.ts';
import { finishRestore } from '../src/core/restore.ts';
import type { Languages } from '../src/core/ui/catalogue.ts';
import { loadLanguages } from '../src/core/ui/catalogue.ts';
import type { Links } from '../src/discord/client.ts';
import { Connection } from '../src/discord/client.ts';
import type { Access } from '../src/discord/rest.ts';
import type { Seed } from '../src/engine/random.ts';
import { seedFrom } from '../src/engine/random.ts';
import type { Backend } from '../src/store/backend.ts';
import { refuseHalfImported } from '../src/store/backup.ts';
import { openBackend } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { housekeeperOf } from './housekeeper.ts';
import { JobRunner } from './job-runner.ts';
import { Monitor } from './monitor.ts';
import type { Settings } from './settings.ts';

/** The bot's only sources of time, chance, features and words. */
export interface Sources {
  readonly clock: () => number;
  /** Milliseconds by a clock that never jumps. */
  readonly uptime: () => number;
  readonly seed: () => Seed;
  readonly features: readonly Feature[];
  readonly languages: Languages;
}

/** A running bot. */
export interface Bot extends Links {
  /** Resolves with an error if Discord closes the gateway for good. */
  readonly lost: Promise<unknown>;
  /** Whether requests have begun to pile up. */
  isBusy(): boolean;
  /** Finishes the requests in flight, then does a round of housekeeping and every job that is due. */
  housekeep(): Promise<void>;
  /** Finishes the turns in flight, then lets go of everything. */
  stop(): Promise<void>;
}

/** Wires the parts together and goes online. The database comes first, so that a bad one costs no login. */
export async function startBot(
  settings: Pick<Settings, 'database' | 'timeZone' | 'metrics' | 'links'>,
  access: Access,
  log: Logger,
  {
    clock = Date.now,
    uptime = () => performance.now(),
    seed = () => seedFrom(randomBytes(16)),
    features = FEATURES,
    languages = loadLanguages(features),
  }: Partial<Sources> = {},
): Promise<Bot> {
  const backend = await openBackend(settings.database, 'bot');
  const store = new Store(backend, clock);
  const today = calendarFor(settings.timeZone);
  const downtime = new OutageLog({ store, clock, today }, nameOfShards(access), () => backend.isEmpty());
  const registry = createRegistry(features);
  const context: Context = {
    store,
    registry,
    clock,
    seed,
    timeZone: settings.timeZone,
    today,
    outages: downtime.outages,
  };
  const monitor = settings.metrics && new Monitor(settings.metrics);
  const connection = new Connection(
    (outbound) =>
      createApp({
        context,
        languages,
        outbound,
        log,
        links: settings.links,
      }),
    access,
    log,
    {
      request(request, result, seconds) {
        if (result !== 'answered' && result !== 'repeat') downtime.noteRefusal(request.channel);
        monitor?.request(request, result, seconds);
      },
      trouble(trouble) {
        if (trouble === 'gateway') downtime.noteTrouble();
        monitor?.trouble(trouble);
      },
    },
  );
  const beat = (): Promise<void> => downtime.beat(Object.values(connection.health).every(Boolean));
  const housekeeper = housekeeperOf(context, backend, log, uptime, beat);
  const jobs = new JobRunner(context, connection.app.runJob, log);
  store.watch(JOB, () => jobs.wake());
  if (monitor) {
    store.watch(registry.games, (created) =>
      monitor.games(created.map(({ type, state }) => type.metric ?? state.mode)),
    );
    for (const record of features.flatMap(({ countsAsGame }) => countsAsGame ?? []))
      store.watch(record, (created) => monitor.games(created.map(() => record.name)));
  }

  async function stop(): Promise<void> {
    monitor?.close();
    await housekeeper.stop();
    await Promise.all([connection.close(), jobs.stop()]);
    await backend.close();
  }

  try {
    await prepare(backend, context, log).catch((error: unknown) => Promise.reject(backend.explain(error)));
    await monitor?.listen(
      async () => ({ ...connection.health, store: await store.isHealthy() }),
      () => jobs.backlog(),
    );
    await housekeeper.wake();
    const opened = await connection.open();
    await housekeeper.wake();
    void jobs.wake();
    return {
      ...opened,
      isBusy: () => connection.isBusy,
      async housekeep() {
        await connection.drain();
        await housekeeper.wake();
        await jobs.catchUp();
      },
      stop,
    };
  } catch (error) {
    await stop().catch((err: unknown) => log.warn({ err }, 'Could not stop cleanly'));
    throw error;
  }
}

const nameOfShards = ({ shards }: Access): string => (shards ? `${shards.ids[0]}/${shards.count}` : 'all');

/** Sees that the database can be played on. A mistyped path makes an empty database, and only the log can tell the host so. */
async function prepare(backend: Backend, context: Context, log: Logger): Promise<void> {
  await backend.refuseIfLossy();
  await refuseHalfImported(backend);
  log.info(
    (await backend.isEmpty())
      ? `Starting a new, empty database: ${backend.name}`
      : `Using the database: ${backend.name}`,
  );
  const finished = await finishRestore(context, (err) => log.error({ err }, 'A record could not be erased'));
  if (finished) log.info(finished, 'Finished a restore that was cut off');
}
