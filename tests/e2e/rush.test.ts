import { setTimeout } from 'node:timers/promises';
import { Routes, SnowflakeUtil } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLogger } from '../../bin/logger.ts';
import { Lag } from '../../src/discord/lag.ts';
import { Api } from '../../src/discord/rest.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { emptyDatabase } from '../support/databases.ts';
import { decode } from '../support/pixels.ts';
import { DOOMED, EASY, HOUR, startWorld, winningLine } from '../support/world.ts';

/** Holds every call of a method until the returned function is called. */
function hold(object, method) {
  const real = object[method];
  let release: unknown;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(object, method).mockImplementation(async function (...given) {
    await released;
    return real.apply(this, given);
  });
  return release;
}

/** A client of the world's stand-in, apart from the bot's. */
function apiOf({ standIn }) {
  const api = new Api({ token: standIn.token, api: standIn.api }, createLogger('silent'), () => undefined);
  onTestFinished(() => api.close());
  return api;
}

test('beyond its bound the bot says to press again, and plays nothing of that press', {
  timeout: 60_000,
}, async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const dealt = await ann.run('play', { board: EASY });
  world.patience = 40_000;
  const release = hold(SqliteAdapter.prototype, 'getMany');
  const bound = 24 + 300;
  const waiting = [];
  while (waiting.length < bound) {
    waiting.push(...Array.from({ length: bound / 2 }, () => bob.run('help')));
    await expect
      .poll(() => world.requests.filter(({ body }) => body?.type === 5))
      .toHaveLength(waiting.length);
  }

  expect(await ann.press(dealt, 'e')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('Press again'),
  });
  release();
  const widths = (await Promise.all(waiting)).flatMap(({ files }) =>
    files.map(({ bytes }) => decode(bytes).width),
  );
  expect(new Set(widths)).toEqual(new Set([704, 352]));
  expect((await ann.press(dealt, 'w')).alt).toContain('Tuft: E1.');
});

test('a press that arrives too late to be shown is not played', async () => {
  const world = await startWorld();
  const { ann, standIn } = world;
  const dealt = await ann.run('play', { board: EASY });
  const dispatch = vi.spyOn(standIn.gateway, 'dispatch').mockImplementationOnce(() => undefined);
  world.patience = 3100;
  await expect(ann.press(dealt, 'e')).rejects.toThrow();
  standIn.gateway.dispatch(...dispatch.mock.calls[0]);
  await expect.poll(() => world.logs.join()).toContain('"result":"lost"');
  expect((await ann.press(dealt, 'w')).alt).toContain('Tuft: E1.');
});

test('a clock that is ahead costs one deferral, and no press', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  const real = SnowflakeUtil.timestampFrom.bind(SnowflakeUtil);
  vi.spyOn(SnowflakeUtil, 'timestampFrom').mockImplementation((id) => real(id) - HOUR);
  const first = await ann.press(dealt, 'e');
  expect(first).toMatchObject({ turn: 1, exchange: { callbacks: [6] } });
  expect(await ann.press(first, 'e')).toMatchObject({ turn: 2, exchange: { callbacks: [7] } });
});

test('replays wait in a bounded line, and those beyond it are told to', { timeout: 60_000 }, async () => {
  const world = await startWorld();
  const over = await world.ann.press(await world.ann.run('play', { board: DOOMED }), 'wait');
  const answers = await Promise.all(
    Array.from({ length: 40 }, (_, number) => world.member(10 + number).press(over, 'Replay')),
  );
  const told = answers.filter(({ files }) => files.length === 0);
  expect(told.length).toBeGreaterThan(0);
  expect(answers.length - told.length).toBeGreaterThan(10);
  for (const { text } of told) expect(text).toContain('Try again in a few seconds');
});

test.for(['sqlite', 'redis'])(
  'on %s, 60 members open the first daily at once and win it at once',
  { timeout: 90_000 },
  async (type, context) => {
    const world = await startWorld({
      database: await emptyDatabase(context, type),
      at: '2026-12-21T12:00:00Z',
    });
    const players = Array.from({ length: 60 }, (_, number) => world.member(10 + number));
    let boards = await Promise.all(players.map((player) => player.run('daily')));
    for (const move of winningLine(boards[0]))
      boards = await Promise.all(players.map((player, at) => player.press(boards[at], move)));
    expect(boards.filter(({ text }) => text.includes('Tuft stands'))).toHaveLength(60);
    expect((await world.ann.run('leaderboard', { mode: 'daily' })).text).toContain('Page 1 of 6');
  },
);

test("edits and follow-ups do not count toward the library's limit", async () => {
  const world = await startWorld();
  const api = apiOf(world);
  const limited = vi.fn();
  api.answers.on('rateLimited', limited);
  world.tamper = () => ({ status: 204 });
  await Promise.all(
    Array.from({ length: 150 }, (_, at) =>
      api.answers.delete(Routes.webhookMessage('100000000000000001', `token${at}`), { auth: false }),
    ),
  );
  expect(limited).not.toHaveBeenCalled();
});

test('two thousand can wait to be told to press again, and beyond the bound none is added', async () => {
  const api = apiOf(await startWorld());
  const waitingAfter = (count) => {
    for (let sent = 0; sent < count; sent++)
      void api.postOnce(Routes.interactionCallback('1', 'token'), '{}');
    return api.waiting;
  };
  expect(waitingAfter(2200)).toBeGreaterThan(2000);
  const full = waitingAfter(1000);
  expect(waitingAfter(1)).toBe(full);
});

test('one late press does not make the next seem fresh', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  const real = SnowflakeUtil.timestampFrom.bind(SnowflakeUtil);
  vi.spyOn(SnowflakeUtil, 'timestampFrom').mockImplementation((id) => real(id) - 2000);
  expect((await ann.pressAll(dealt, 'e', 'e')).exchange.callbacks).toEqual([6]);
});

test('a short queue costs nobody a full-size picture', async () => {
  const { bob, requests } = await startWorld();
  const release = hold(SqliteAdapter.prototype, 'getMany');
  const waiting = Array.from({ length: 60 }, () => bob.run('help'));
  await expect
    .poll(() => requests.filter(({ body }) => body?.type === 5), { timeout: 5000 })
    .toHaveLength(60);
  release();
  expect(new Set((await Promise.all(waiting)).map(({ files }) => decode(files[0].bytes).width))).toEqual(
    new Set([704]),
  );
});

test('a press takes three trips to the store and writes only its game, and a win takes four', async () => {
  const world = await startWorld();
  const { ann } = world;
  const dealt = await ann.run('play', { mode: 'quarry' });
  await world.housekeep();
  const [reads, writes] = ['getMany', 'setMany'].map((method) => vi.spyOn(SqliteAdapter.prototype, method));
  const [trips, line] = [[], winningLine(dealt)];
  let seen = dealt;
  for (const move of line) {
    const before = reads.mock.calls.length + writes.mock.calls.length;
    seen = await ann.press(seen, move);
    trips.push(reads.mock.calls.length + writes.mock.calls.length - before);
  }
  expect(trips).toEqual([...Array(line.length - 1).fill(3), 4]);
  expect(writes.mock.calls[0][0].map(({ key }) => key)).toEqual([`game:${dealt.game}`]);
});

test('newcomers who open a challenge at once share their trips to the store', async () => {
  const world = await startWorld();
  const post = await world.ann.run('challenge');
  await world.housekeep();
  const release = hold(SqliteAdapter.prototype, 'getMany');
  const opened = Array.from({ length: 20 }, (_, number) => world.member(10 + number).press(post, 'Play'));
  await expect
    .poll(() => world.requests.filter(({ body }) => body?.type === 6), { timeout: 5000 })
    .toHaveLength(20);
  release();
  expect(new Set((await Promise.all(opened)).map(({ game }) => game)).size).toBe(20);
  const reads = SqliteAdapter.prototype.getMany.mock.calls.filter(([keys]) => keys.join().includes('game:'));
  expect(reads.length).toBeLessThan(10);
});

test('a bot that is still reading old requests knows that it is behind, until its event loop has had a rest', async () => {
  const lag = new Lag();
  const backlogOf = (age) =>
    lag.measure(String(SnowflakeUtil.generate({ timestamp: Date.now() - age }))).backlog;
  backlogOf(0);
  expect(backlogOf(2000)).toBeGreaterThan(1900);
  await setTimeout(50);
  // Then the delay is the network's, or a clock's.
  expect(backlogOf(2000)).toBe(0);
});
