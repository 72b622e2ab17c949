import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { DEFER_AFTER_MS } from '../../src/discord/router.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { tamper } from '../support/databases.ts';
import { GAMES, GENERAL, look, room } from '../support/discord.ts';
import { EASY, rowsOf, startWorld } from '../support/world.ts';

/** Makes the next calls of a method wait, one delay each. */
function delay(object, method, ...delays) {
  const real = object[method];
  vi.spyOn(object, method).mockImplementation(async function (...given) {
    await setTimeout(delays.shift() ?? 0);
    return real.apply(this, given);
  });
}

test('a renderer that takes 4 s gets a deferral in time, then one edit with the picture', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  delay(Renderer.prototype, 'png', 4000, 4000);
  const [moved, started] = await Promise.all([ann.press(dealt, 'e'), bob.in(GAMES).run('play')]);
  expect([
    moved.exchange.callbacks,
    moved.exchange.written.length,
    moved.id,
    moved.turn,
    moved.files.length,
  ]).toEqual([[6], 1, dealt.id, 1, 1]);
  expect([started.exchange.callbacks, started.isPrivate, started.files.length]).toEqual([[5], false, 1]);
});

test('a picture ready just before, at or just after the deferral makes exactly one callback', async () => {
  const { member } = await startWorld();
  const offsets = [-400, -20, -10, -5, 0, 5, 100];
  const players = offsets.map((_, number) => member(number, room(number)));
  const boards = await Promise.all(players.map((player) => player.run('play', { board: EASY })));
  delay(Renderer.prototype, 'png', ...offsets.map((offset) => DEFER_AFTER_MS + offset));
  const answers = await Promise.all(players.map((player, number) => player.press(boards[number], 'e')));
  await setTimeout(300);
  expect(answers.map(({ exchange, turn }) => [exchange.callbacks.length, turn])).toEqual(
    offsets.map(() => [1, 1]),
  );
});

test('when the store is slow, a public answer still ends up public and a private one private', async () => {
  const { ann, bob, standIn } = await startWorld();
  delay(SqliteAdapter.prototype, 'getMany', 1700);
  const { exchange } = await ann.run('play', { board: EASY });
  await expect
    .poll(() => [...standIn.messages.values()].map((message) => [message.isPrivate, message.files.length]))
    .toEqual([[false, 1]]);

  vi.restoreAllMocks();
  // Each request begins with two reads at once.
  delay(SqliteAdapter.prototype, 'getMany', ...Array(4).fill(1700));
  const board = look(exchange.written.at(-1));
  const answers = await Promise.all([bob.run('play'), bob.press(board, 'e')]);
  expect(answers.map((answer) => [answer.exchange.callbacks, answer.isPrivate])).toEqual([
    [[5], true],
    [[6], true],
  ]);
  expect(look(board.message).alt).toBe(board.alt);
});

test.each([
  [404, 10062],
  [400, 40060],
])(
  'after a %i with code %i the bot sends nothing more, and the next press shows the saved board',
  async (status, code) => {
    const world = await startWorld();
    const dealt = await world.ann.run('play', { board: EASY });

    const before = world.requests.length;
    world.tamper = () => ({ status, body: { code, message: 'No' } });
    world.patience = 2000;
    await expect(world.ann.press(dealt, 'e')).rejects.toThrow();
    expect(world.requests.length - before).toBe(1);
    expect(world.logs.join()).toContain(`"code":${code}`);
    expect(world.logs.join()).not.toContain('interaction-');

    world.tamper = (_, proceed) => proceed();
    expect((await world.ann.press(dealt, 'w')).alt).toContain('Tuft: G1.');
  },
);

test('a failed write is told in private, and the board does not advance', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  vi.spyOn(SqliteAdapter.prototype, 'setMany').mockRejectedValueOnce(new Error('disk full'));
  const told = await ann.press(dealt, 'e');
  expect([told.isPrivate, told.text.includes('try again'), look(dealt.message).turn]).toEqual([
    true,
    true,
    0,
  ]);
  expect((await ann.press(dealt, 'w')).alt).toContain('Tuft: E1.');
});

test('a failed read of a leaderboard is not taken for an empty one', async () => {
  const { ann, bob } = await startWorld();
  await ann.run('play');
  const real = SqliteAdapter.prototype.getMany;
  const spy = vi.spyOn(SqliteAdapter.prototype, 'getMany').mockImplementation(function (keys) {
    return keys[0].startsWith('index:rank') ? Promise.reject(new Error('I/O error')) : real.call(this, keys);
  });
  expect((await bob.in(GAMES).run('play')).text).toContain('try again');
  spy.mockRestore();
  expect(rowsOf(await bob.run('leaderboard', { period: 'all' }))).toEqual([`#1 ${ann.name} 0 · 0/1`]);
});

test.each(['{"v":1,"data":{"id":', '{"v":1,"data":{}}', '{"v":99,"data":{}}'])(
  'a game stored as %s is reported and left alone',
  async (text) => {
    const world = await startWorld();
    const dealt = await world.ann.run('play', { board: EASY });
    const key = `game:${dealt.game}`;
    tamper(world.database, 'UPDATE records SET value = ? WHERE key = ?', text, key);
    for (const told of [await world.ann.press(dealt, 'e'), await world.ann.run('play', { size: 9 })]) {
      expect([told.isPrivate, told.text.includes('cannot be read')]).toEqual([true, true]);
    }
    expect([(await world.stored())[key], world.logs.join().includes(key)]).toEqual([text, true]);
  },
);

test('without Attach Files the game goes on as text, asks Discord only once, and recovers with the permission', async () => {
  const world = await startWorld();
  const channel = { ...GENERAL, refusesFiles: true };
  const ann = world.ann.in(channel);
  const moved = await ann.press(await ann.run('play', { board: EASY }), 'e');
  expect([moved.files, moved.rows.length]).toEqual([[], 5]);
  expect(moved.text).toContain('. m r . . . @ .');
  expect(moved.text).toContain('Attach Files');
  expect(world.requests.filter(({ uploads }) => uploads > 0)).toHaveLength(1);
  channel.refusesFiles = false;
  expect((await ann.press(moved, 'e')).files).toHaveLength(1);
});

test('a press made while the gateway is down is answered when it resumes', async () => {
  const { ann, standIn } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  standIn.gateway.drop(4000);
  expect((await ann.press(dealt, 'e')).turn).toBe(1);
});

test('when Discord refuses the edit, the member hears that the move is saved and how to get the board', async () => {
  const world = await startWorld();
  const dealt = await world.ann.run('play', { board: EASY });
  world.tamper = ({ body }, proceed) =>
    body.type === 7 ? { status: 400, body: { code: 30046, message: 'No' } } : proceed();
  expect((await world.ann.press(dealt, 'e')).text).toMatch(/saved.*\/tuft resume/);
  expect((await world.ann.run('resume')).turn).toBe(1);
});
