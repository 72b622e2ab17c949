import { expect, test } from 'vitest';
import { allTime } from '../../src/games/ranking/table.ts';
import { GAMES } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { seedRows, winsRow } from '../support/seed.ts';
import { DAY, rowsOf, startWorld, win } from '../support/world.ts';

const winQuarry = async (member) => win(member, await member.run('play', { mode: 'quarry', private: true }));
const seasonRows = async (member, mode = 'quarry') =>
  rowsOf(await member.run('leaderboard', { mode, period: 'season' }));

test('a season counts its own days and modes, freezes at its end, and outlives a reset and the next season', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const started = await admin.manage('season', {
    name: '**Frost** @everyone',
    start: '2026/12/24',
    end: '2026-12-25',
    modes: 'Quarry + duels, daily',
  });
  expect(started.text).toContain('\\*\\*Frost\\*\\* \\@everyone');
  await winQuarry(bob);
  await world.pass(DAY);
  await winQuarry(ann);
  await win(ann, await ann.run('daily'));
  await ann.pressAll(await underWay(ann, bob), 'Resign', 'Yes');
  const unfinished = await ann.run('play', { mode: 'quarry' });
  expect((await ann.run('leaderboard', { mode: 'classic', period: 'season' })).text).toContain(
    'no such season',
  );

  await world.pass(2 * DAY);
  await win(ann, unfinished);
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'quarry' }), 'Reset');
  const tables = [await seasonRows(ann), await seasonRows(ann, 'daily'), (await seasonRows(ann, 'duel'))[0]];
  expect(tables).toEqual([['🥇 member1 95 · 1/2'], ['🥇 member1 1 · 1 · +0'], '🥇 member2 1138 · 1–0–0']);

  await admin.manage('season', { name: 'Thaw' });
  await world.pass(60 * DAY);
  const latest = await ann.run('leaderboard', { mode: 'quarry', period: 'season' });
  expect([rowsOf(latest), rowsOf(await ann.choose(latest, '@everyone'))]).toEqual([[], tables[0]]);
});

test.for([
  [{ name: '\u200b' }, 'needs a `name`'],
  [{ start: '25/12/2026' }, 'year-month-day'],
  [{ end: '2027-02-30' }, 'year-month-day'],
  [{ start: '2026-12-22' }, 'in the past'],
  [{ start: '2027-01-02', end: '2027-01-01' }, 'ends before'],
  [{ start: '9999-12-31' }, 'within 366 days'],
  [{ modes: 'classic, gardens' }, 'is a list from'],
])('a season with %j is refused, and stores nothing', async ([options, words]) => {
  const world = await startWorld();
  expect(await world.admin.manage('season', { name: 'Frost', ...options })).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining(words),
  });
  expect(await world.stored()).toEqual({});
});

test('there is one season at a time, until an admin ends it', async () => {
  const { admin } = await startWorld();
  const settings = await admin.manage('season', { name: 'Frost' });
  expect((await admin.manage('season', { name: 'Thaw' })).text).toContain('End it first');
  await admin.pressAll(settings, 'End the season', 'Yes, end it');
  expect((await admin.manage('season', { name: 'Thaw' })).text).toContain('Thaw');
});

test('an export has every row, and its cells stay text', async () => {
  const world = await startWorld();
  const names = ['=HYPERLINK("x")', '+1', '007', 'March 1', 'TRUE', 'a;=1,b', 'Zoë'];
  const rows = Array.from({ length: 300 }, (_, n) => [
    world.member(10 + n).as({ name: names[n] ?? 'Plain' }),
    winsRow(n < 7 ? 9 - n : 1, 9),
  ]);
  await seedRows(world, allTime('classic'), rows);
  const exported = await world.admin.manage('export', { period: 'all' });
  const [header, ...lines] = exported.files[0].bytes.toString().trimEnd().split('\r\n');
  expect([exported.isPrivate, header, lines.length]).toEqual([
    true,
    '\ufeff"name","member","rank","rating","wins","games","best_streak"',
    300,
  ]);
  expect(lines[0]).toBe(`"'=HYPERLINK(""x"")","<@900000000000010>",1,701,9,9,1`);
  expect(lines.slice(1, 7).map((line) => line.split(',"<')[0])).toEqual([
    `"'+1"`,
    `"'007"`,
    `"'March 1"`,
    `"'TRUE"`,
    `"'a;=1,b"`,
    '"Zoë"',
  ]);
  expect(
    (await world.admin.in({ ...GAMES, refusesFiles: true }).manage('export', { period: 'all' })).text,
  ).toContain('Attach Files');
});
