import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { GENERAL, startDiscord } from '../support/discord.ts';
import { envFor, launch, launchOn, ROOT } from '../support/process.ts';
import { freePort, scratch } from '../support/scratch.ts';
import { EASY } from '../support/world.ts';

async function expectOneLine(bot, words) {
  const { code, stderr } = await bot.exited;
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(words)]]);
}

test('--help and --version answer, and anything unknown points to --help', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await launch({ args: ['--version'] }).exited).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect((await launch({ args: ['--help'] }).exited).stdout).toContain('export FILE');
  for (const args of [['--nope'], ['export'], ['dance']]) await expectOneLine(launch({ args }), /--help/);
});

test('with a token in .env it goes online, and logs JSON with the invite link and no token', async () => {
  const discord = await startDiscord();
  const cwd = scratch();
  writeFileSync(
    join(cwd, '.env'),
    Buffer.from(`\ufeffDISCORD_TOKEN="Bot ${discord.standIn.token}"\r\nLOG_LEVEL=trace\r\n`, 'utf16le'),
  );
  const bot = await launchOn(discord, { cwd, env: { DISCORD_TOKEN: '' } });
  const dealt = await discord.ann.run('play');
  await bot.kill('SIGINT');
  const lines = bot.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(lines).toContainEqual(
    expect.stringMatching(/client_id=100000000000000001&scope=bot\+applications.commands&permissions=32768$/),
  );
  expect([
    bot.code,
    bot.stderr,
    bot.stdout.includes(discord.standIn.token),
    bot.stdout.includes(dealt.exchange.token),
  ]).toEqual([0, '', false, false]);
});

test('each fault at the start is one line with its cause and cure', async () => {
  const env = envFor(await startDiscord());
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  onTestFinished(() => taken.close());
  const port = String(taken.address().port);
  const notDatabase = join(scratch(), 'notes.txt');
  writeFileSync(notDatabase, 'Not a database, but long enough to be mistaken for one.');

  for (const [given, words] of [
    [{ ...env, DISCORD_TOKEN: 'wrong' }, /refused DISCORD_TOKEN.*Reset Token/],
    [
      { DISCORD_TOKEN: 'any', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` },
      /Could not connect.*DISCORD_API_URL/,
    ],
    [{ ...env, TIME_ZONE: 'Shed' }, /TIME_ZONE.*Europe\/London/],
    [
      { ...env, DATABASE_URL: `sqlite://${notDatabase}/tuft.db` },
      /cannot be opened for writing.*DATABASE_URL/,
    ],
    [{ ...env, DATABASE_URL: `sqlite://${notDatabase}` }, /not a database.*DATABASE_URL/],
    [
      { ...env, DATABASE_URL: `redis://:secret@127.0.0.1:${await freePort()}` },
      /^Redis at 127(?!.*secret).*DATABASE_URL/,
    ],
    [{ ...env, METRICS_PORT: port }, /METRICS_PORT.*another port/],
    [{ PLAYGROUND_PORT: port }, /PLAYGROUND_PORT.*another port/],
    [{ NODE_ENV: 'production' }, /DISCORD_TOKEN is not set/],
  ]) {
    await expectOneLine(launch({ env: given }), words);
  }
}, 90_000);

test('an application that has an interactions endpoint is told to clear it', async () => {
  const discord = await startDiscord();
  discord.tamper = () => ({
    status: 200,
    body: { id: '1', interactions_endpoint_url: 'http://127.0.0.1:9' },
  });
  await expectOneLine(launch({ env: envFor(discord) }), /Interactions Endpoint URL/);
});

test('a second bot on one SQLite file is refused, and a restart straight after kill -9 plays on', async () => {
  const discord = await startDiscord();
  const first = await launchOn(discord);
  const dealt = await discord.ann.run('play', { board: EASY });
  await expectOneLine(launch({ cwd: first.cwd, env: envFor(discord) }), /Another last-tuft is using/);
  await first.kill('SIGKILL');
  await launchOn(discord, { cwd: first.cwd });
  expect((await discord.ann.press(dealt, 'e')).turn).toBe(1);
});

test('SIGTERM finishes a turn in flight', async () => {
  const discord = await startDiscord();
  const bot = await launchOn(discord);
  const dealt = await discord.ann.run('play', { board: EASY });
  // The answer is refused once, so it arrives only if the bot stays to send it again.
  discord.tamper = async () => {
    discord.tamper = (_, proceed) => proceed();
    bot.child.kill('SIGTERM');
    await setTimeout(1200);
    return { status: 502 };
  };
  expect([(await discord.ann.press(dealt, 'e')).turn, (await bot.exited).code]).toEqual([1, 0]);
});

test.each([
  [4004, /refused DISCORD_TOKEN/],
  [4011, /more shards/],
  [4014, /code 4014/],
])('a gateway closed with %i ends the process with a failure', async (code, words) => {
  const discord = await startDiscord();
  const bot = await launchOn(discord);
  discord.standIn.gateway.drop(code);
  await expectOneLine(bot, words);
});

test('/healthz is true to the gateway, and /metrics counts requests', async () => {
  const discord = await startDiscord();
  const port = await freePort();
  await launchOn(discord, { env: { METRICS_PORT: String(port) } });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  await discord.ann.run('help');
  expect((await get('/healthz')).status).toBe(200);
  await expect
    .poll(async () => (await get('/metrics')).text())
    .toContain('tuft_request_seconds_count{kind="command",result="answered"} 1');

  await discord.standIn.close();
  await expect.poll(async () => (await get('/healthz')).status).toBe(503);
  expect(await (await get('/healthz')).json()).toEqual({ gateway: false, api: true, store: true });
});

test('a token that is reset while the bot runs ends the process, and says so', async () => {
  const discord = await startDiscord();
  const bot = await launchOn(discord);
  discord.tamper = () => ({ status: 401, body: { code: 0, message: '401: Unauthorized' } });
  discord.standIn.gateway.faults = { handshake: () => 503 };
  discord.standIn.gateway.drop(4007);
  await expectOneLine(bot, /refused DISCORD_TOKEN/);
});

test('a 401 on any route of the bot ends the process too', async () => {
  const discord = await startDiscord();
  const bot = await launchOn(discord);
  discord.tamper = ({ authorization }, proceed) =>
    authorization ? { status: 401, body: { code: 0, message: '401: Unauthorized' } } : proceed();
  await discord.admin.manage('posts', { channel: GENERAL.id });
  await expectOneLine(bot, /refused DISCORD_TOKEN/);
});
