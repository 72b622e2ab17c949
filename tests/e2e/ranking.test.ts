import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { DIRECT, ELSEWHERE, GAMES, room } from '../support/discord.ts';
import { DAY, EASY, giveUp, HOUR, rowsOf, startWorld, win, winningLine } from '../support/world.ts';

const quarry = (member) => member.run('play', { mode: 'quarry' });
const table = async (member, period = 'week', mode = 'quarry') =>
  rowsOf(await member.run('leaderboard', { mode, period }));

test('an empty leaderboard invites a game, and a DM has none', async () => {
  const { ann } = await startWorld();
  const empty = await ann.run('leaderboard');
  expect(empty.text).toContain('Nobody is on it yet');
  expect((await ann.press(empty, 'Play')).text).toContain('Ranked');
  expect((await ann.in(DIRECT).run('leaderboard')).text).toContain('belong to servers');
});

test('members rank by rating, and the end of a game tells of a best or a rise', async () => {
  const { ann, bob } = await startWorld();
  await giveUp(ann, await quarry(ann));
  expect((await win(ann, await quarry(ann))).text).toContain('First win');
  await win(bob, await quarry(bob));
  expect(await table(ann)).toEqual([`🥇 ${bob.name} 207 · 1/1`, `🥈 ${ann.name} 95 · 1/2`]);
  expect((await win(ann, await quarry(ann))).text).toContain('2 wins in a row · Up from #2 to #1 all time');
  expect((await bob.run('stats', { member: ann.id })).text).toContain(
    '**Quarry**: **2 wins** in 3 games · best streak 2 · rating 208\n-# Streak 2 · #1 here this week · #1 here all time',
  );
});

test('a game counts for all time from its deal, in its own server and mode, and unranked ones never do', async () => {
  const { ann, bob } = await startWorld();
  await quarry(ann);
  await win(bob.in(GAMES), await bob.in(GAMES).run('play', { board: EASY }));
  await win(bob, await bob.in(GAMES).run('play', { mode: 'quarry', players: 'everyone' }));
  await win(bob, await quarry(bob.in(DIRECT)));
  expect([await table(ann, 'all'), await table(ann)]).toEqual([[`#1 ${ann.name} 0 · 0/1`], []]);
  expect([await table(ann, 'all', 'classic'), await table(ann.in(ELSEWHERE), 'all')]).toEqual([[], []]);
});

test('a result goes to the week in which it is made, over a year boundary too', async () => {
  const world = await startWorld({ at: '2026-12-31T23:30:00Z' });
  const { ann } = world;
  await win(ann, await quarry(ann));
  world.now = Date.parse('2027-01-03T23:30:00Z');
  const dealt = await quarry(ann);
  expect(await table(ann)).toEqual([`🥇 ${ann.name} 207 · 1/1`]);
  world.now += HOUR;
  await win(ann, dealt);
  expect([await table(ann), await table(ann, 'all')]).toEqual([
    [`🥇 ${ann.name} 207 · 1/1`],
    [`🥇 ${ann.name} 342 · 2/2`],
  ]);
});

test('a game left to expire is a loss that ends the streak', async () => {
  const world = await startWorld();
  const { ann } = world;
  await win(ann, await quarry(ann));
  await quarry(ann);
  world.now += 7 * DAY;
  await win(ann, await quarry(ann));
  expect(await table(ann, 'all')).toEqual([`🥇 ${ann.name} 208 · 2/3`]);
  expect((await ann.run('stats')).text).toMatch(/best streak 1 .*\n-# Streak 1 /);
});

test('five presses of the last move record one result', async () => {
  const { ann } = await startWorld();
  const dealt = await quarry(ann);
  const line = winningLine(dealt);
  const last = await ann.pressAll(dealt, ...line.slice(0, -1));
  await Promise.all(Array.from({ length: 5 }, () => ann.press(last, line.at(-1))));
  expect(await table(ann)).toEqual([`🥇 ${ann.name} 207 · 1/1`]);
});

test('twenty games that end at once on a slow store all count, in pages that always show the reader', async () => {
  const { member, ann } = await startWorld();
  await giveUp(ann, await quarry(ann));
  const finishers = [];
  for (let number = 10; number < 30; number++) {
    const player = member(number, room(number));
    const dealt = await quarry(player);
    const line = winningLine(dealt);
    const last = await player.pressAll(dealt, ...line.slice(0, -1));
    finishers.push(() => player.press(last, line.at(-1)));
  }
  for (const method of ['getMany', 'setMany']) {
    const real = SqliteAdapter.prototype[method];
    vi.spyOn(SqliteAdapter.prototype, method).mockImplementation(async function (...given) {
      await setTimeout(3);
      return real.apply(this, given);
    });
  }
  await Promise.all(finishers.map((finish) => finish()));

  const first = await ann.run('leaderboard', { mode: 'quarry' });
  const second = await ann.press(first, 'Next');
  const third = await ann.press(second, 'Next');
  const winners = [...rowsOf(first), ...rowsOf(second)];
  expect(new Set(winners).size).toBe(20);
  expect(winners.every((row) => /^🥇 .* 207 · 1\/1/.test(row))).toBe(true);
  expect([third.id, third.button('Next').disabled, rowsOf(third)[0]]).toEqual([
    first.id,
    true,
    `#21 ${ann.name} 0 · 0/1`,
  ]);
  expect(first.text).toContain(`Your rank, ${ann.mention}: **#21**`);

  const theirs = await member(10).choose(first, 'All time');
  expect([theirs.isPrivate, theirs.text.includes('**#1**')]).toEqual([true, true]);
}, 60_000);
