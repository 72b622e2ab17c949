import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../bin/logger.ts';
import { Shard } from '../../src/discord/shard.ts';
import { openMoves } from '../../src/features/duel/rules.ts';
import { emptyDatabase } from '../support/databases.ts';
import { ELSEWHERE, GENERAL, THREAD } from '../support/discord.ts';
import { roundIn, underWay } from '../support/duel.ts';
import { freePort } from '../support/scratch.ts';
import { DAY, EASY, HOUR, MINUTE, startWorld } from '../support/world.ts';

const isPost = ({ method, path }) => method === 'POST' && path.startsWith('/channels');
const pass = (_, proceed) => proceed();

test.for([
  [
    "the bot's role is level with it, and older",
    ([prize, own]) => Object.assign(prize, { id: `${own.id}0`, position: 2 }),
    {},
    'Saved',
  ],
  [
    "the bot's role is level with it, and newer",
    ([prize]) => Object.assign(prize, { position: 2 }),
    {},
    'I cannot give',
  ],
  [
    "it is above an administrator's own",
    ([, , theirs]) => Object.assign(theirs, { position: 0 }),
    { isAdministrator: true },
    'your own highest',
  ],
  [
    "it is above the owner's own",
    ([, , theirs]) => Object.assign(theirs, { position: 0 }),
    { isOwner: true },
    'Saved',
  ],
])("a champion's role, where %s", async ([, change, who, words]) => {
  const { admin, standIn } = await startWorld();
  const { roles, servers } = standIn.stage;
  change(roles);
  servers.set(GENERAL.server, { hasBot: true, owner: who.isOwner ? admin.id : '1' });
  expect((await admin.as(who).manage('champion', { role: roles[0].id })).text).toContain(words);
});

test.for([
  { status: 404, body: { code: 10062, message: 'Unknown interaction' } },
  { status: 400, body: { code: 99999, message: 'New' } },
  { status: 429, body: { retry_after: 60 }, headers: { 'retry-after': '60' } },
  { status: 200, body: {} },
])('the roles route giving %j leaves no admin without an answer', async (response) => {
  const world = await startWorld();
  world.tamper = ({ path }, proceed) => (path.endsWith('/roles') ? response : proceed());
  const { text } = await world.admin.manage('champion', { role: world.standIn.stage.roles[0].id });
  expect(text).toContain('I changed nothing');
});

test.for([
  ["one channel's", { retry_after: 3600, global: false, code: 30046 }, true],
  ['a global', { retry_after: 3600, global: true }, false],
  ["Cloudflare's", '<html>error code: 1015</html>', false],
])('after %s 429, the API is up: %j', async ([, body, api]) => {
  const port = await freePort();
  const world = await startWorld({ metrics: { host: '127.0.0.1', port } });
  let isHit = false;
  world.tamper = (request, proceed) => {
    isHit ||= isPost(request);
    return isPost(request) ? { status: 429, body, headers: { 'retry-after': '3600' } } : proceed();
  };
  await world.admin.manage('posts', { channel: GENERAL.id });
  await world.housekeep();
  expect([isHit, (await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).api]).toEqual([true, api]);
});

test("overdue posts for 100 servers stay inside Discord's 50 requests a second", {
  timeout: 60_000,
}, async () => {
  const world = await startWorld();
  for (let server = 1; server <= 100; server++) {
    const channel = { id: String(7000 + server), name: 'news', server: String(server) };
    await world.admin.in(channel).manage('posts', { channel: channel.id });
  }
  await world.housekeep();
  const statuses = [];
  world.tamper = (_, proceed) => {
    const response = proceed();
    statuses.push(response.status);
    return response;
  };
  await world.pass(DAY);
  expect([world.posts().length, statuses.filter((status) => status === 429)]).toEqual([200, []]);
});

test.for([
  { status: 403, body: { code: 40004, message: 'Send messages has been temporarily disabled' } },
  { status: 403, body: { code: 40333, message: 'internal network error' } },
  { status: 403, body: '<html>Access denied</html>' },
])('%j passes, and stops no posts', async (response) => {
  const world = await startWorld();
  world.tamper = (request, proceed) => (isPost(request) ? response : proceed());
  await world.admin.manage('posts', { channel: GENERAL.id });
  await world.housekeep();
  world.tamper = pass;
  await world.pass(MINUTE);
  expect([world.posts().length, (await world.admin.manage('settings')).text.includes('Stopped')]).toEqual([
    1,
    false,
  ]);
});

test.for(['private', 'locked'])('a %s thread takes no posts', async (closed) => {
  const { admin } = await startWorld();
  expect((await admin.in({ ...THREAD, closed }).manage('posts', { channel: THREAD.id })).text).toContain(
    'private or locked',
  );
});

test('threads of announcements, stages and media channels can be picked', async () => {
  const { standIn } = await startWorld();
  const typesOf = (name) =>
    standIn.commands()[1].options.find((one) => one.name === name).options[0].channel_types;
  expect([typesOf('channels').toSorted((a, b) => a - b), typesOf('posts').toSorted((a, b) => a - b)]).toEqual(
    [
      [0, 2, 5, 10, 11, 12, 13, 15, 16],
      [0, 2, 5, 10, 11, 13],
    ],
  );
});

test("a server that has the commands and not the bot's user is told so, with the link, and keeps its data", async () => {
  const world = await startWorld();
  const { ann, admin, standIn } = world;
  standIn.stage.servers.set(GENERAL.server, { hasBot: false });
  for (const told of [
    await admin.manage('posts', { channel: GENERAL.id }),
    await admin.manage('champion', { role: standIn.stage.roles[0].id }),
  ])
    expect(told.text).toMatch(/Only my commands.*\(<https:.*scope=bot/);
  await ann.run('play');
  await world.restart();
  await world.pass(40 * DAY);
  expect((await ann.run('stats')).text).toContain('in 1 game');
});

test('a follow-up whose answer was lost is not sent again', async () => {
  const world = await startWorld();
  const { ann, requests } = world;
  await ann.run('play');
  await ann.run('play', { board: EASY });
  world.tamper = ({ path, body }, proceed) =>
    JSON.stringify(body).includes('also resume') && path.startsWith('/webhooks')
      ? proceed() && { status: 502 }
      : proceed();
  await ann.run('resume');
  await world.housekeep();
  expect(requests.filter(({ body }) => JSON.stringify(body ?? '').includes('also resume'))).toHaveLength(1);
});

test("four shards leave the day's last login unspent", async () => {
  const world = await startWorld();
  await world.stop();
  const { gateway, token } = world.standIn;
  gateway.logins = 996;
  const limit = { total: 1000, remaining: 4, reset_after: HOUR, max_concurrency: 16 };
  const info = { url: gateway.url, shards: 4, session_start_limit: limit };
  const log = createLogger('warn', { write: (line) => world.logs.push(line) });
  const ignore = async () => undefined;
  const shared = {
    token,
    shardCount: 4,
    log,
    loggingIn: new Set(),
    throttler: { waitForIdentify: ignore },
    onEvent: ignore,
    onTrouble: ignore,
  };
  const shards = [0, 1, 2, 3].map((id) => new Shard(id, shared, info));
  onTestFinished(() => Promise.all(shards.map((shard) => shard.stop())));
  for (const shard of shards) void shard.run(ignore);
  await expect.poll(() => shards.filter(({ isReady }) => isReady).length).toBe(3);
  expect([gateway.logins, world.logs.join()]).toEqual([999, expect.stringContaining('logins are left')]);
});

test("a duel in a DM is left to the process that has shard 0, and a server's to its own", async (context) => {
  const world = await startWorld({ database: await emptyDatabase(context, 'redis') });
  const group = { id: '4100', name: 'group', isUserInstall: true };
  const waiting = [];
  for (const channel of [group, ELSEWHERE]) {
    const duel = await underWay(world.ann.in(channel), world.bob.in(channel));
    waiting.push(await world.ann.press(duel, openMoves(roundIn(duel), 0)[0]));
  }
  await world.stop();
  await world.addBot({ count: 2, ids: [1] });
  await world.pass(3 * MINUTE);
  const stored = await world.stored();
  expect(waiting.map(({ game }) => JSON.parse(stored[`duel:${game}`]).data.phase.kind)).toEqual([
    'playing',
    'over',
  ]);
});
