import { expect, test } from 'vitest';
import { allLevels } from '../../src/features/gardens/book.ts';
import { DIRECT, ELSEWHERE, GENERAL } from '../support/discord.ts';
import { say } from '../support/words.ts';
import { EASY, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const solveLevel = (member, seen) => win(member, seen, 'gardens');

test('a first game and Help offer the lessons in one press, and a second game does not', async () => {
  const { ann } = await startWorld();
  const first = await ann.run('play', { board: EASY });
  expect(first.alt).toContain('New here?');
  for (const offer of [first, await ann.press(first, 'Help')]) {
    expect(await ann.press(offer, 'Lessons')).toMatchObject({
      isPrivate: true,
      alt: expect.stringContaining('You are the grass'),
    });
  }
  expect((await ann.run('play', { board: EASY })).labels).not.toContain('Lessons');
});

test('a lesson says when it can no longer be won', async () => {
  const { ann } = await startWorld();
  const lesson = await ann.pressAll(await ann.run('gardens'), '3');
  expect((await ann.pressAll(lesson, 'sw', 'sw')).alt).toContain('There is no win from here');
});

test('all 45 levels are won at par from their alt text, and six wins open each garden', {
  timeout: 120_000,
}, async () => {
  const world = await startWorld();
  const { ann } = world;
  const map = await ann.run('gardens');
  expect(map.text).toContain('0 of 135 flowers');
  expect((await ann.forge(map, 'level:bog-1')).text).toContain('Win 6 in Front Lawn');
  let seen = await ann.press(map, 'Play: Two Into One');
  const opened = [];
  for (const { id, par } of allLevels()) {
    expect(seen.text).toContain(say(`level.${id}`));
    const won = await solveLevel(ann, seen);
    expect(won).toMatchObject({
      id: map.id,
      turn: par,
      alt: expect.stringContaining(id === 'lessons-5' ? 'Ready for Classic' : 'Three flowers'),
    });
    if (won.alt.includes('is open!')) opened.push(id);
    world.now += MINUTE;
    seen = await ann.press(won, 'Next level');
  }
  expect(opened).toEqual(['lawn-6', 'bog-6', 'meadow-6']);
  expect(seen.text).toMatch(/135 of 135 flowers.*Every flower is yours/s);
});

test('undo and restart are free, and the best win counts in every server', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await ann.pressAll(await ann.run('gardens'), '1');
  expect(dealt.button('Teleport')).toBeUndefined();
  const moved = await ann.press(dealt, 's');
  expect((await ann.pressAll(moved, 'Map', '1')).turn).toBe(1);
  expect((await ann.press(moved, 'Undo')).alt).toBe(dealt.alt);
  expect((await bob.forge(dealt, `rewind:${dealt.game}:0:start`)).text).toContain('no longer here');

  const slow = await solveLevel(ann, await ann.pressAll(dealt, 'se', 'se'));
  expect(slow.alt).toContain('Win in 2 for all three');
  await ann.in(ELSEWHERE).run('gardens');
  await solveLevel(ann, await ann.press(slow, 'Restart'));
  await solveLevel(ann, await ann.pressAll(await ann.run('gardens'), '1', 'se', 'se'));
  for (const channel of [GENERAL, ELSEWHERE]) {
    expect(rowsOf(await bob.in(channel).run('leaderboard', { mode: 'gardens' }))).toEqual([
      `🥇 ${ann.name} 3 · 1`,
    ]);
  }
  expect((await ann.in(DIRECT).run('stats')).text).toContain(
    '**Gardens**: **3 flowers** · 1 level\n-# All servers and DMs together',
  );
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect((await ann.run('gardens')).text).toContain('0 of 135');
});

test("a member sets a puzzle with the new pieces under the gardens' rules, and it survives a restart", async () => {
  const world = await startWorld();
  await world.ann.run('daily');
  const dealt = await world.ann.run('play', { mode: 'gardens', board: 'mu5g/8/8/8/8/8/o7/5@o1' });
  expect(dealt).toMatchObject({ isPrivate: false, labels: ['Play on', 'Give up', 'Help'] });
  await world.restart();
  expect((await world.ann.press(dealt, 'e')).alt).toMatch(
    /Tuft: A7.*Mud: B1. Molehills: A7 G8. Gnomes: H1.*Down one molehill/,
  );
});

test("a hundred levels opened do not push out the day's daily", { timeout: 60_000 }, async () => {
  const world = await startWorld();
  const { ann } = world;
  const daily = await ann.run('daily');
  const map = await ann.run('gardens');
  for (let opened = 0; opened < 101; opened++) {
    world.now += MINUTE;
    await ann.forge(map, `level:lessons-${1 + (opened % 2)}`);
  }
  expect((await ann.run('daily')).game).toBe(daily.game);
});
