import { expect, test } from 'vitest';
import { VOTE_MS } from '../../src/features/play/limits.ts';
import { GENERAL, look } from '../support/discord.ts';
import { DOOMED, startWorld } from '../support/world.ts';

const LONG = 'm7/8/8/8/8/8/8/4@3';
const crowdOf = (world, length) => Array.from({ length }, (_, number) => world.member(10 + number));
/** Presses once, whatever comes of it. */
const tap = (member, seen, name) => member.forge(seen, seen.button(name).custom_id);

test('of twelve presses at once one is played, and each of the others is told who was first', async () => {
  const world = await startWorld();
  const board = await world.ann.run('play', { board: LONG, players: 'everyone' });
  const answers = await Promise.all(crowdOf(world, 12).map((member) => tap(member, board, 'e')));
  await world.housekeep();
  const asides = answers.flatMap(({ exchange }) => exchange.written.slice(1)).map((message) => look(message));
  expect(asides.filter(({ isPrivate, text }) => isPrivate && text.includes('pressed first'))).toHaveLength(
    11,
  );
  expect(look(board.message).turn).toBe(1);
});

test('a vote shows its tally, and plays the most wanted move when its time is up, after a restart too', async () => {
  const world = await startWorld();
  const [one, two, three] = crowdOf(world, 3);
  const board = await world.ann.run('play', { board: LONG, players: 'vote' });
  for (const [member, move] of [
    [one, 'w'],
    [two, 'n'],
    [three, 'e'],
    [two, 'e'],
  ])
    await tap(member, board, move);
  expect(look(board.message)).toMatchObject({
    turn: 0,
    text: expect.stringMatching(/Votes: ➡️ ×2 ⬅️ ×1 · closes <t:/),
  });
  await world.pass(VOTE_MS - 1);
  expect(look(board.message).turn).toBe(0);
  await world.restart();
  await world.pass(1);
  expect(look(board.message)).toMatchObject({ turn: 1, alt: expect.stringContaining('Tuft: F8') });

  const { exchange } = await tap(one, board, 'w');
  await world.housekeep();
  expect(look(exchange.written[1]).text).toContain('vote had closed');
});

test("a tie goes to the owner's choice, and a vote that the bot cannot redraw is shown by the next press", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.ann, world.bob].map((member) => member.in({ ...GENERAL, denies: 'view' }));
  const board = await ann.run('play', { board: LONG, players: 'vote' });
  await tap(bob, board, 'e');
  await tap(ann, board, 'w');
  await world.restart();
  await world.pass(VOTE_MS);
  expect((await tap(bob, board, 'e')).alt).toContain('Tuft: D8');
});

test.for([
  ['everyone', 'wait'],
  ['everyone', 'Teleport'],
  ['vote', 'wait'],
  ['vote', 'Teleport'],
])('with players:%s, a stranger cannot gamble on %s alone, and two can', async ([players, gamble]) => {
  const world = await startWorld();
  const [one, two] = crowdOf(world, 2);
  const board = await world.ann.run('play', { board: DOOMED, players });
  async function after(member) {
    await world.pass(VOTE_MS);
    await tap(member, board, gamble);
    await world.pass(VOTE_MS);
    return look(board.message);
  }
  await after(one);
  expect(await after(one)).toMatchObject({ turn: 0, alt: expect.stringContaining('needs two players') });
  expect((await after(two)).turn).toBe(1);
});

test('a ballot is erased with its member', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await tap(bob, await ann.run('play', { board: LONG, players: 'vote' }), 'e');
  await bob.press(await bob.run('forget-me'), 'Erase');
  expect(JSON.stringify(await world.stored())).not.toContain(bob.id);
});

test('whoever presses Play again second is told to join in', async () => {
  const { ann, bob } = await startWorld();
  const over = await ann.pressAll(await ann.run('play', { players: 'vote' }), 'Give up', 'Yes');
  await ann.press(over, 'Play again');
  expect((await bob.press(over, 'Play again')).text).toContain('to join in');
});
