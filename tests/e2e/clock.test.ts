import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/databases.ts';
import { ELSEWHERE, GENERAL } from '../support/discord.ts';
import { DAY, giveUp, HOUR, rowsOf, startWorld, win } from '../support/world.ts';

const table = async (member, mode = 'classic') =>
  rowsOf(await member.run('leaderboard', { mode, period: 'all' }));

test('a server is swept after a silent year, and not before', async () => {
  const world = await startWorld();
  const { ann } = world;
  await ann.run('play');
  await ann.in(ELSEWHERE).run('play');
  await world.pass(2 * DAY);
  await ann.in(ELSEWHERE).run('resume');
  await world.pass(364 * DAY);
  expect((await world.stored())[`server:${GENERAL.server}`]).toBeUndefined();
  expect(await table(ann)).toEqual([]);
  expect(await table(ann.in(ELSEWHERE))).toHaveLength(1);
});

test('a clock that is years ahead erases nothing that has no expiry, at a start or in a run', async () => {
  const world = await startWorld();
  const { ann } = world;
  await win(ann, await ann.run('daily'));
  const lasting = async () =>
    Object.entries(await world.stored()).filter(
      ([key, value]) => !value.includes('"until"') && !key.startsWith('uptime'),
    );
  const before = await lasting();
  world.now += 800 * DAY;
  await world.restart();
  await world.pass(HOUR);
  world.now += 800 * DAY;
  await world.pass(HOUR);
  expect(await lasting()).toEqual(before);
  world.now -= 1600 * DAY;
  expect(await table(ann, 'daily')).toHaveLength(1);
});

test('two processes do not make the year pass twice as fast', async (context) => {
  const world = await startWorld({ database: await emptyDatabase(context, 'redis') });
  await world.pass(DAY);
  expect(await world.stored()).toEqual({});
  await world.ann.run('play');
  await world.addBot();
  await world.pass(DAY);
  expect(JSON.parse((await world.stored())['uptime:total']).data.total).toBe(DAY);
});

test('a date that comes round again with another TIME_ZONE gives no second result, and no more tries', async () => {
  const world = await startWorld({ timeZone: 'Asia/Tokyo', at: '2026-12-23T16:00:00Z' });
  const { ann, bob } = world;
  const moveTo = (timeZone) => Object.assign(world, { timeZone }).restart();
  await win(ann, await ann.run('daily'));
  for (const _ of [1, 2, 3]) await giveUp(bob, await bob.run('daily'));
  await moveTo('UTC');
  for (const member of [ann, bob]) expect((await member.run('daily')).text).toContain('23 Dec');

  await moveTo('Asia/Tokyo');
  expect(await ann.run('daily')).toMatchObject({ isOver: true, text: expect.stringContaining('24 Dec') });
  world.now += 23.5 * HOUR;
  await moveTo('UTC');
  expect(await bob.run('daily')).toMatchObject({ isOver: true });
  expect((await ann.run('stats')).text).toContain('**1 solved**');
});

test('a streak that a wrong clock dated in the future grows again', async () => {
  const world = await startWorld({ at: '2027-12-23T12:00:00Z' });
  const solve = async () => win(world.ann, await world.ann.run('daily'));
  await solve();
  world.now -= 365 * DAY;
  await solve();
  world.now += DAY;
  expect((await solve()).text).toContain('3-day streak');
});
