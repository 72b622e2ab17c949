import { expect, test } from 'vitest';
import { GAMES, GENERAL, look } from '../support/discord.ts';
import { startWorld } from '../support/world.ts';

const REFUSED = { status: 400, body: { code: 40043, message: 'No' } };
const NO_FILES = { status: 403, body: { code: 50013, message: 'Missing Permissions' } };

async function setUp() {
  const world = await startWorld();
  await world.admin.in(GAMES).manage('posts', { channel: GAMES.id });
  await world.admin.manage('champion', { role: world.standIn.stage.roles[0].id });
  await world.housekeep();
  return world;
}

/** The lines of the last report. */
async function check(world) {
  const { exchange } = await world.admin.pressAll(await world.admin.manage('check'), 'Go on', 'Go on');
  await world.housekeep();
  return look(exchange.written.at(-1)).text.match(/^[✅❌➖].*/gmu);
}
const marks = (lines) => lines.map((line) => line[0]).join('');

test('all passes, in private, by a reply, an update, a deferred edit and a follow-up with a picture each', async () => {
  const world = await setUp();
  const from = world.requests.length;
  expect(marks(await check(world))).toBe('✅✅✅✅✅✅');
  const answers = world.requests.slice(from).filter(({ path }) => /^.(interactions|webhooks)/.test(path));
  expect(answers.map(({ method, body, uploads }) => [body.type ?? method, uploads])).toEqual([
    [4, 1],
    [7, 1],
    [6, 0],
    ['PATCH', 1],
    ['POST', 1],
  ]);
  expect(
    [...world.standIn.messages.values()].filter(({ member, isPrivate }) => member && !isPrivate),
  ).toEqual([]);
});

test('what is not set up is not called a pass', async () => {
  expect(marks(await check(await startWorld()))).toBe('✅✅✅✅➖➖');
});

test.for([
  ['❌✅✅✅✅✅', 'Attach Files', ({ body, uploads }) => body?.type === 4 && uploads.length > 0 && NO_FILES],
  ['✅❌✅✅✅✅', '40043', ({ body }) => body?.type === 7 && REFUSED],
  ['✅✅❌✅✅', '40043', ({ body }) => body?.type === 6 && REFUSED],
  ['✅✅❌✅✅✅', '503', ({ method }) => method === 'PATCH' && { status: 503 }],
  [
    '✅✅✅❌✅✅',
    '40043',
    ({ method, path }) => method === 'POST' && path.startsWith('/webhooks') && REFUSED,
  ],
  ['❌❌❌❌✅✅', 'Attach Files', ({ uploads }) => uploads.length > 0 && NO_FILES],
])('an answer that Discord refuses gives %s, and names %s', async ([expected, words, breaks]) => {
  const world = await setUp();
  world.tamper = (request, proceed) => breaks(request) || proceed();
  const lines = await check(world);
  expect([marks(lines), lines.find((line) => line.startsWith('❌'))]).toEqual([
    expected,
    expect.stringContaining(words),
  ]);
});

test.for([
  ['✅✅✅✅❌✅', 'Send Messages', ({ channels }) => channels.set(GAMES.id, { ...GAMES, denies: 'send' })],
  ['✅✅✅✅❌✅', 'View Channel', ({ channels }) => channels.set(GAMES.id, { ...GAMES, denies: 'view' })],
  ['✅✅✅✅❌✅', 'channel is gone', ({ channels }) => channels.delete(GAMES.id)],
  ['✅✅✅✅✅❌', 'drag it above', ({ roles }) => Object.assign(roles[0], { position: 9 })],
  ['✅✅✅✅✅❌', 'role is gone', ({ roles }) => roles.shift()],
  ['✅✅✅✅❌❌', 'Only my commands', ({ servers }) => servers.set(GENERAL.server, { hasBot: false })],
])('a server that has changed gives %s, and says "%s"', async ([expected, words, change]) => {
  const world = await setUp();
  change(world.standIn.stage);
  const lines = await check(world);
  expect([marks(lines), lines.find((line) => line.startsWith('❌'))]).toEqual([
    expected,
    expect.stringContaining(words),
  ]);
});
