// Hosts as they are: the shipped files' environments, panels, odd machines and full disks.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../bin/settings.ts';
import { openBackend } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { emptyDatabase, startRedis, urlOf } from '../support/databases.ts';
import { startDiscord } from '../support/discord.ts';
import { envFor, launch, launchOn, ROOT } from '../support/process.ts';
import { freePort, scratch } from '../support/scratch.ts';
import { EASY, win } from '../support/world.ts';

const shipped = (file) => readFileSync(join(ROOT, file), 'utf8');
const pairs = (text, pattern) =>
  Object.fromEntries([...text.matchAll(pattern)].map(([, name, value]) => [name, value]));
/** As Docker and systemd read an env file: every line, the empty ones too. */
const example = () => pairs(shipped('.env.example'), /^(\w+)=(.*)$/gm);
const image = () => pairs(/^ENV (.*)$/m.exec(shipped('Dockerfile'))[1], /(\w+)=(\S+)/g);
const preload = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
const NO_BINARIES = (pattern) =>
  preload(
    `const real = process.dlopen; process.dlopen = (module, file, ...rest) => { if (${pattern}.test(file)) throw new Error('wrong ELF class'); return real(module, file, ...rest); };`,
  );

test.for([
  ['.env.example', example],
  [
    'the systemd unit with .env.example',
    () => ({ ...pairs(shipped('deploy/last-tuft.service'), /^Environment=(\w+)=(.*)$/gm), ...example() }),
  ],
  ['the Dockerfile', image],
  [
    'compose.yaml',
    () => ({
      ...image(),
      ...pairs(shipped('compose.yaml').replace(/\$\{.*\}/g, ''), /^ {6}([A-Z_]+): (.*)$/gm),
    }),
  ],
])('the bot starts and plays in the environment of %s', async ([name, read], context) => {
  const [discord, env] = [await startDiscord(), read()];
  if (name !== 'the Dockerfile') expect(env.SHARD_COUNT).toBe('');
  // Only the addresses are this machine's.
  if (env.DATABASE_URL)
    env.DATABASE_URL = urlOf(await emptyDatabase(context, env.DATABASE_URL.split(':')[0]));
  if (env.METRICS_PORT)
    Object.assign(env, { METRICS_PORT: String(await freePort()), METRICS_HOST: '127.0.0.1' });
  await launchOn(discord, { env: { ...env, ...envFor(discord) } });
  expect((await discord.ann.run('play')).turn).toBe(0);
});

test.each([
  ['sqlite://games.db # mine', 'games.db'],
  ['"sqlite://my #1.db" # mine', 'my #1.db'],
  ['SQLite:games.db', 'games.db'],
  ['games.db', 'games.db'],
  ['file:///srv/my%20games.db?mode=rwc', '/srv/my games.db'],
  ['sqlite:///C:/bot/games.db', 'C:/bot/games.db'],
  ['sqlite://~/games.db', join(homedir(), 'games.db')],
])('DATABASE_URL=%s is %s', (url, sqlite) => {
  expect(readSettings({ DATABASE_URL: url }).database).toEqual({ sqlite });
});

test('a database that was made under a name with a comment in it is still found', () => {
  const sqlite = join(scratch(), 'games.db # mine');
  writeFileSync(sqlite, '');
  expect(readSettings({ DATABASE_URL: `sqlite://${sqlite}` }).database).toEqual({ sqlite });
});

test('`node .` starts the bot, whose log gives the whole path of its database, says if it is new, and names an ignored proxy', async () => {
  const discord = await startDiscord();
  const options = {
    program: ROOT,
    cwd: scratch(),
    env: { DATABASE_URL: 'sqlite://games.db # mine', HTTPS_PROXY: 'http://127.0.0.1:9' },
  };
  const first = await launchOn(discord, options);
  await discord.ann.run('play');
  await first.kill('SIGTERM');
  expect(first.stdout).toContain(`new, empty database: ${join(options.cwd, 'games.db')}"`);
  expect(first.stdout).toContain('HTTPS_PROXY is ignored');
  expect((await launchOn(discord, options)).stdout).toContain(
    `Using the database: ${join(options.cwd, 'games.db')}"`,
  );
});

test.each(['redis://:pa/ss@host', 'redis://user:12/ss@host', 'redis://user:12#ss@host'])(
  '%s is told how to write its password',
  (url) => {
    expect(() => readSettings({ DATABASE_URL: url })).toThrow('write / as %2F');
  },
);

test('Redis users who lack a right or a password are told which, and the advice works', async (context) => {
  const redis = await startRedis(context);
  const as = (user) => openBackend({ redis: redis.url.replace('//', `//${user}@`) }, 'bot');
  await redis.command('ACL', 'SETUSER', 'bot', 'on', '>pa/ss', '~*', '+@all', 'resetchannels');
  await expect(as('bot:wrong')).rejects.toThrow('user and password');
  const { message } = await as('bot:pa%2Fss').catch((error) => error);
  await redis.command('ACL', 'SETUSER', 'bot', 'resetkeys', ...message.match(/[~&]\w+:\*|[+-]@\w+/g));
  const backend = await as('bot:pa%2Fss');
  onTestFinished(() => backend.close());
  expect(await new Store(backend, Date.now).isHealthy()).toBe(true);
});

test('too old a Node, and a binary that does not load, each get one line; Redis needs no SQLite', async (context) => {
  const discord = await startDiscord();
  for (const [node, words] of [
    [
      preload("Object.defineProperty(process.versions, 'node', { value: '18.19.0' })"),
      /^Last Tuft needs Node 20.20.*\n$/,
    ],
    [NO_BINARIES(/libsql/), /^The binary of libsql.*npm install.*\n$/],
    [NO_BINARIES(/skia/), /^The binary of @napi-rs\/canvas.*npm install.*\n$/],
  ]) {
    expect(await launch({ node, env: envFor(discord) }).exited).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(words),
    });
  }
  await launchOn(discord, {
    node: NO_BINARIES(/libsql/),
    env: { DATABASE_URL: (await startRedis(context)).url },
  });
  expect((await discord.ann.run('play')).turn).toBe(0);
});

test.runIf(existsSync('/dev/full'))('a full log disk does not stop the game', async () => {
  const discord = await startDiscord();
  const child = spawn('sh', ['-c', `exec "${process.execPath}" ${ROOT} >/dev/full`], {
    cwd: scratch(),
    env: { ...envFor(discord), LOG_LEVEL: 'debug' },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  expect(String(await once(child.stderr, 'data'))).toContain('Log lines are being lost');
  await expect.poll(() => discord.standIn.gateway.online).toBe(1);
  expect((await win(discord.ann, await discord.ann.run('play', { board: EASY }))).text).toContain(
    'Tuft stands',
  );
});
