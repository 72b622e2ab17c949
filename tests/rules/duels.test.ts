import { expect, test } from 'vitest';
import { DMS, install } from '../support/rules.ts';

const tallies = async (server, period) =>
  (await server.rows('duel', period)).map(({ member, standing: { wins, losses, draws } }) =>
    [member, wins, losses, draws].join(' '),
  );

test('a result moves both ratings, whichever side won', async () => {
  const { amy, bob, home } = install();
  expect((await amy.beat(bob)).players.map(({ rating }) => rating)).toEqual([
    { from: 1000, to: 1138 },
    { from: 1000, to: 927 },
  ]);
  expect(await tallies(home)).toEqual(['amy 1 0 0', 'bob 0 1 0']);
  const { phase, players } = await amy.resign(await amy.meet(bob));
  expect(phase).toEqual({ kind: 'over', why: 'resigned', winner: 1 });
  expect(players.map(({ rating }) => rating.from)).toEqual([1138, 927]);
  expect(await tallies(home)).toEqual(['bob 1 1 0', 'amy 1 1 0']);
});

test('a draw leaves newcomers level', async () => {
  const { amy, bob, home } = install();
  await amy.drawWith(bob);
  expect(await tallies(home)).toEqual(['amy 0 0 1', 'bob 0 0 1']);
  expect(await home.ranks('duel')).toBe('1 amy, 1 bob');
});

test('two members have three rated duels a week, whoever invites', async () => {
  const { amy, bob, cyd, home, until } = install();
  for (let duel = 0; duel < 3; duel++) await amy.beat(bob);
  await until('01-10 23:00');
  expect(await bob.beat(amy)).toMatchObject({ isUnpaid: true, phase: { winner: 0 } });
  expect(await tallies(home)).toEqual(['amy 3 0 0', 'bob 0 3 0']);
  expect((await amy.beat(cyd)).isUnpaid).toBe(false);
  await until('01-11');
  expect((await amy.beat(bob)).isUnpaid).toBe(false);
});

test('forget-me does not lift the cap', async () => {
  const { amy, bob } = install();
  for (let duel = 0; duel < 3; duel++) await amy.beat(bob);
  await bob.forget();
  expect((await amy.beat(bob)).isUnpaid).toBe(true);
});

test('a season starts level, and lifts the cap for the week in which it begins', async () => {
  const { amy, bob, home, until } = install();
  for (let duel = 0; duel < 3; duel++) await amy.beat(bob);
  await home.season();
  await bob.beat(amy);
  expect(await tallies(home, 'season')).toEqual(['bob 1 0 0', 'amy 0 1 0']);
  await until('01-11');
  for (let duel = 0; duel < 3; duel++) await amy.beat(bob);
  await home.endSeason();
  expect((await amy.beat(bob)).isUnpaid).toBe(true);
});

test('a duel in which one never moved has a winner, and no rating', async () => {
  const { amy, bob, home } = install();
  const duel = await amy.invite(bob);
  await bob.answer(duel);
  await amy.step(duel);
  expect((await bob.resign(duel)).phase).toEqual({ kind: 'over', why: 'resigned', winner: 0 });
  expect(await tallies(home)).toEqual([]);
});

test('a duel against the bot, or outside a server, has a winner and no rating', async () => {
  const { amy, member, mentions } = install();
  expect((await amy.resign(await amy.invite('bot'))).phase).toEqual({
    kind: 'over',
    why: 'resigned',
    winner: 1,
  });
  expect((await member('amy', DMS).beat(member('bob', DMS))).phase.winner).toBe(0);
  expect(await mentions('duel:all')).toEqual([]);
});

test('forget-me resigns, and the opponent keeps the win', async () => {
  const { amy, bob, home } = install();
  await amy.meet(bob);
  await amy.forget();
  expect(await tallies(home)).toEqual(['bob 1 0 0']);
});
