import { expect, test } from 'vitest';
import {
  HOUR,
  heldTime,
  install,
  MINUTE,
  nextServedDay,
  outageBetween,
  postponed,
} from '../support/rules.ts';

/** Outages in minutes, such as `2-5 7-7`. */
const outages = (text) =>
  text.split(' ').map((one) => ({ from: one.split('-')[0] * MINUTE, to: one.split('-')[1] * MINUTE }));

test.for([
  ['0-9', 10, 30, 30],
  ['31-40', 10, 30, 30],
  ['12-15', 10, 30, 33],
  ['5-15', 10, 30, 35],
  ['29-31', 10, 30, 36],
  ['30-30', 10, 30, 35],
  ['11-11', 10, 12, 13],
  ['8-9', 10, 12, 12],
  ['32-42 12-15', 10, 30, 47],
])('with outages %s, the minutes from %i to %i run out at %i', ([text, since, due, end]) =>
  expect(postponed(outages(text), since * MINUTE, due * MINUTE) / MINUTE).toBe(end),
);

test.for([
  ['10-20', 9, 9],
  ['10-20', 15, 10],
  ['10-20', 24, 10],
  ['10-20', 25, 25],
  ['22-30 10-20', 31, 10],
  ['10-20 26-30', 31, 26],
])('with outages %s, minute %i is judged as %i', ([text, now, held]) =>
  expect(heldTime(outages(text), now * MINUTE) / MINUTE).toBe(held),
);

test.for([
  ['04T12:00', '04T12:59', undefined],
  ['04T12:00', '04T13:00', ['2027-01-04', '2027-01-04']],
  ['04T23:59', '05T00:00', ['2027-01-04', '2027-01-04']],
  ['04T23:00', '05T00:59', ['2027-01-04', '2027-01-04']],
  ['04T23:00', '06T01:00', ['2027-01-04', '2027-01-06']],
])('an outage from %s to %s excuses %j', ([first, last, days]) => {
  const [from, to] = [first, last].map((moment) => Date.parse(`2027-01-${moment}Z`));
  expect(outageBetween(from, to)).toEqual({ from, to, days });
});

test.for([
  ['01', '02'],
  ['03', '07'],
  ['05', '07'],
  ['07', '08'],
])('with the 4th to the 6th excused, the day served after %s is %s', ([day, next]) => {
  const log = [
    { from: 3, days: ['2027-01-06', '2027-01-06'] },
    { from: 2, days: ['2027-01-04', '2027-01-05'] },
    { from: 1 },
  ];
  expect(nextServedDay(log, `2027-01-${day}`)).toBe(`2027-01-${next}`);
});

test.for([
  [0, 10],
  [30, 40],
])('with an outage of %i minutes, a challenge of 10 ends after %i', async ([lost, minutes]) => {
  const { amy, pass, outage } = install();
  const id = await amy.challenge();
  await outage(lost * MINUTE);
  await pass((minutes - lost) * MINUTE - 1);
  expect((await amy.standings(id)).isOver).toBe(false);
  await pass(1);
  expect((await amy.standings(id)).isOver).toBe(true);
});

test.for([
  ['forfeited to the one who waits', 0, { why: 'forfeited', winner: 1 }],
  ['given its time again after a short outage', MINUTE, { why: 'forfeited', winner: 1 }],
  ['called off after a long outage', HOUR, { why: 'interrupted' }],
])("when a step's two minutes are up, a duel is %s", async ([, lost, ending]) => {
  const { amy, bob, pass, outage, duel } = install();
  const id = await amy.meet(bob);
  await bob.step(id);
  await outage(lost);
  await pass(2 * MINUTE - 1);
  expect((await duel(id)).phase.kind).toBe('playing');
  await pass(1);
  expect((await duel(id)).phase).toEqual({ kind: 'over', ...ending });
});

test('a daily that is open at midnight is closed', async () => {
  const { amy, home, until } = install();
  const game = await amy.openDaily();
  await until('01-05 00:00');
  expect((await amy.finish(game)).stopped).toBe('day-over');
  expect(await home.ranks('daily')).toBe('');
});

test('an outage across midnight holds a daily open, and the podium waits for it', async () => {
  const { amy, home, until, outage, pass, holders } = install();
  await home.champion();
  await until('01-10 23:50');
  const game = await amy.openDaily();
  await outage(HOUR);
  await amy.finish(game);
  expect(await home.ranks('daily', 'last-week')).toBe('1 amy');
  expect(await holders()).toEqual([]);
  await pass(5 * MINUTE);
  expect(await holders()).toEqual(['amy']);
});
