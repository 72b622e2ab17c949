import { expect, test } from 'vitest';
import { DIRECT, ELSEWHERE, GAMES, GENERAL, THREAD } from '../support/discord.ts';
import { DAY, EASY, giveUp, rowsOf, startWorld, stumble, win } from '../support/world.ts';

const table = async (member, mode = 'classic') =>
  rowsOf(await member.run('leaderboard', { mode, period: 'all' }));
const mentioning = async (world, id) =>
  Object.entries(await world.stored())
    .filter((entry) => entry.join().includes(id))
    .map(([key]) => key);

test('only Manage Server may use the commands, or confirm them', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  await ann.run('play');
  expect(world.standIn.commands()[1].default_member_permissions).toBe('32');
  for (const name of ['channels', 'end-game', 'remove-results', 'reset-leaderboard', 'erase-server']) {
    expect((await ann.manage(name)).text).toContain('Manage Server');
  }
  const asked = await admin.manage('erase-server');
  expect((await world.member(3).press(asked, 'Erase everything')).text).toContain('Manage Server');
  expect((await admin.press(asked, 'Cancel')).text).toContain('Not a blade was touched');
  expect(await table(ann)).toHaveLength(1);
});

test('games can be confined to channels and their threads, and freed again', async () => {
  const { ann, bob, admin } = await startWorld();
  const outside = await ann.run('play', { board: EASY });
  const listed = await admin.manage('channels', { add: GAMES.id });
  for (const told of [await bob.run('play'), await bob.run('daily'), await ann.press(outside, 'e')]) {
    expect([told.isPrivate, told.text.includes(`<#${GAMES.id}>`)]).toEqual([true, true]);
  }
  expect([(await ann.in(GAMES).run('resume')).turn, (await bob.in(THREAD).run('play')).turn]).toEqual([0, 0]);
  expect((await admin.manage('channels', { add: GENERAL.id, remove: GAMES.id })).text).not.toContain(
    GAMES.id,
  );
  await admin.press(listed, 'Allow every channel');
  expect((await ann.in(GAMES).run('resume')).turn).toBe(0);
});

test("an admin ends the channel's game or a member's, and none in another server", async () => {
  const { ann, bob, admin } = await startWorld();
  expect((await admin.manage('end-game')).text).toContain('No game holds this channel');
  const [anns, bobs, away] = [
    await ann.run('play'),
    await bob.in(GAMES).run('play', { board: EASY }),
    await bob.in(ELSEWHERE).run('play'),
  ];
  const asked = await admin.manage('end-game');
  await admin.forge(asked, `admin-end:${away.game}`);
  await admin.press(asked, 'End ranked Classic');
  await admin.press(await admin.manage('end-game', { member: bob.id }), 'End unranked Classic');
  expect((await stumble(ann, anns)).text).toContain('Ended by an admin');
  expect((await stumble(bob, bobs)).text).toContain('Ended by an admin');
  expect((await stumble(bob, away)).turn).toBe(1);
});

test("an admin removes one member's results, or resets one mode", async () => {
  const { ann, bob, admin } = await startWorld();
  for (const member of [ann, bob, ann.in(ELSEWHERE)]) await giveUp(member, await member.run('play'));
  await win(bob, await bob.run('daily'));
  await admin.press(await admin.manage('remove-results', { member: ann.id }), 'Remove them');
  expect([(await table(ann)).length, (await table(ann.in(ELSEWHERE))).length]).toEqual([1, 1]);

  const inPlay = await ann.run('play', { mode: 'quarry' });
  for (const mode of ['classic', 'quarry'])
    await admin.press(await admin.manage('reset-leaderboard', { mode }), 'Reset it');
  expect([await table(ann), await table(ann, 'quarry'), (await table(ann, 'daily')).length]).toEqual([
    [],
    [],
    1,
  ]);
  expect((await win(ann, inPlay)).text).toContain('Unranked: an admin cleared its table');
  await win(ann, await ann.run('play', { mode: 'quarry' }));
  expect(await table(ann, 'quarry')).toEqual([`🥇 ${ann.name} 207 · 1/1`]);
  expect(
    (await admin.press(await admin.manage('remove-results', { member: admin.id }), 'Remove them')).text,
  ).toContain('has no results');
});

test('a removed score does not come back as the run goes on', async () => {
  const { ann, admin } = await startWorld();
  const second = await win(ann, await ann.run('play', { mode: 'campaign' }), 'campaign');
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'campaign' }), 'Reset it');
  expect((await win(ann, second, 'campaign')).text).toContain('Unranked: an admin');
  expect(await table(ann, 'campaign')).toEqual([]);
  expect((await ann.run('play', { mode: 'campaign' })).text).toContain('Its table was cleared');
});

test("a reset of the daily starts the server's streak again", async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  async function solveTomorrow() {
    await world.pass(DAY);
    await win(ann, await ann.run('daily'));
    return (await ann.run('leaderboard', { mode: 'daily' })).text;
  }
  await solveTomorrow();
  expect(await solveTomorrow()).toContain('Server streak: 2 days');
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'daily' }), 'Reset it');
  expect(await solveTomorrow()).toContain('Server streak: 1 day');
});

test("forget-me leaves nothing of a member but today's count of tries", async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  for (const channel of [GENERAL, ELSEWHERE, DIRECT]) {
    await win(ann, await ann.in(channel).run('play', { mode: 'quarry' }));
    await ann.in(channel).run('play');
    await giveUp(ann, await ann.in(channel).run('daily'));
  }
  await ann.press(await ann.run('theme'), 'Pegs');
  const shared = await ann.press(await bob.in(GAMES).run('play', { board: EASY, players: 'everyone' }), 'e');

  await ann.press(await ann.run('forget-me'), 'Erase everything');
  expect(await mentioning(world, ann.id)).toEqual([`tries:2026-12-23:${ann.id}`]);
  expect(JSON.parse((await world.stored())[`tries:2026-12-23:${ann.id}`]).until).toBe(
    Date.parse('2026-12-24'),
  );
  expect((await ann.run('daily')).text).toContain("used today's 3 tries");
  expect([(await bob.press(shared, 'e')).turn, await table(bob, 'quarry')]).toEqual([2, []]);
});

test('erasing a server leaves nothing of it, and spares the others', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await win(ann, await ann.run('daily'));
  await bob.run('daily');
  await ann.run('play');
  await ann.in(ELSEWHERE).run('play');
  await admin.in(GAMES).run('play');
  await admin.manage('channels', { add: GENERAL.id });
  await admin.press(await admin.manage('erase-server'), 'Erase everything');
  await world.housekeep();
  expect(await mentioning(world, admin.id)).toEqual([]);
  expect(await mentioning(world, GENERAL.server)).toEqual([]);
  expect((await world.stored())[`channel:${GENERAL.id}`]).toBeUndefined();
  expect(await table(ann.in(ELSEWHERE))).toHaveLength(1);
});
