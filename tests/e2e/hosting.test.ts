// What the host of a large community needs.

import { expect, test, vi } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { emptyDatabase } from '../support/databases.ts';
import { ELSEWHERE, GENERAL, look } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { freePort } from '../support/scratch.ts';
import { DAY, HOUR, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const quarry = (member) => member.run('play', { mode: 'quarry', private: true });
const table = async (member, mode = 'quarry') =>
  rowsOf(await member.run('leaderboard', { mode, period: 'all' }));
const logged = ({ logs }, words) =>
  logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg.includes(words));

test.for(['sqlite', 'redis'])(
  'on %s, a barred member plays but does not compete, until the bar is lifted',
  async (kind, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, kind) });
    const { ann, bob, admin } = world;
    for (const member of [ann, ann, bob]) await win(member, await quarry(member));
    const [open, duel, post] = [await quarry(ann), await underWay(ann, bob), await bob.run('challenge')];
    await admin.press(await admin.manage('bar', { member: ann.id }), 'Bar them');
    await world.restart();

    expect([look(duel.message).text, (await admin.manage('settings')).text]).toEqual([
      expect.stringContaining('called the duel off'),
      expect.stringContaining(`Barred from competing**\n${ann.mention}`),
    ]);
    for (const dealt of [open, await quarry(ann)])
      expect((await win(ann, dealt)).text).toContain('Unranked: barred');
    await win(ann, await ann.run('daily'));
    for (const told of [
      await ann.run('duel'),
      await ann.press(post, 'Play'),
      await ann.press(await bob.run('duel'), 'Accept'),
      await ann.run('leaderboard'),
    ])
      expect(told.text).toContain('barred you');
    expect((await bob.run('duel', { member: ann.id })).text).toContain('may not compete');
    expect([await table(bob), await table(bob, 'daily')]).toEqual([['🥇 member2 207 · 1/1'], []]);
    expect((await quarry(ann.in(ELSEWHERE))).text).toContain('Ranked');

    await admin.manage('unbar', { member: ann.id });
    expect(await table(bob)).toEqual(['🥇 member1 208 · 2/3', '🥈 member2 207 · 1/1']);
    expect((await admin.manage('unbar', { member: ann.id })).text).toContain('is not barred');
  },
);

test('forget-me lifts no bar, and erase-server does', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  await admin.press(await admin.manage('bar', { member: ann.id }), 'Bar them');
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect((await ann.run('duel')).text).toContain('barred you');
  await admin.press(await admin.manage('erase-server'), 'Erase');
  await world.housekeep();
  expect(JSON.stringify(await world.stored())).not.toContain(ann.id);
});

test("erasures, resets and removals are logged, and a forgotten member's id is not", async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await quarry(ann);
  await admin.press(await admin.manage('remove-results', { member: ann.id }), 'Remove');
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'daily' }), 'Reset');
  await admin.press(await admin.manage('erase-server'), 'Erase');
  await bob.press(await bob.run('forget-me'), 'Erase');
  const by = { level: 30, server: GENERAL.server, admin: admin.id };
  expect(['Removed a', 'Reset a', 'Erased a'].flatMap((words) => logged(world, words))).toMatchObject([
    { ...by, member: ann.id },
    { ...by, mode: 'daily' },
    by,
    { level: 30, erasure: expect.stringMatching(/^[\da-f]{64}$/) },
  ]);
  expect(world.logs.join()).not.toContain(bob.id);
});

test('forget-me takes a server at a time, and one that is cut off is finished by itself', async () => {
  const world = await startWorld();
  const { ann } = world;
  for (const server of ['1', '2', '3']) await quarry(ann.in({ id: `700${server}`, name: 'far', server }));
  const { setMany } = SqliteAdapter.prototype;
  const disk = vi.spyOn(SqliteAdapter.prototype, 'setMany').mockImplementation(async function (entries) {
    if (entries.some(({ key }) => key.startsWith('seat:2:'))) throw new Error('disk I/O error');
    return setMany.call(this, entries);
  });
  expect((await ann.press(await ann.run('forget-me'), 'Erase')).text).toContain('try again');
  expect(Object.keys(await world.stored()).filter((key) => key.startsWith('seat:'))).toHaveLength(2);
  disk.mockRestore();
  await world.pass(MINUTE);
  expect(JSON.stringify(await world.stored())).not.toContain(ann.id);
});

test('metrics count players, games, and jobs that fail or are late', async () => {
  const port = await freePort();
  const world = await startWorld({ metrics: { host: '127.0.0.1', port } });
  const { ann, bob, admin } = world;
  const metrics = async () =>
    (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).match(/^tuft_(games|active|jobs).*/gm);
  await win(ann, await quarry(ann));
  await bob.run('duel', { bot: 'easy' });
  world.tamper = ({ path }, proceed) => (path.startsWith('/channels') ? { status: 503 } : proceed());
  await admin.manage('posts', { channel: GENERAL.id });
  await world.housekeep();
  world.now += HOUR;
  expect(await metrics()).toEqual([
    'tuft_games_total{mode="quarry"} 1',
    'tuft_games_total{mode="duel"} 1',
    'tuft_active_players{within="hour"} 3',
    'tuft_active_players{within="day"} 3',
    'tuft_jobs{state="late"} 1',
    'tuft_jobs{state="failing"} 1',
  ]);
  world.tamper = (_, proceed) => proceed();
  await world.housekeep();
  expect((await metrics()).slice(-2)).toEqual(['tuft_jobs{state="late"} 0', 'tuft_jobs{state="failing"} 0']);
});

test("Help links to the host's privacy policy and support", async () => {
  const { ann } = await startWorld({
    links: { privacy: 'https://example.test/p', support: 'https://example.test/s' },
  });
  expect((await ann.run('help')).text).toContain(
    '[Privacy policy](<https://example.test/p>) · [Report a problem](<https://example.test/s>)',
  );
});

async function removed(when) {
  const world = await startWorld();
  await world.admin.manage('posts', { channel: GENERAL.id });
  for (const member of [world.ann, world.ann.in(ELSEWHERE)]) await win(member, await quarry(member));
  await world.housekeep();
  if (when === 'offline') await world.stop();
  world.standIn.setBotIn(GENERAL.server, false);
  if (when === 'offline') await world.addBot();
  await expect.poll(() => logged(world, 'Removed from a server')).toHaveLength(1);
  return world;
}

test.for(['online', 'offline'])(
  'a server that removes the bot while it is %s hears no more of it, and is erased after 30 days',
  async (when) => {
    const world = await removed(when);
    const before = world.requests.length;
    await world.pass(30 * DAY - 1);
    expect(Object.keys(await world.stored())).toContain(`seat:${GENERAL.server}:${world.ann.id}`);
    await world.pass(1);
    expect(world.requests.slice(before)).toEqual([]);
    // What has expired by the test's clock is still there by SQLite's.
    const kept = Object.entries(await world.stored()).filter(([, value]) => !value.includes('"until"'));
    expect(kept.filter((entry) => entry.join().includes(GENERAL.server))).toEqual([]);
    expect([logged(world, 'Erased a server').length, (await table(world.ann.in(ELSEWHERE))).length]).toEqual([
      1, 1,
    ]);
  },
);

test.for(['online', 'offline'])(
  'a server that takes the bot back while it is %s has all as it was',
  async (when) => {
    const world = await removed('online');
    await world.pass(29 * DAY);
    if (when === 'offline') await world.stop();
    world.standIn.setBotIn(GENERAL.server, true);
    if (when === 'offline') await world.addBot();
    await expect.poll(async () => Object.keys(await world.stored())).toContain(`job:dawn:${GENERAL.server}`);
    await world.pass(2 * DAY);
    expect([(await table(world.ann)).length, world.posts().length]).toEqual([1, 2]);
  },
);

test("a server's outage is no removal", async () => {
  const world = await startWorld();
  await quarry(world.ann);
  world.standIn.gateway.dispatch('GUILD_DELETE', { id: GENERAL.server, unavailable: true }, GENERAL.server);
  await world.bob.in(ELSEWHERE).run('help');
  await world.pass(31 * DAY);
  expect(await table(world.ann)).toHaveLength(1);
});
