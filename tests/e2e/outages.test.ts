import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../bin/logger.ts';
import { Shard } from '../../src/discord/shard.ts';
import { openBackend } from '../../src/store/open.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { Store } from '../../src/store/store.ts';
import { startRedis } from '../support/databases.ts';
import { freePort } from '../support/scratch.ts';
import { DAY, EASY, startWorld } from '../support/world.ts';

async function watched() {
  const port = await freePort();
  const world = await startWorld({ metrics: { host: '127.0.0.1', port } });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  return Object.assign(world, {
    health: async () => (await get('/healthz')).json(),
    metrics: async () => (await get('/metrics')).text(),
  });
}
const waits = (world) =>
  world.logs.map((line) => JSON.parse(line)).flatMap(({ retryInSeconds }) => retryInSeconds ?? []);

test('a 520 from the API and at the first handshake is logged and tried again', async () => {
  const world = await startWorld();
  await world.stop();
  let [handshakes, requests] = [0, 0];
  world.standIn.gateway.faults = { handshake: () => (handshakes++ === 0 ? 520 : undefined) };
  world.tamper = (_, proceed) => (requests++ < 4 ? { status: 520 } : proceed());
  await world.addBot();
  expect(world.logs.join()).toMatch(/cannot be reached yet.*520.*The gateway is down/s);
  expect((await world.ann.run('play')).turn).toBe(0);
});

test('a resume host that answers 503 is given up for the main one, and the outage shows', async () => {
  const world = await watched();
  const { gateway } = world.standIn;
  gateway.faults = { handshake: (path) => (path.startsWith('/resume') ? 503 : undefined) };
  gateway.drop(4000);
  await expect.poll(world.health).toMatchObject({ gateway: false });
  await expect.poll(world.health, { timeout: 25_000, interval: 200 }).toMatchObject({ gateway: true });
  expect(world.logs.join()).toContain('503');
  expect(await world.metrics()).toContain('tuft_discord_troubles_total{kind="gateway"} 4');
  expect((await world.ann.run('play')).turn).toBe(0);
});

test('an unreachable gateway is logged, and tried ever more slowly', async () => {
  const world = await startWorld();
  await world.standIn.close();
  await expect.poll(() => waits(world)).toEqual([1, 2, 3]);
  expect(world.logs.join()).toContain('cannot be reached');
});

test("invalid sessions are logged, and cannot spend a day's logins", async () => {
  const world = await startWorld();
  await world.stop();
  const { gateway, token } = world.standIn;
  Object.assign(gateway, { faults: { invalidSessions: true }, logins: 0 });
  const limit = { total: 1000, remaining: 1000, reset_after: DAY, max_concurrency: 1 };
  const info = { url: gateway.url, shards: 1, session_start_limit: limit };
  const log = createLogger('warn', { write: (line) => world.logs.push(line) });
  const shard = new Shard(
    0,
    {
      token,
      shardCount: 1,
      loggingIn: new Set(),
      log,
      throttler: { waitForIdentify: async () => undefined },
      info: async () => info,
      onTrouble: () => undefined,
    },
    info,
  );
  // The waits are logged and then skipped.
  vi.spyOn(timers, 'setTimeout').mockImplementation(() => timers.setImmediate());
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  const running = shard.run(() => undefined);
  await expect.poll(() => gateway.logins).toBeGreaterThan(15);
  limit.remaining = 10;
  await expect.poll(() => waits(world).at(-1)).toBe(DAY / 1000);
  await shard.stop();
  await running;
  expect(world.logs.join()).toContain('Invalid session');
  expect(Math.min(...waits(world).slice(10))).toBeGreaterThan(DAY / 1000 / 500);
});

test('a global 429 for an hour is logged, shows in /healthz, and plays no turn meanwhile', async () => {
  const world = await watched();
  const { ann } = world;
  const dealt = await ann.run('play', { board: EASY });
  Object.assign(world, {
    patience: 500,
    tamper: () => ({
      status: 429,
      body: { retry_after: 3600, global: true },
      headers: { 'retry-after': '3600' },
    }),
  });
  await expect(ann.run('stats')).rejects.toThrow();
  await expect.poll(world.health).toMatchObject({ api: false });
  await expect(ann.press(dealt, 'e')).rejects.toThrow();
  expect(world.logs.join()).toContain('429, for 3600 s');
  expect(await world.metrics()).toMatch(/tuft_up{part="api"} 0.*troubles_total{kind="rate-limit"} 2/s);

  Object.assign(world, { patience: 10_000, tamper: (_, proceed) => proceed() });
  expect((await ann.press(dealt, 'w')).alt).toContain('Tuft: E1.');
  expect(await world.health()).toMatchObject({ api: true });
});

test('a request whose socket is closed is sent again', async () => {
  const world = await startWorld();
  world.tamper = () => {
    world.tamper = (_, proceed) => proceed();
    return 'hang-up';
  };
  expect(await world.ann.run('play')).toMatchObject({ isPrivate: false, turn: 0 });
});

test.each([
  [403, 400001],
  [413, 40005],
  [400, 20009],
])(
  'an upload refused with %i and code %i gives the text board, which blames no permission',
  async (status, code) => {
    const world = await startWorld();
    world.tamper = ({ uploads }, proceed) =>
      uploads.length > 0 ? { status, body: { code, message: 'No' } } : proceed();
    const moved = await world.ann.press(await world.ann.run('play', { board: EASY }), 'e');
    expect(moved.text).toMatch(/\. m r \. \. \. @.*refusing my pictures/s);
    expect(world.requests.filter(({ uploads }) => uploads > 0)).toHaveLength(status === 403 ? 1 : 2);
  },
);

test('an Entry Point command is kept, and is no reason to register again', async () => {
  const world = await startWorld();
  const entryPoint = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
  world.standIn.commands().splice(0, 2, entryPoint);
  await world.restart();
  await world.restart();
  expect(world.standIn.commands()).toMatchObject([{ name: 'tuft' }, { name: 'tuft-admin' }, entryPoint]);
  expect(world.requests.filter(({ method }) => method === 'PUT')).toHaveLength(2);
});

test('/healthz fails while writes do, on a full disk or a Redis that is out of memory', async (context) => {
  const world = await watched();
  const full = vi
    .spyOn(SqliteAdapter.prototype, 'setMany')
    .mockRejectedValue(new Error('database or disk is full'));
  expect(await world.health()).toMatchObject({ store: false });
  full.mockRestore();
  expect(await world.health()).toMatchObject({ store: true });

  const redis = await startRedis(context);
  const backend = await openBackend({ redis: redis.url }, 'bot');
  onTestFinished(() => backend.close());
  const store = new Store(backend, Date.now);
  expect(await store.isHealthy()).toBe(true);
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  expect(await store.isHealthy()).toBe(false);
});
