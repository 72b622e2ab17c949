import { once } from 'node:events';
import { createServer } from 'node:http';
import { LRUCache } from 'lru-cache';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../src/discord/client.ts';
import { SettingError, type Settings } from './settings.ts';

/** Whether each thing that the bot depends on works right now. */
export type Health = Readonly<Record<'gateway' | 'api' | 'store', boolean>>;

const MAX_PLAYERS = 50_000;
const WINDOWS = { hour: 3_600_000, day: 86_400_000 };

/** Serves `/healthz` and Prometheus's `/metrics`. */
export class Monitor implements Observer {
  readonly #address: NonNullable<Settings['metrics']>;
  readonly #server = createServer();
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: 'tuft_request_seconds',
    help: 'From hearing a command or press to having answered it',
    labelNames: ['kind', 'result'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3],
    registers: [this.#registry],
  });
  readonly #up = new Gauge({
    name: 'tuft_up',
    help: '1 while a part works',
    labelNames: ['part'],
    registers: [this.#registry],
  });
  readonly #troubles = new Counter({
    name: 'tuft_discord_troubles_total',
    help: 'Lost gateway connections and failed requests',
    labelNames: ['kind'],
    registers: [this.#registry],
  });
  readonly #games = new Counter({
    name: 'tuft_games_total',
    help: 'Games dealt, and duels asked for',
    labelNames: ['mode'],
    registers: [this.#registry],
  });
  readonly #players = new Gauge({
    name: 'tuft_active_players',
    help: 'Members who have made a request of this process lately',
    labelNames: ['within'],
    registers: [this.#registry],
  });
  readonly #jobs = new Gauge({
    name: 'tuft_jobs',
    help: 'Stored jobs that are over a minute late, or whose last try failed',
    labelNames: ['state'],
    registers: [this.#registry],
  });
  /** By member, when they were last heard. */
  readonly #heard = new LRUCache<string, number>({ max: MAX_PLAYERS });

  constructor(address: NonNullable<Settings['metrics']>) {
    this.#address = address;
    collectDefaultMetrics({ register: this.#registry });
  }

  readonly request: Observer['request'] = ({ kind, user }, result, seconds) => {
    this.#heard.set(user, Date.now());
    this.#requests.observe({ kind, result }, seconds);
  };

  readonly trouble: Observer['trouble'] = (kind) => this.#troubles.inc({ kind });

  games(modes: readonly string[]): void {
    for (const mode of modes) this.#games.inc({ mode });
  }

  async listen(
    health: () => Promise<Health>,
    backlog: () => Promise<Record<'late' | 'failing', number>>,
  ): Promise<void> {
    this.#server.on('request', async (request, response) => {
      const path = URL.parse(request.url ?? '', 'http://localhost')?.pathname;
      if (path !== '/healthz' && path !== '/metrics') return response.writeHead(404).end();
      const parts = await health();
      if (path === '/healthz') {
        const status = Object.values(parts).every(Boolean) ? 200 : 503;
        return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(parts));
      }
      for (const [part, works] of Object.entries(parts)) this.#up.set({ part }, Number(works));
      for (const [within, ms] of Object.entries(WINDOWS))
        this.#players.set(
          { within },
          [...this.#heard.values()].filter((time) => Date.now() - time < ms).length,
        );
      // While the store is down, `tuft_up` says so and these keep their last values.
      for (const [state, count] of Object.entries(await backlog().catch(() => ({}))))
        this.#jobs.set({ state }, count);
      return response
        .writeHead(200, { 'content-type': this.#registry.contentType })
        .end(await this.#registry.metrics());
    });
    await once(this.#server.listen(this.#address.port, this.#address.host), 'listening').catch(
      (error: Error) => {
        throw new SettingError(
          `METRICS_PORT cannot be used (${error.message}). Choose another port, or leave it empty.`,
        );
      },
    );
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
