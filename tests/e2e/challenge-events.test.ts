import { expect, test } from 'vitest';
import { look } from '../support/discord.ts';
import { HOUR, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

test('a named challenge opens at its start, breaks a tie by time, and ends with a podium that counts', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await admin.manage('season', { name: 'Frost' });
  expect((await ann.run('challenge', { start: '8' })).text).toContain('morning or evening');
  const post = await ann.run('challenge', { boards: 1, name: '@everyone *Cup*', start: '1pm' });
  expect(post.text).toContain(
    `\\@everyone \\*Cup\\* · Challenge · 1 board\nIt opens <t:${(world.now + HOUR) / 1000}:F>`,
  );
  expect((await bob.press(post, 'Play')).text).toContain('Press Play again then');
  expect((await bob.run('challenge')).text).toContain('has a challenge booked');
  await world.pass(HOUR);
  expect(look(post.message).text).toMatch(/^(?!.*It opens).*Time taken breaks a tie/s);

  for (const [player, seconds] of [
    [ann, 61.5],
    [bob, 20],
    [admin, 20],
  ]) {
    const board = await player.press(post, 'Play');
    await world.pass(1000 * seconds);
    await win(player, board, 'daily');
  }
  await world.pass(10 * MINUTE);
  const [podium, ...others] = world.posts();
  expect([rowsOf(podium).map((row) => row.replace(/1\/1 · \d+ · /, '')), others]).toEqual([
    ['🥇 member2 0:20.0', '🥇 member3 0:20.0', '🥉 member1 1:01.5'],
    [],
  ]);
  for (const period of ['all', 'season'])
    expect(rowsOf(await ann.run('leaderboard', { mode: 'challenge', period }))).toEqual([
      '🥇 member2 3 · 1–0–0 · 1',
      '🥇 member3 3 · 1–0–0 · 1',
      '🥉 member1 1 · 0–0–1 · 1',
    ]);
  expect((await bob.run('stats')).text).toContain('**Challenges**: **Points: 3**');
});

test('with fewer than three players it earns no points, and an outage adds no time', async () => {
  const world = await startWorld();
  const { ann } = world;
  const board = await ann.press(await ann.run('challenge', { boards: 1 }), 'Play');
  await world.housekeep();
  await world.stop();
  world.now += 5 * MINUTE;
  await world.addBot();
  await win(ann, board, 'daily');
  await world.pass(HOUR);
  expect(rowsOf(world.posts()[0])[0]).toMatch(/0:00\.0$/);
  expect(rowsOf(await ann.run('leaderboard', { mode: 'challenge' }))).toEqual(['#1 member1 0 · 0–0–0 · 1']);
});
