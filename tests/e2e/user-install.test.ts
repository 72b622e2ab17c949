import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { DEFER_AFTER_MS } from '../../src/discord/router.ts';
import { VOTE_MS } from '../../src/features/play/limits.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { emptyDatabase } from '../support/databases.ts';
import { ELSEWHERE, look, startDiscord } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { launchOn } from '../support/process.ts';
import { EASY, giveUp, HOUR, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const GROUP = { id: '4010', name: 'group', isUserInstall: true };
const ABROAD = { ...ELSEWHERE, isUserInstall: true };
const MUTED = { ...ABROAD, id: '4011', refusesApps: true };

test('commands are offered to accounts, and the link is printed, only where the portal allows it', async () => {
  const discord = await startDiscord();
  const installs = () =>
    discord.standIn.commands().map(({ integration_types, contexts }) => [integration_types, contexts]);
  const on = await launchOn(discord);
  await on.says(/integration_type=1&scope=applications.commands/);
  expect(installs()).toEqual([
    [
      [0, 1],
      [0, 1, 2],
    ],
    [[0], [0]],
  ]);
  expect(on.stdout).toContain('permissions=32768');
  await on.kill();

  discord.standIn.stage.allowsUserInstall = false;
  const off = await launchOn(discord);
  expect((await off.kill('SIGTERM')).stdout).not.toContain('integration_type');
  expect(installs()).toEqual([
    [[0], [0, 1]],
    [[0], [0]],
  ]);
});

test("a server that never installed the bot gets no table and no settings, and a member's progress follows them", async () => {
  const world = await startWorld();
  const [ann, admin] = [world.ann.in(ABROAD), world.admin.in(ABROAD)];
  const won = await win(ann, await ann.run('play', { mode: 'quarry' }));
  expect(won).toMatchObject({ isPrivate: false, labels: expect.arrayContaining(['My stats']) });
  await win(ann, await ann.run('daily'));
  expect((await ann.run('leaderboard')).text).toContain('servers that have added me');
  expect((await admin.manage('settings')).text).toContain('Manage Server');
  expect(JSON.stringify(await world.stored())).not.toContain(ABROAD.server);
  expect((await ann.in(GROUP).run('stats')).text).toMatch(/1 win.*1 solved/s);
  expect((await world.ann.run('daily')).text).toContain('Tuft stands');
});

test.for([GROUP, ABROAD])('a challenge and a duel work in $name, by tokens alone', async (channel) => {
  const world = await startWorld();
  const [ann, bob] = [world.ann.in(channel), world.bob.in(channel)];
  const post = await ann.run('challenge', { boards: 1, minutes: 60 });
  await win(bob, await bob.press(post, 'Play'));
  await world.pass(5000);
  expect(rowsOf(look(post.message))).toHaveLength(1);

  await world.pass(20 * MINUTE);
  await giveUp(ann, await ann.press(post, 'Play'));
  await world.pass(HOUR);
  expect(look(post.message).text).toContain('Press Standings');
  const over = await ann.press(post, 'Standings');
  expect([over.id, over.text.includes('is over'), rowsOf(over).length]).toEqual([post.id, true, 2]);

  const board = await underWay(ann, bob);
  await ann.pressAll(board, 'Resign', 'Yes');
  expect((await world.afresh(board)).text).toMatch(/member2 wins.*Unrated/s);
  expect(world.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});

test('where replies are forced private, games for one go on, and those that need others say why not', async () => {
  const world = await startWorld();
  const [ann, bob] = [world.ann.in(MUTED), world.bob.in(MUTED)];
  const [hers, his] = [await ann.run('play', { board: EASY }), await bob.run('play', { board: EASY })];
  expect([(await win(ann, hers)).id, his.files.length]).toEqual([hers.id, 1]);
  expect((await ann.press(await ann.run('duel'), 'Duel the bot')).text).toContain('Bot (medium)');
  const solved = await win(ann, await ann.run('daily'));
  for (const refused of [
    await ann.run('challenge'),
    await bob.run('duel', { member: ann.id }),
    await ann.run('play', { players: 'vote' }),
    await ann.press(solved, 'Share'),
  ])
    expect(refused.text).toContain('Here only you can');
});

test('the longest way to an answer stays within five follow-ups', async () => {
  const world = await startWorld();
  const ann = world.ann.in({ ...GROUP, refusesFiles: true });
  await ann.run('daily');
  await ann.run('play');
  await ann.run('duel', { bot: 'easy' });
  const real = SqliteAdapter.prototype.getMany;
  vi.spyOn(SqliteAdapter.prototype, 'getMany').mockImplementationOnce(async function (...given) {
    await setTimeout(DEFER_AFTER_MS + 100);
    return real.apply(this, given);
  });
  world.now += 1;
  const { exchange } = await ann.in({ ...GROUP, id: '4012', refusesFiles: true }).run('resume');
  await world.housekeep();
  expect(look(exchange.written.at(-1)).text).toContain('also resume');
  const followUps = world.requests.filter(
    ({ method, path }) => method === 'POST' && path.endsWith(exchange.token),
  );
  expect(followUps.length).toBeLessThanOrEqual(3);
});

test('of two processes, the one that holds the token makes the edit', async (context) => {
  const world = await startWorld({ database: await emptyDatabase(context, 'redis') });
  await world.stop();
  for (const id of [1, 0]) await world.addBot({ count: 2, ids: [id] });
  const ann = world.ann.in(GROUP);
  let seen = await ann.run('play', { board: 'm9/10/10/10/10/10/10/10/10/9@', players: 'vote' });
  for (let turn = 1; turn <= 5; turn++) {
    await ann.press(seen, 'wait');
    await world.pass(VOTE_MS);
    seen = await world.afresh(seen);
    expect(seen.turn).toBe(turn);
  }
});
