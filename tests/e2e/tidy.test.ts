import { expect, test } from 'vitest';
import { GAMES, GENERAL, look, room } from '../support/discord.ts';
import { EASY, HOUR, MINUTE, startWorld, stumble, win } from '../support/world.ts';

const LONG = 'm7/8/8/8/8/8/8/4@3';
const publicOnes = (world) => [...world.standIn.messages.values()].filter(({ isPrivate }) => !isPrivate);

test('a private game is ranked, and neither needs the channel nor takes it', async () => {
  const { ann, bob, admin } = await startWorld();
  const first = await ann.run('play', { private: true });
  expect(first).toMatchObject({ isPrivate: true, text: expect.stringContaining('Ranked') });
  expect(await bob.run('play')).toMatchObject({ isPrivate: false });
  expect((await admin.run('play', { private: true, board: EASY })).board.mowers).toHaveLength(1);
  expect((await ann.run('play', { private: true, players: 'everyone' })).text).toContain(
    'Leave one of them out',
  );
});

test('a finished board has no dead button, and ends on its picture', async () => {
  const { ann } = await startWorld();
  const won = await win(ann, await ann.run('play', { board: EASY }));
  expect(won.rows.flat().filter(({ disabled, emoji }) => disabled || emoji)).toEqual([]);
  expect(won.message.components.map(({ type }) => type)).toEqual([10, 1, 1, 1, 12]);
});

test.for([
  ['while its token lives', MINUTE, /^.webhooks/],
  ['hours later', 3 * HOUR, /^.channels/],
])('a board that is reposted stops looking live, %s', async ([, wait, route]) => {
  const world = await startWorld();
  const old = await world.ann.run('play', { board: LONG });
  await world.pass(wait);
  const fresh = await world.ann.run('resume');
  expect(await world.afresh(old)).toMatchObject({
    rows: [],
    files: [],
    text: expect.stringContaining('has moved'),
  });
  expect(world.requests.findLast(({ method }) => method === 'PATCH').path).toMatch(route);
  expect((await world.ann.press(fresh, 'e')).turn).toBe(1);
  expect(JSON.stringify(await world.stored())).not.toContain('interaction-');
});

test('a board that is replaced or ended elsewhere says so, and one out of reach finds out at its next press', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const replaced = await ann.run('play', { board: LONG });
  await ann.in(GAMES).run('play', { board: EASY });
  expect(await world.afresh(replaced)).toMatchObject({
    isOver: true,
    text: expect.stringContaining('Replaced'),
  });

  const hidden = await bob.in({ ...room(1), denies: 'view' }).run('play');
  await world.pass(HOUR);
  await admin.press(await admin.manage('end-game', { member: bob.id }), 'End');
  expect(await world.afresh(hidden)).toMatchObject({ isOver: false });
  expect((await stumble(bob, hidden)).text).toContain('Ended by an admin');
  expect(world.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});

test("a day's shares gather in one message, and begin another if that is deleted", async () => {
  const world = await startWorld();
  const members = [1, 2, 3, 4, 5].map((number) => world.member(number));
  const wins = await Promise.all(members.map(async (member) => win(member, await member.run('daily'))));
  const shareOf = (number) => members[number].press(wins[number], 'Share');
  await Promise.all([0, 1, 2].map(shareOf));
  await world.pass(5000);
  const [gathered, ...others] = publicOnes(world);
  expect([look(gathered).text.match(/🟩⬜⬜ member\d · \d+ turns/g).length, others]).toEqual([3, []]);

  world.standIn.messages.delete(gathered.id);
  await shareOf(3);
  await world.pass(MINUTE);
  const again = await shareOf(3);
  expect(again.text.match(/🟩/g)).toHaveLength(4);
  await members[0].press(await members[0].run('forget-me'), 'Erase');
  expect((await world.afresh(again)).text).not.toContain('member1');
});

test('where the bot may not edit, each share is a message', async () => {
  const world = await startWorld();
  for (const member of [world.ann, world.bob].map((one) => one.in({ ...GENERAL, denies: 'view' })))
    await member.press(await win(member, await member.run('daily')), 'Share');
  expect(publicOnes(world).map((message) => look(message).text.match(/🟩/g).length)).toEqual([1, 1]);
});
