// The podium, the role and the final table always agree.

import { expect, test } from 'vitest';
import { tableFor } from '../../src/core/tables/table.ts';
import { GAMES, GENERAL, THREAD } from '../support/discord.ts';
import { seedRows, winsRow } from '../support/seed.ts';
import { DAY, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const quarry = (member) => member.run('play', { mode: 'quarry', private: true });
const winQuarry = async (member) => win(member, await quarry(member));
const table = async (member, period, mode = 'quarry') =>
  rowsOf(await member.run('leaderboard', { mode, period }));

async function onSunday() {
  const world = await startWorld({ at: '2026-12-27T12:00:00Z' });
  const [role] = world.standIn.stage.roles;
  await world.admin.manage('champion', { role: role.id });
  await world.admin.manage('posts', { channel: GENERAL.id, what: 'podiums' });
  return Object.assign(world, { role });
}

test.for([
  [13, 13],
  [300, 'more'],
])('%i who tie for first all get the role, and a line or a count', async ([tied, lines]) => {
  const world = await onSunday();
  const members = Array.from({ length: tied + 1 }, (_, number) => world.member(10 + number));
  for (const member of members) world.standIn.stage.members.set(member.id, member);
  await seedRows(
    world,
    tableFor('quarry', 'week', '2026-12-27'),
    members.map((member, at) => [member, winsRow(at < tied ? 2 : 1, 2)]),
  );
  await world.pass(DAY);
  const [post] = world.posts();
  expect(world.role.holders.toSorted()).toEqual(members.slice(0, tied).map(({ id }) => id));
  const more = /and (\d+) more/.exec(post.text)?.[1];
  expect([more ? 'more' : rowsOf(post).length, rowsOf(post).length + Number(more ?? 0)]).toEqual([
    lines,
    tied,
  ]);
});

test("a game that is open at the week's end is no loss in it, and counts in the next", async () => {
  const world = await onSunday();
  const { ann, bob, role } = world;
  for (const member of [ann, ann, bob]) await winQuarry(member);
  const open = await quarry(ann);
  await world.pass(DAY);
  await win(ann, open);
  const final = ['🥇 member1 342 · 2/2', '🥈 member2 207 · 1/1'];
  expect([rowsOf(world.posts()[0]), await table(ann, 'last-week'), role.holders]).toEqual([
    final,
    final,
    [ann.id],
  ]);
  expect(await table(ann, 'week')).toEqual(['🥇 member1 207 · 1/1']);
});

test("a run's points after its week has ended change no final table, and its board says so", async () => {
  const world = await onSunday();
  const { ann } = world;
  const second = await win(ann, await ann.run('play', { mode: 'campaign' }), 'campaign');
  await world.pass(DAY);
  expect((await win(ann, second, 'campaign')).text).toContain("Not on this week's table");
  expect([rowsOf(world.posts()[0]), await table(ann, 'last-week', 'campaign')]).toEqual(
    Array(2).fill(['🥇 member1 85 · 2']),
  );
  expect(await table(ann, 'all', 'campaign')).toEqual(['🥇 member1 225 · 3']);
});

test('a game that a reset voids is no loss in the season', async () => {
  const { ann, admin } = await startWorld();
  await admin.manage('season', { name: 'Frost' });
  await winQuarry(ann);
  const open = await quarry(ann);
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'quarry' }), 'Reset');
  await win(ann, open);
  expect(await table(ann, 'season')).toEqual(['🥇 member1 207 · 1/1']);
});

test.for(['plays', 'waits a day'])(
  'a winner who is away is listed in the settings, and gets the role on coming back: %s',
  async (how) => {
    const world = await onSunday();
    const { ann, admin, role, standIn } = world;
    await winQuarry(ann);
    standIn.stage.members.delete(ann.id);
    await world.pass(DAY);
    expect([role.holders, (await admin.manage('settings')).text]).toEqual([
      [],
      expect.stringContaining(`on coming back: ${ann.mention}`),
    ]);
    standIn.stage.members.set(ann.id, ann);
    await (how === 'plays' ? quarry(ann) : world.pass(DAY));
    await world.housekeep();
    expect([role.holders, (await admin.manage('settings')).text]).toEqual([
      [ann.id],
      expect.stringContaining(`Held by ${ann.mention}`),
    ]);
  },
);

test('the role follows the latest finished week through downtime, a late set-up and the removal of results', async () => {
  const world = await onSunday();
  const { ann, bob, admin, role } = world;
  for (const member of [ann, ann, bob]) await winQuarry(member);
  await world.stop();
  world.now += 10 * DAY;
  await world.addBot();
  await world.pass(5 * MINUTE);
  expect(role.holders).toEqual([ann.id]);

  await admin.pressAll(await admin.manage('settings'), 'Take the role back', 'Yes');
  await world.housekeep();
  expect(role.holders).toEqual([]);
  await admin.manage('champion', { role: role.id });
  await admin.press(await admin.manage('remove-results', { member: ann.id }), 'Remove');
  await world.housekeep();
  expect(role.holders).toEqual([bob.id]);
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'quarry' }), 'Reset');
  await world.housekeep();
  expect(role.holders).toEqual([]);
});

test.for([
  [GENERAL, ['Yesterday']],
  [THREAD, ['Play the daily', 'Yesterday']],
])('with games fenced into one channel, an announcement in %j offers %j', async ([channel, labels]) => {
  const world = await startWorld();
  const admin = world.admin.in(channel);
  await admin.manage('channels', { add: GAMES.id });
  await admin.manage('posts', { channel: channel.id });
  await world.housekeep();
  const [post] = world.posts();
  expect([post.labels, post.text.includes(`<#${GAMES.id}>`)]).toEqual([labels, channel === GENERAL]);
});
