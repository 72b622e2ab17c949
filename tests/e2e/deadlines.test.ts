// No setting, outage or refusal of the bot's costs a member a result.

import { expect, test, vi } from 'vitest';
import { DUEL_MS } from '../../src/features/duel/limits.ts';
import { openMoves } from '../../src/features/duel/rules.ts';
import { VOTE_MS } from '../../src/features/play/limits.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { random } from '../support/boards.ts';
import { emptyDatabase } from '../support/databases.ts';
import { GAMES, GENERAL, look } from '../support/discord.ts';
import { botMove, roundIn, underWay } from '../support/duel.ts';
import { DAY, HOUR, MINUTE, rowsOf, startWorld, win, winningLine } from '../support/world.ts';

const step = (member, seen, side) => member.press(seen, openMoves(roundIn(seen), side)[0]);

async function downFor(world, time) {
  await world.stop();
  world.now += time;
  await world.addBot();
}

/** All but the last move of a win. */
async function almostWon(member, dealt) {
  const line = winningLine(dealt, 'daily');
  const seen = await member.pressAll(dealt, ...line.slice(0, -1));
  return () => member.press(seen, line.at(-1));
}

test('a duel and a challenge are played to their ends in a channel that is fenced off meanwhile', async () => {
  const { ann, bob, admin } = await startWorld();
  const [duel, post] = [await underWay(ann, bob), await ann.run('challenge', { boards: 2 })];
  const finish = await almostWon(ann, await ann.press(post, 'Play'));
  await admin.manage('channels', { add: GAMES.id });
  expect((await step(bob, await step(ann, duel, 0), 1)).turn).toBe(duel.turn + 1);
  expect((await bob.in(GAMES).run('resume')).text).toContain(`Your duel is in <#${GENERAL.id}>`);
  expect((await bob.run('resume')).alt).toContain('Sedge');
  expect((await ann.press(await finish(), 'Next board')).text).toContain('Board 2 of 2');
  await bob.pressAll(duel, 'Resign', 'Yes');
  expect((await bob.forge(duel, `duel:${duel.game}:rematch`)).text).toContain(`played in <#${GAMES.id}>`);
});

test("the gardens' Undo and Restart keep to the fence", async () => {
  const { ann, admin } = await startWorld();
  const moved = await ann.pressAll(await ann.run('gardens'), 'Play', 's');
  await admin.manage('channels', { add: GAMES.id });
  for (const label of ['Undo', 'Restart'])
    expect((await ann.press(moved, label)).text).toContain(`<#${GAMES.id}>`);
});

test.for([
  ['every write fails', () => true],
  ["only the player's write fails", (entries) => entries.some(({ key }) => key.startsWith('duel:'))],
])('a duellist who is told to try again, because %s, has a whole step for it', async ([, fails]) => {
  const world = await startWorld();
  const { ann, bob } = world;
  const waiting = await step(ann, await underWay(ann, bob), 0);
  await world.pass(DUEL_MS.step - 5000);
  const { setMany } = SqliteAdapter.prototype;
  const disk = vi.spyOn(SqliteAdapter.prototype, 'setMany').mockImplementation(async function (entries) {
    if (fails(entries)) throw new Error('disk I/O error');
    return setMany.call(this, entries);
  });
  expect((await step(bob, waiting, 1)).text).toContain('try again');
  await world.pass(10_000);
  disk.mockRestore();
  await world.pass(DUEL_MS.step - 11_000);
  expect((await step(bob, waiting, 1)).turn).toBe(waiting.turn + 1);
});

test('after an outage that nobody could be expected to sit out, a missing step calls the duel off', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const waiting = await step(ann, await underWay(ann, bob), 0);
  await downFor(world, HOUR);
  expect(look(waiting.message).text).toContain('Time is up <t:');
  await world.pass(DUEL_MS.step);
  expect(look(waiting.message).text).toContain('I was away too long');
  expect(rowsOf(await ann.run('leaderboard', { mode: 'duel' }))).toEqual([]);
});

test('so does one that began between two rounds', async () => {
  const world = await startWorld();
  const pair = [world.ann, world.bob];
  let board = await underWay(...pair);
  const dice = random(1);
  while (!board.button('Next round')) {
    const round = roundIn(board);
    for (const [side, player] of pair.entries())
      board = await player.press(board, botMove(round, side, 'easy', dice));
  }
  await downFor(world, HOUR);
  await step(world.ann, await world.afresh(board), 0);
  await world.pass(2 * DUEL_MS.step);
  expect(look(board.message).text).toContain('I was away too long');
});

test.for(['sqlite', 'redis'])(
  'on %s, a challenge gets back the time that the bot was down',
  async (kind, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, kind) });
    const { ann, bob } = world;
    const post = await ann.run('challenge', { boards: 1 });
    const dealt = await ann.press(post, 'Play');
    const finish = await almostWon(ann, dealt);
    await world.pass(2 * MINUTE);
    await downFor(world, HOUR);
    expect(look(post.message).text).toContain(`ends <t:${(world.now + 8 * MINUTE) / 1000}:R>`);
    expect((await bob.forge(post, `challenge-board:${post.exchange.id}:1:line`)).text).toContain(
      'give the board away',
    );
    await world.pass(8 * MINUTE - 1);
    expect((await finish()).text).toContain('Tuft stands');
    expect((await ann.press(post, 'Play')).text).toContain('Your rank');
    await world.pass(1);
    await world.pass(5000);
    expect(look(post.message).text).toMatch(/is over.*member1/s);
    expect(Object.keys(await world.stored()).filter((key) => /^(embargo|running):/.test(key))).toEqual([]);
  },
);

test('a vote that was open when the bot went down stays open after it', async () => {
  const world = await startWorld();
  const dealt = await world.ann.run('play', { mode: 'quarry', players: 'vote' });
  await world.ann.press(dealt, winningLine(dealt)[0]);
  await downFor(world, MINUTE);
  expect(look(dealt.message).turn).toBe(0);
  await world.pass(VOTE_MS);
  expect(look(dealt.message).turn).toBe(1);
});

test('a day of downtime breaks no streak, and a day without it does', async () => {
  const world = await startWorld({ at: '2026-12-23T23:00:00Z' });
  const solve = async () => (await win(world.ann, await world.ann.run('daily'))).text;
  await solve();
  await downFor(world, DAY + HOUR + MINUTE);
  await world.pass(HOUR);
  expect((await world.ann.run('stats')).text).toContain('Streak 1 day');
  expect(await solve()).toContain('2-day streak');
  expect((await world.ann.run('leaderboard', { mode: 'daily' })).text).toContain('Server streak: 2 days');
  await world.pass(2 * DAY);
  expect(await solve()).not.toContain('streak');
});

test("a try that an outage carries past midnight can be finished, and its day's secrets and podium wait", async () => {
  const world = await startWorld({ at: '2026-12-27T23:58:00Z' });
  const { ann, bob, admin } = world;
  await admin.manage('posts', { channel: GENERAL.id, what: 'podiums' });
  const finish = await almostWon(ann, await ann.run('daily'));
  const late = await almostWon(bob, await bob.run('daily'));
  await downFor(world, 20 * MINUTE);
  expect((await ann.forge(await ann.run('help'), 'solution:2026-12-27')).text).toContain(
    'give the board away',
  );
  expect((await finish()).text).toContain('Tuft stands');
  await world.pass(5 * MINUTE);
  expect((await late()).text).toContain('The day is over');
  expect(world.posts().map(rowsOf)).toEqual([['🥇 member1 1 · 1 · +0']]);
});
