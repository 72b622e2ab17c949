import { expect, test } from 'vitest';
import { startRedis, urlOf } from '../support/databases.ts';
import { GENERAL } from '../support/discord.ts';
import { envFor, launch } from '../support/process.ts';
import { startWorld } from '../support/world.ts';

const LINES = [
  'store',
  'token',
  'clock',
  'installs',
  'commands',
  'gateway',
  'post',
  'edit',
  'read',
  'delete',
];
const refused = (code) => ({ status: 403, body: { code, message: 'No' } });
const when = (isIt, response) => (world) => {
  world.tamper = (request, proceed) => (isIt(request) ? response : proceed());
};
const inChannel =
  (change) =>
  ({ standIn }) =>
    void standIn.stage.channels.set(GENERAL.id, change && { ...GENERAL, ...change });

/** Runs the check beside a bot that is running, after `breakIt`, which may give settings. */
async function check(breakIt, context) {
  const world = await startWorld();
  await world.ann.run('stats');
  const env = { ...envFor(world), DATABASE_URL: urlOf(world.database), ...(await breakIt(world, context)) };
  const { code, stdout, stderr } = await launch({ args: ['check', '--channel', `<#${GENERAL.id}>`], env })
    .exited;
  expect(stdout + stderr).not.toMatch(new RegExp(`${world.standIn.token}|secret`));
  return { world, code, lines: stdout.match(/^(pass|FAIL) .*/gm) };
}

test('every line passes beside a running bot, and nothing is left in the channel', async () => {
  const { world, code, lines } = await check(() => undefined);
  expect([code, lines.map((line) => line.split(':')[0]), world.posts()]).toEqual([
    0,
    LINES.map((name) => `pass  ${name}`),
    [],
  ]);
  expect(world.requests.filter(({ uploads }) => uploads > 0).map(({ method }) => method)).toEqual([
    'POST',
    'PATCH',
  ]);
});

test.for([
  ['store', 'no database at', () => ({ DATABASE_URL: 'sqlite://elsewhere.db' })],
  [
    'store',
    'appendonly yes',
    async (_, context) => ({
      DATABASE_URL: (await startRedis(context, { appendonly: 'no', requirepass: 'secret' })).url.replace(
        '//',
        '//:secret@',
      ),
    }),
  ],
  ['token', 'Reset Token', () => ({ DISCORD_TOKEN: 'secret' })],
  ['token', 'is not set', () => ({ DISCORD_TOKEN: '' })],
  [
    'clock',
    'ahead of',
    (world) => {
      world.tamper = (_, proceed) => ({
        ...proceed(),
        headers: { date: new Date(Date.now() - 60_000).toUTCString() },
      });
    },
  ],
  [
    'installs',
    'add "bot" to the scopes',
    ({ standIn }) => void Object.assign(standIn.stage, { defaultScopes: ['applications.commands'] }),
  ],
  ['commands', 'Start the bot', ({ standIn }) => void standIn.commands().pop()],
  ['gateway', '503', ({ standIn }) => void Object.assign(standIn.gateway.faults, { handshake: () => 503 })],
  ['gateway', 'logins are left', ({ standIn }) => void Object.assign(standIn.gateway, { logins: 999 })],
  ['post', 'no such channel', inChannel(undefined)],
  ['post', 'Attach Files', inChannel({ refusesFiles: true })],
  ['edit', 'code 50005', when(({ method }) => method === 'PATCH', refused(50005))],
  ['read', 'Read Message History', inChannel({ denies: 'history' })],
  ['read', 'second picture alone', when(({ method }) => method === 'PATCH', { status: 200, body: {} })],
  ['delete', 'View Channel', when(({ method }) => method === 'DELETE', refused(50001))],
])('%s alone fails, and says "%s"', async ([name, words, breakIt], context) => {
  const { code, lines } = await check(breakIt, context);
  const failed = lines.filter((line) => line.startsWith('FAIL'));
  expect([code, failed]).toEqual([1, [expect.stringMatching(new RegExp(`^FAIL  ${name}: .*${words}`))]]);
});
