import { expect, test } from 'vitest';
import { DIRECT, ELSEWHERE } from '../support/discord.ts';
import { gifFrames } from '../support/pixels.ts';
import { WEDNESDAY } from '../support/words.ts';
import { DAY, giveUp, MINUTE, rowsOf, startWorld, stumble, win, winningLine } from '../support/world.ts';

const solve = async (member) => win(member, await member.run('daily'));
const table = async (member, period) =>
  rowsOf(await member.run('leaderboard', { mode: 'daily', ...(period && { period }) }));

test('everyone gets the same private board, with its true par, no teleport and no hint', async () => {
  const world = await startWorld();
  const anns = await world.ann.run('daily');
  await world.restart();
  expect((await world.bob.in(ELSEWHERE).run('daily')).board).toEqual(anns.board);
  expect([anns.isPrivate, anns.labels]).toEqual([true, ['Lessons', 'Past dailies', 'Give up', 'Help']]);
  expect(anns.text).toContain(`${WEDNESDAY} · Par ${winningLine(anns).length} · Try 1 of 3`);
  world.now += DAY;
  expect((await world.ann.run('daily')).board).not.toEqual(anns.board);
});

test('a try is resumed anywhere, and three are all there is, across servers and DMs', async () => {
  const { ann } = await startWorld();
  const moved = await ann.press(await ann.run('daily'), winningLine(await ann.run('daily'))[0]);
  expect((await ann.in(ELSEWHERE).run('resume')).alt).toBe(moved.alt);
  const second = await ann.press(await giveUp(ann, moved), 'Try again');
  expect([second.id, second.turn, second.text.includes('Try 2 of 3')]).toEqual([moved.id, 0, true]);
  await giveUp(ann, second);
  await giveUp(ann, await ann.in(DIRECT).run('daily'));
  const spent = await ann.in(ELSEWHERE).run('daily');
  expect([spent.isOver, spent.text.includes('Try 3 of 3'), spent.labels.at(-2)]).toEqual([
    true,
    true,
    'Share',
  ]);
});

test('a try with no safe step is lost', async () => {
  const { ann } = await startWorld({ at: '2026-12-27T12:00:00Z' });
  let seen = await ann.run('daily');
  while (!seen.isOver) seen = await stumble(ann, seen);
  expect(seen.text).toContain('**Mown**: no safe step');
});

test('today ranks by tries and turns, and equals share a rank; longer periods count puzzles and tries', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await giveUp(ann, await ann.run('daily'));
  const { turn } = await solve(ann);
  await solve(admin);
  world.now += MINUTE;
  await solve(bob);
  expect(await table(ann)).toEqual([
    `🥇 ${admin.name} 1 · ${turn}`,
    `🥇 ${bob.name} 1 · ${turn}`,
    `🥉 ${ann.name} 2 · ${turn}`,
  ]);
  world.now += DAY;
  await solve(ann);
  expect(await table(ann)).toHaveLength(1);
  expect((await table(ann, 'week'))[0]).toBe(`🥇 ${ann.name} 2 · 3 · +0`);
});

test('a result enters each server where the daily is opened that day, once', async () => {
  const { ann, bob } = await startWorld();
  await ann.run('daily');
  await solve(ann.in(DIRECT));
  expect([(await table(bob)).length, (await table(bob.in(ELSEWHERE))).length]).toEqual([1, 0]);
  await ann.in(ELSEWHERE).run('daily');
  await ann.in(ELSEWHERE).run('daily');
  expect(await table(bob.in(ELSEWHERE), 'all')).toEqual([`🥇 ${ann.name} 1 · 1 · +0`]);
});

test("resuming in a server opens the daily there, and another server's rank is not shown", async () => {
  const { ann } = await startWorld();
  await ann.in(DIRECT).run('daily');
  expect((await win(ann, await ann.run('resume'))).text).toContain('#1 today');
  expect(await table(ann)).toHaveLength(1);
  expect((await ann.in(ELSEWHERE).run('daily')).text).not.toContain('#1 today');
});

test('streaks run over the new year, and end with a missed day', async () => {
  const world = await startWorld({ at: '2026-12-31T23:59:00Z' });
  const { ann, bob } = world;
  await solve(ann);
  world.now += MINUTE;
  expect((await solve(ann)).text).toContain('2-day streak');
  world.now += DAY;
  await solve(bob);
  world.now += DAY;
  expect((await ann.run('stats')).text).toContain('Streak 0 days (best 2)');
  expect((await ann.run('leaderboard', { mode: 'daily', period: 'all' })).text).toContain(
    'Server streak: 3 days',
  );
  world.now += DAY;
  expect((await ann.run('leaderboard', { mode: 'daily', period: 'all' })).text).not.toContain(
    'Server streak',
  );
});

test('Share posts the result and nothing of the board', async () => {
  const { ann, bob } = await startWorld();
  await giveUp(ann, await ann.run('daily'));
  const won = await solve(ann);
  const shared = await ann.press(won, 'Share');
  expect([shared.isPrivate, shared.files, shared.text]).toEqual([
    false,
    [],
    `**Last Tuft daily** · ${WEDNESDAY} · Par ${won.turn}\n🟥🟩⬜ ${ann.name} · ${won.turn} turns`,
  ]);
  expect((await bob.press(shared, 'Play the daily')).isPrivate).toBe(true);
});

test("nothing gives the board away until TIME_ZONE's midnight, which also closes open tries", async () => {
  const world = await startWorld({ timeZone: 'Asia/Tokyo', at: '2026-12-23T14:59:59Z' });
  const { ann, bob } = world;
  const open = await bob.run('daily');
  const lost = await giveUp(ann, await ann.run('daily'));
  expect(lost.labels).toEqual(['Leaderboard', 'Past dailies', 'Challenge', 'Try again', 'Home']);
  for (const id of [
    `review:${lost.game}`,
    `replay:${lost.game}`,
    `copy:${lost.game}`,
    'copy-daily:2026-12-23',
    'copy-daily:2026-12-24',
  ]) {
    expect((await ann.forge(lost, id)).text).toContain('give the board away');
  }
  expect((await bob.forge(open, `do:${open.game}:0:hint`)).text).toContain('give the board away');

  world.now += 1000;
  const closed = await stumble(bob, open);
  expect([closed.turn, closed.text.includes('The day is over'), closed.labels.includes('Review')]).toEqual([
    0,
    true,
    true,
  ]);
  const best = await ann.forge(lost, 'solution:2026-12-23');
  expect(gifFrames(best.files[0].bytes)).toHaveLength(winningLine(open).length + 1);
  await ann.run('daily');
  expect((await ann.pressAll(lost, 'Past dailies', 'Show the best', 'Review my try')).board).toEqual(
    open.board,
  );
  const copy = await ann.press(best, 'Try this board');
  expect([copy.board, copy.text.includes('Unranked')]).toEqual([open.board, true]);
});
