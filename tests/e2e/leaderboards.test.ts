import { expect, test } from 'vitest';
import { SERVER } from '../../src/core/people/records.ts';
import { allTime } from '../../src/core/tables/table.ts';
import { tamper } from '../support/databases.ts';
import { seedRows, winsRow } from '../support/seed.ts';
import { DAY, EASY, giveUp, rowsOf, startWorld, win } from '../support/world.ts';

test('five wins in five outrank six in sixteen, and by:wins keeps the order of wins', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await seedRows(world, allTime('classic'), [
    [ann, winsRow(6, 16)],
    [bob, winsRow(5, 5)],
  ]);
  const rated = await ann.run('leaderboard', { period: 'all' });
  expect(rowsOf(rated)).toEqual(['🥇 member2 566 · 5/5', '🥈 member1 185 · 6/16']);
  const tallied = ['🥇 member1 6/16 · 1', '🥈 member2 5/5 · 1'];
  expect(rowsOf(await ann.press(rated, 'By wins'))).toEqual(tallied);
  expect(rowsOf(await ann.run('leaderboard', { period: 'all', by: 'wins' }))).toEqual(tallied);
});

test('a large server from before ratings is tallied until a job has rated every seat', async () => {
  const world = await startWorld();
  await world.ann.run('play', { board: EASY });
  const crowd = Array.from({ length: 230 }, (_, n) => [
    world.member(100 + n),
    n === 229 ? winsRow(5, 5) : winsRow(6, 16),
  ]);
  await seedRows(world, allTime('classic'), crowd);
  await world.stop();
  tamper(world.database, "DELETE FROM records WHERE key LIKE '%index:rating:%'");
  tamper(
    world.database,
    `UPDATE records SET value = replace(value, '"v":${SERVER.version}', '"v":2') WHERE key LIKE '%server:%'`,
  );
  await world.addBot();

  const early = await world.ann.run('leaderboard', { period: 'all' });
  expect(early.text).toMatch(/Page 1 of 23.*while ratings are being worked out/);
  await world.housekeep();
  const late = await world.ann.run('leaderboard', { period: 'all' });
  expect(rowsOf(late)[0]).toBe('🥇 member329 566 · 5/5');
  expect(late.text).toContain('Page 1 of 23');
});

test('mode and period change on the message, and last week and yesterday can be opened', async () => {
  const world = await startWorld({ at: '2026-12-27T12:00:00Z' });
  const { ann } = world;
  await win(ann, await ann.run('play', { mode: 'quarry' }));
  const { turn } = await win(ann, await ann.run('daily'));
  await world.pass(DAY);
  const board = await ann.run('leaderboard');
  const quarry = await ann.choose(await ann.choose(board, 'Last week'), 'Quarry');
  expect(quarry).toMatchObject({ id: board.id, text: expect.stringContaining('Quarry · Last week') });
  expect(rowsOf(quarry)).toEqual(['🥇 member1 207 · 1/1']);
  expect(rowsOf(await ann.choose(await ann.choose(quarry, 'Daily'), 'Yesterday'))).toEqual([
    `🥇 member1 1 · ${turn}`,
  ]);
  expect((await ann.run('leaderboard', { period: 'season' })).text).toContain('no such season');
  expect(rowsOf(await ann.forge(board, 'standings:quarry:all:1:::'))).toHaveLength(1);
});

test("a campaign's week counts the best of the first five runs, and all time counts any", async () => {
  const { ann } = await startWorld();
  for (let run = 0; run < 5; run++) await giveUp(ann, await ann.run('play', { mode: 'campaign' }));
  const sixth = await ann.run('play', { mode: 'campaign' });
  expect(sixth.text).toContain("Not on this week's table");
  await win(ann, sixth, 'campaign');
  const table = async (period) => rowsOf(await ann.run('leaderboard', { mode: 'campaign', period }));
  expect([await table('week'), await table('all')]).toEqual([['#1 member1 0 · 1'], ['🥇 member1 85 · 2']]);
});

test('a name stays text, follows a change, and is erased with its member', async () => {
  const world = await startWorld();
  const ann = world.ann.as({ name: '<@1>_*\u202e\n# `' });
  await giveUp(ann, await ann.run('play'));
  expect((await world.bob.run('leaderboard')).text).toContain('#1 \\<\\@1\\>\\_\\* \\# \\` **0**');
  const renamed = ann.as({ name: 'Wandering Mowmow of the Western Marsh' });
  expect(rowsOf(await renamed.run('leaderboard'))).toEqual([
    '#1 Wandering Mowmow of the Western Marsh 0 · 0/1',
  ]);
  await renamed.press(await renamed.run('forget-me'), 'Erase');
  expect(JSON.stringify(await world.stored())).not.toContain('Wandering');
});
