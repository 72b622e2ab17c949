import { expect, test } from 'vitest';
import { ELSEWHERE, GAMES, look } from '../support/discord.ts';
import { DAY, DOOMED, EASY, giveUp, MINUTE, rowsOf, startWorld, stumble } from '../support/world.ts';

test("a bystander's press changes nothing, and offers a private board", async () => {
  const { ann, bob } = await startWorld();
  const [anns, bobs] = [
    await ann.run('play', { board: EASY }),
    await bob.in(GAMES).run('play', { board: EASY }),
  ];
  const refused = await bob.press(anns, 'wait');
  expect([refused.isPrivate, look(anns.message).turn]).toEqual([true, 0]);
  expect([(await ann.press(anns, 'e')).turn, (await bob.press(bobs, 'e')).turn]).toEqual([1, 1]);

  await giveUp(bob, look(bobs.message));
  const own = await bob.press(refused, 'Try this board');
  const moved = await stumble(bob, own);
  expect([own.isPrivate, moved.id, moved.turn]).toEqual([true, own.id, 1]);
});

test('two starts at once make one game, and the other member gets what they asked for in private', async () => {
  const { ann, bob } = await startWorld();
  const [first, second] = await Promise.all([ann.run('play'), bob.run('play', { board: EASY })]);
  expect([first.isPrivate, second.isPrivate, second.text.includes(ann.mention)]).toEqual([false, true, true]);
  const own = await bob.press(second, 'Play on a private board');
  expect([own.isPrivate, own.alt.includes('Tuft: F1. Mowers: A1.')]).toEqual([true, true]);
});

test('a finished game frees its channel at once', async () => {
  const { ann, bob } = await startWorld();
  await ann.press(await ann.run('play', { board: DOOMED }), 'wait');
  expect((await bob.run('play')).isPrivate).toBe(false);
});

test('an idle game is parked, and takes the channel back when that is idle in turn', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const anns = await ann.run('play', { board: EASY });
  world.now += 2 * MINUTE - 1;
  expect((await bob.run('play', { board: EASY })).isPrivate).toBe(true);
  world.now += 1;
  const bobs = await bob.run('play', { board: EASY });
  expect(bobs.isPrivate).toBe(false);
  expect((await ann.press(anns, 'e')).labels).toEqual(['Go on privately']);
  expect((await ann.run('resume')).labels).toEqual(['Go on privately']);

  world.now += 2 * MINUTE;
  expect((await ann.press(anns, 'e')).turn).toBe(1);
  expect((await bob.press(bobs, 'e')).labels).toEqual(['Go on privately']);
});

test('a game that went private stays private', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const left = await ann.run('play', { board: EASY });
  world.now += 2 * MINUTE;
  const bobs = await bob.run('play');
  await ann.pressAll(left, 'e', 'Go on privately', 'e');
  await giveUp(bob, bobs);

  for (const seen of [await ann.press(left, 'e'), await ann.run('resume')])
    expect([seen.isPrivate, seen.turn]).toEqual([true, 1]);
  expect(await world.afresh(left)).toMatchObject({ files: [], text: expect.stringContaining('has moved') });
});

test('resume brings the latest game here, frees its old channel, and offers the others', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  expect((await ann.run('resume')).text).toContain('no unfinished game');
  const ranked = await ann.run('play');
  world.now += 1;
  const custom = await ann.press(await ann.run('play', { board: EASY }), 'e');
  expect((await ann.in(ELSEWHERE).run('resume')).text).toContain('no unfinished game');

  const resumed = await ann.in(GAMES).run('resume');
  expect([resumed.isPrivate, resumed.alt]).toEqual([false, custom.alt]);
  expect((await bob.run('play')).isPrivate).toBe(false);
  await expect.poll(() => resumed.exchange.written.length).toBe(2);
  expect((await ann.press(look(resumed.exchange.written[1]), 'Classic')).board).toEqual(ranked.board);
});

test('a second ranked game asks first, and counts the old one as given up only if told to', async () => {
  const { ann } = await startWorld();
  const old = await ann.run('play');
  const asked = await ann.run('play', { mode: 'quarry' });
  expect([asked.isPrivate, (await ann.press(asked, 'Resume it')).board]).toEqual([true, old.board]);

  const fresh = await ann.press(asked, 'Give up and start anew');
  expect([fresh.isPrivate, fresh.board.width]).toEqual([false, 20]);
  expect((await stumble(ann, old)).text).toContain('Given up');
  // The same button again must not give up the game that it has just started.
  expect((await ann.press(asked, 'Give up and start anew')).text).toContain('unfinished Quarry');
  expect(rowsOf(await ann.run('leaderboard', { mode: 'quarry', period: 'all' }))).toEqual([
    `#1 ${ann.name} 0 · 0/1`,
  ]);
});

test('a second unranked game replaces the first, which says so at its next press', async () => {
  const { ann } = await startWorld();
  const first = await ann.run('play', { board: EASY });
  await ann.run('play', { size: 9 });
  const pressed = await ann.press(first, 'e');
  expect([pressed.turn, pressed.isOver, pressed.text.includes('Replaced')]).toEqual([0, true, true]);
});

test('an unranked game that others are playing is not ended without a word', async () => {
  const { ann, bob } = await startWorld();
  const shared = await bob.press(
    await ann.run('play', { board: 'm7/8/8/8/8/8/8/4@3', players: 'everyone' }),
    'e',
  );
  expect((await ann.press(await ann.in(GAMES).run('play'), 'Hint')).text).toContain(
    'Your unranked game ends',
  );
  const asked = await ann.in(GAMES).run('play', { size: 9 });
  const moved = await bob.press(shared, 'e');
  expect([asked.isPrivate, moved.turn]).toEqual([true, 2]);
  const fresh = await ann.press(asked, 'Give up and start anew');
  expect([fresh.isPrivate, fresh.board.width, (await bob.press(moved, 'w')).isOver]).toEqual([
    false,
    9,
    true,
  ]);
});

test('"Play again" outlives a standard game, and does not turn an expired custom one into a ranked one', async () => {
  const world = await startWorld();
  const { ann } = world;
  const [custom, standard] = [
    await giveUp(ann, await ann.run('play', { size: 9 })),
    await giveUp(ann, await ann.run('play')),
  ];
  world.now += 8 * DAY;
  expect((await ann.press(custom, 'Play again')).text).toContain('no longer here');
  expect((await ann.press(standard, 'Play again')).text).toContain('Ranked');
});
