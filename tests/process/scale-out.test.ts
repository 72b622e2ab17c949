import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startRedis } from '../support/databases.ts';
import { ELSEWHERE, look, room, startDiscord } from '../support/discord.ts';
import { launchOn } from '../support/process.ts';
import { freePort } from '../support/scratch.ts';
import { EASY, giveUp, rowsOf, startWorld, winningLine } from '../support/world.ts';

async function twoBots(context, first = {}, second = {}) {
  const [redis, discord] = [await startRedis(context), await startDiscord()];
  const bots = await Promise.all(
    [first, second].map((env) => launchOn(discord, { env: { DATABASE_URL: redis.url, ...env } })),
  );
  return { ...discord, bots };
}

test('two processes that hear the same command or press apply it once', async (context) => {
  const { ann } = await twoBots(context);
  let seen = await ann.run('play', { mode: 'quarry' });
  for (const [played, move] of winningLine(seen).entries()) {
    seen = await ann.press(seen, move);
    expect(seen.turn).toBe(played + 1);
  }
  await expect.poll(() => seen.exchange.callbacks).toEqual([7, 7]);
  expect(rowsOf(await ann.run('leaderboard', { mode: 'quarry' }))).toEqual([`🥇 ${ann.name} 207 · 1/1`]);
});

test("a member's daily tries count across the shards of two processes", async (context) => {
  const { ann } = await twoBots(
    context,
    { SHARD_COUNT: '2', SHARD_IDS: '0' },
    { SHARD_COUNT: '2', SHARD_IDS: '1' },
  );
  await giveUp(ann, await ann.run('daily'));
  const second = await ann.in(ELSEWHERE).run('daily');
  await setTimeout(200);
  expect([second.text.includes('Try 2 of 3'), second.exchange.callbacks]).toEqual([true, [4]]);
});

test("a server's games that finish in two processes all count, though one of them stalls", async (context) => {
  const { member, ann, bots } = await twoBots(context);
  const finishers = [];
  for (let number = 10; number < 20; number++) {
    const player = member(number, room(number));
    const dealt = await player.run('play', { mode: 'quarry' });
    const line = winningLine(dealt);
    const last = await player.pressAll(dealt, ...line.slice(0, -1));
    finishers.push(() => player.press(last, line.at(-1)));
  }
  const finishing = Promise.all(finishers.map((finish) => finish()));
  await setTimeout(15);
  bots[0].child.kill('SIGSTOP');
  await finishing;
  await setTimeout(1500);
  bots[0].child.kill('SIGCONT');
  await bots[0].kill('SIGTERM');
  const rows = rowsOf(await ann.run('leaderboard', { mode: 'quarry' }));
  expect(rows.map((row) => row.replace(/member\d+ /, ''))).toEqual(Array(10).fill('🥇 207 · 1/1'));
}, 60_000);

test.for([
  ['is down', (redis) => redis.kill(), (redis) => redis.start()],
  ['hangs', (redis) => redis.process.kill('SIGSTOP'), (redis) => redis.process.kill('SIGCONT')],
])(
  'while Redis %s, a press gets a private "try again", and then play resumes by itself',
  async ([, fail, mend], context) => {
    const [redis, port] = [await startRedis(context), await freePort()];
    const { ann } = await startWorld({
      database: { redis: redis.url },
      metrics: { host: '127.0.0.1', port },
    });
    const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
    const dealt = await ann.run('play', { board: EASY });
    await fail(redis);
    const told = await ann.press(dealt, 'e');
    expect([told.isPrivate, told.text.includes('try again'), look(dealt.message).turn]).toEqual([
      true,
      true,
      0,
    ]);
    expect(await health()).toEqual({ gateway: true, api: true, store: false });
    await mend(redis);
    expect([(await ann.press(dealt, 'w')).alt.includes('Tuft: E1.'), (await health()).store]).toEqual([
      true,
      true,
    ]);
  },
);
