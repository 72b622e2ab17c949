import { describe, expect, test, vi } from 'vitest';
import { JobRunner } from '../../bin/job-runner.ts';
import { emptyDatabase, tamper } from '../support/databases.ts';
import { DIRECT, ELSEWHERE, GAMES, GENERAL, room } from '../support/discord.ts';
import { giveUp, MINUTE, rowsOf, startWorld, stumble, win } from '../support/world.ts';

const table = async (member, mode = 'classic') =>
  rowsOf(await member.run('leaderboard', { mode, period: 'all' }));
const keysWith = async (world, text) =>
  Object.entries(await world.stored())
    .filter((entry) => entry.join().includes(text))
    .map(([key]) => key);

/** A server of 45 players, whose bot does no housekeeping until `resume` is called. */
async function crowd() {
  const world = await startWorld();
  const players = Array.from({ length: 45 }, (_, number) => world.member(10 + number, room(number)));
  const boards = await Promise.all(players.map((player) => player.run('play')));
  const paused = vi.spyOn(JobRunner.prototype, 'wake').mockResolvedValue();
  return { world, players, boards, resume: () => paused.mockRestore() };
}

test('an erasure holds for readers at once, is finished after a restart, and spares what came later', async () => {
  const { world, players, boards, resume } = await crowd();
  const { ann, admin } = world;
  await admin.press(await admin.manage('erase-server'), 'Erase everything');
  expect(await keysWith(world, players[44].id)).not.toEqual([]);
  expect(await table(ann)).toEqual([]);
  expect((await stumble(players[0], boards[0])).text).toContain('no longer here');
  expect((await ann.run('stats', { member: players[1].id })).text).toContain('**Classic**: not played');
  expect(await ann.in(room(2)).run('play')).toMatchObject({ isPrivate: false });
  const later = await players[40].run('play');

  resume();
  await world.restart();
  expect(await keysWith(world, players[44].id)).toEqual([]);
  expect(await keysWith(world, boards[40].game)).toEqual([]);
  expect(await keysWith(world, 'job')).toEqual([]);
  expect(await table(ann)).toHaveLength(2);
  expect((await stumble(players[40], later)).turn).toBe(1);
});

test('two resets in a row leave no row behind, and keep the one that came after them', async () => {
  const { world, players, boards, resume } = await crowd();
  const reset = async () =>
    world.admin.press(await world.admin.manage('reset-leaderboard', { mode: 'classic' }), 'Reset it');
  await reset();
  await world.ann.run('play');
  await reset();
  expect((await giveUp(players[0], boards[0])).text).toContain('Unranked');
  await giveUp(players[0], await players[0].run('play'));
  resume();
  await world.housekeep();
  expect(await table(world.ann)).toEqual([expect.stringContaining('0/1')]);
  expect(await keysWith(world, 'index:rank')).toHaveLength(2);
});

test('a damaged seat is reported, and does not stop an erasure', async () => {
  const { world, players, resume } = await crowd();
  const key = `seat:${GENERAL.server}:${players[3].id}`;
  tamper(world.database, "UPDATE records SET value = '{' WHERE key = ?", key);
  await world.admin.press(await world.admin.manage('erase-server'), 'Erase everything');
  resume();
  await world.housekeep();
  expect(await keysWith(world, 'seat:')).toEqual([key]);
  expect(world.logs.join()).toContain(key);
});

test('a daily that is won after its server was erased does not bring the server back', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  await ann.run('daily');
  vi.spyOn(JobRunner.prototype, 'wake').mockResolvedValue();
  await admin.press(await admin.manage('erase-server'), 'Erase everything');
  await win(ann, await ann.in(DIRECT).run('daily'));
  expect(await table(ann, 'daily')).toEqual([]);
});

describe('on Redis with two processes', () => {
  async function twoBots(context, more) {
    const world = await startWorld({ database: await emptyDatabase(context, 'redis'), ...more });
    await world.stop();
    for (const id of [0, 1]) await world.addBot({ count: 2, ids: [id] });
    return world;
  }

  test('every admin command and forget-me do their work once, and only where they should', async (context) => {
    const world = await twoBots(context);
    const { ann, bob, admin } = world;
    const confirm = async (name, options) => {
      const asked = await admin.manage(name, options);
      return admin.press(asked, asked.labels[0]);
    };
    const anns = await ann.run('play');
    for (const player of [bob.in(GAMES), ann.in(ELSEWHERE)]) await player.run('play');
    await confirm('end-game');
    expect((await stumble(ann, anns)).text).toContain('Ended by an admin');
    await confirm('remove-results', { member: ann.id });
    expect(await table(ann)).toHaveLength(1);
    await confirm('reset-leaderboard', { mode: 'classic' });
    expect(await table(ann)).toEqual([]);
    await admin.manage('channels', { add: GAMES.id });
    expect((await ann.run('play')).text).toContain(`<#${GAMES.id}>`);

    await confirm('erase-server');
    await world.housekeep();
    expect(await keysWith(world, GENERAL.server)).toEqual([]);
    expect(await table(ann.in(ELSEWHERE))).toHaveLength(1);
    await ann.press(await ann.run('forget-me'), 'Erase everything');
    expect(await keysWith(world, ann.id)).toEqual([]);
  });

  test("one daily counts once in each of two servers, and changes at Kathmandu's midnight", async (context) => {
    const world = await twoBots(context, { timeZone: 'Asia/Kathmandu', at: '2026-12-23T18:14:00Z' });
    const { ann, bob } = world;
    const [here, there] = await Promise.all([ann.run('daily'), bob.in(ELSEWHERE).run('daily')]);
    expect(there.board).toEqual(here.board);
    await win(ann, await ann.in(ELSEWHERE).run('daily'));
    world.now += MINUTE;
    expect((await stumble(bob, there)).text).toContain('The day is over');
    expect((await win(ann, await ann.run('daily'))).text).toContain('2-day streak');
    expect(await table(ann, 'daily')).toEqual([expect.stringContaining('2 · 2 · +0')]);
    expect(await table(ann.in(ELSEWHERE), 'daily')).toEqual([expect.stringContaining('1 · 1 · +0')]);
  });
});
