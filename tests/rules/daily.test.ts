import { expect, test } from 'vitest';
import { AWAY, DAY, DMS, HOUR, install, MINUTE } from '../support/rules.ts';

const totals = (solved, misses, overPar) => ({ kind: 'puzzles', solved, misses, overPar });
const streakOf = (member) => member.streak();
const serverStreak = (member) => member.serverStreak();

test('a day goes by tries and then turns, and a tie is listed as it finished', async () => {
  const { amy, bob, cyd, member, home, until } = install();
  await amy.solve({ tries: 2 });
  await cyd.solve({ turns: 3 });
  await bob.solve({ turns: 3 });
  expect((await member('dee').solve()).news).toEqual({ streak: 1, rise: { period: 'today', to: 1 } });
  expect(await home.ranks('daily', 'today')).toBe('1 dee, 2 cyd, 2 bob, 4 amy');
  await until('01-05');
  expect(await home.ranks('daily', 'today')).toBe('');
  expect(await home.ranks('daily', 'yesterday')).toBe('1 dee, 2 cyd, 2 bob, 4 amy');
});

test('longer periods sum puzzles, lost tries and turns over par', async () => {
  const { amy, home, until } = install();
  await amy.solve({ tries: 3, turns: 3 });
  await until('01-10');
  await amy.solve({ tries: 2, turns: 4 });
  await until('01-11');
  await amy.solve();
  expect(await home.table('daily', 'last-week')).toEqual({ amy: totals(2, 3, 3) });
  expect(await home.table('daily', 'week')).toEqual({ amy: totals(1, 0, 0) });
  expect(await home.table('daily')).toEqual({ amy: totals(3, 3, 3) });
  expect(await amy.record('daily')).toMatchObject(totals(3, 3, 3));
});

test('a solution counts once in each server where the daily is opened, before or after', async () => {
  const { amy, member, home, server, records } = install();
  await amy.openDaily();
  expect((await member('amy', DMS).solve()).news).toEqual({ streak: 1 });
  expect(await server(AWAY).table('daily')).toEqual({});
  for (const one of [amy, member('amy', AWAY), member('amy', AWAY)]) await one.openDaily();
  expect(await home.table('daily')).toEqual({ amy: totals(1, 0, 0) });
  expect(await server(AWAY).table('daily')).toEqual({ amy: totals(1, 0, 0) });
  expect(await records()).not.toHaveProperty('server:dm');
});

test('a solution does not count in a server that was erased after the daily was opened', async () => {
  const { amy, member, home } = install();
  await amy.openDaily();
  await home.erase();
  await member('amy', DMS).solve();
  expect(await home.table('daily')).toEqual({});
});

test('a streak grows by the day, ends with a day missed, and keeps its best', async () => {
  const { amy, until } = install();
  await amy.solve();
  await until('01-05');
  expect((await amy.solve()).news).toMatchObject({ streak: 2, best: 2 });
  await until('01-06 23:59');
  expect(await streakOf(amy)).toEqual({ length: 2, best: 2 });
  await until('01-07 00:00');
  expect(await streakOf(amy)).toEqual({ length: 0, best: 2 });
  expect((await amy.solve()).news).toMatchObject({ streak: 1, best: undefined });
  expect(await streakOf(amy)).toEqual({ length: 1, best: 2 });
});

test("a server's streak grows once a day, whoever solves", async () => {
  const { amy, bob, until } = install();
  await amy.solve();
  await bob.solve();
  await until('01-05');
  await bob.solve();
  expect(await serverStreak(amy)).toBe(2);
  await amy.win();
  expect(await amy.serverStreak('classic')).toBe(0);
  await until('01-06');
  expect(await amy.serverStreak('daily', 'today')).toBe(0);
});

test.for([
  [59 * MINUTE, 1],
  [HOUR, 2],
])(
  'after a day missed with an outage of %i ms, the next solution makes a streak of %i',
  async ([time, streak]) => {
    const { amy, until, outage } = install();
    await amy.solve();
    await until('01-05');
    await outage(time);
    await until('01-06');
    expect((await amy.solve()).news.streak).toBe(streak);
  },
);

test.for([
  [2, '2027-01-06'],
  [3, '2027-01-04'],
])('after the clock is set back by %i days, the streak last grew on %s', async ([days, lastDay]) => {
  const { amy, jump, records } = install();
  jump(days * DAY);
  await amy.solve();
  jump(-days * DAY);
  await amy.solve();
  expect((await records())['member:amy'].puzzles.streak.lastDay).toBe(lastDay);
});
