import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../src/discord/router.ts';
import { FIRST_RELEASE } from '../src/first-release.ts';
import { SettingError, type Settings } from './settings.ts';

/** Whether each thing that the bot depends on works right now. */
export interface Health {
  readonly gateway: boolean;
  readonly store: boolean;
}

/** The operator's view of a running bot. */
export interface Monitor {
  readonly observe: Observer;
  close(): void;
}

/** Serves `/healthz` and Prometheus's `/metrics`. */
export async function startMonitor(
  { host, port }: NonNullable<Settings['metrics']>,
  health: () => Promise<Health>,
): Promise<Monitor> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const prefixes = ['tuft', FIRST_RELEASE.metricPrefix];
  const registers = [registry];
  const requests = prefixes.map(
    (prefix) =>
      new Histogram({
        name: `${prefix}_request_seconds`,
        help: 'From hearing a command or press to having answered it',
        labelNames: ['kind', 'result'],
        buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3],
        registers,
      }),
  );
  const up = prefixes.map(
    (prefix) =>
      new Gauge({ name: `${prefix}_up`, help: '1 while a part works', labelNames: ['part'], registers }),
  );

  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path !== '/healthz' && path !== '/metrics') return response.writeHead(404).end();
    const parts = await health();
    if (path === '/healthz') {
      const status = parts.gateway && parts.store ? 200 : 503;
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(parts));
    }
    for (const [part, works] of Object.entries(parts))
      for (const gauge of up) gauge.set({ part }, Number(works));
    return response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics());
  });
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new SettingError(
      `METRICS_PORT cannot be used (${error.message}). Choose another port, or leave it empty.`,
    );
  });

  return {
    observe(kind, result, seconds) {
      for (const histogram of requests) histogram.observe({ kind, result }, seconds);
    },
    close: () => server.close().closeAllConnections(),
  };
}
