import { expect, test } from 'vitest';
import { allTime } from '../../src/core/tables/table.ts';
import { GAMES } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { seedRows, winsRow } from '../support/seed.ts';
import { DAY, giveUp, rowsOf, startWorld, win } from '../support/world.ts';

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
  expect(tables).toEqual([['🥇 member1 207 · 1/1'], ['🥇 member1 1 · 1 · +0'], '🥇 member2 1138 · 1–0–0']);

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

test('a season starts level: with fresh runs and rated duels, and with the daily that was solved before it', async () => {
  const { ann, bob, admin } = await startWorld();
  for (let runs = 0; runs < 5; runs++) await giveUp(ann, await ann.run('play', { mode: 'campaign' }));
  const duel = async () => bob.pressAll(await underWay(ann, bob), 'Resign', 'Yes');
  for (let duels = 0; duels < 3; duels++) await duel();
  await win(ann, await ann.run('daily'));
  const dealtBefore = await ann.run('play', { mode: 'quarry' });
  await admin.manage('season', { name: 'Frost' });
  await win(bob, await bob.run('daily'));
  await win(ann, dealtBefore);
  await win(ann, await ann.run('play', { mode: 'campaign' }), 'campaign');
  await duel();
  expect(await seasonRows(ann, 'campaign')).toEqual(['🥇 member1 85 · 2']);
  expect(await seasonRows(ann, 'daily')).toEqual(['🥇 member1 1 · 1 · +0', '🥇 member2 1 · 1 · +0']);
  expect([await seasonRows(ann), (await seasonRows(ann, 'duel')).length]).toEqual([[], 2]);
});

test('with posts off, a season is seen before it begins, while it runs, and with its winner afterwards', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const told = async (period) => (await ann.run('leaderboard', { mode: 'quarry', period })).text;
  await admin.manage('season', { name: 'Frost', start: '2026-12-24', end: '2026-12-24' });
  for (const words of [
    await told('season'),
    await told('week'),
    (await admin.manage('export', { season: 'frost' })).text,
  ])
    expect(words).toMatch(/Frost\*\* begins on .*24 Dec/);
  await world.pass(DAY);
  await winQuarry(ann);
  expect(await told('week')).toContain('is on until');
  await world.pass(DAY);
  for (const words of [await told('week'), await told('season'), (await admin.manage('settings')).text])
    expect(words).toContain('**Frost** is over. First place: member1');

  const settings = await admin.manage('season', { name: 'Thaw' });
  await winQuarry(ann);
  expect(rowsOf(await admin.pressAll(settings, 'End the season', 'Yes'))).toEqual(['🥇 member1 207 · 1/1']);
  await world.pass(8 * DAY);
  expect([await told('week'), world.posts()]).toEqual([expect.not.stringContaining('Thaw'), []]);
});

test("no two seasons share a name or a file's name, and an export never swaps a season for another table", async () => {
  const { ann, admin } = await startWorld();
  const names = [];
  for (const name of ['KIŞ', 'Thaw']) {
    const settings = await admin.manage('season', { name });
    await winQuarry(ann);
    await admin.pressAll(settings, 'End the season', 'Yes');
  }
  for (const season of [' kış', 'THAW'])
    names.push((await admin.manage('export', { mode: 'quarry', season })).files[0].name);
  expect(names).toEqual(['quarry-season-2027-01-19-1.csv', 'quarry-season-2027-01-19-2.csv']);
  expect((await admin.manage('season', { name: 'thaw ' })).text).toContain('An earlier season has that');
  expect((await admin.manage('export', { season: 'Thaw', period: 'all' })).text).toContain(
    'does not go with',
  );
});

test.for(['2027年3月9日', '2027. 3. 9.', '2027년 3월 9일', '２０２７／０３／０９', '20270309'])(
  '%s is a date',
  async (start) => {
    const { admin } = await startWorld();
    expect((await admin.manage('season', { name: 'Frost', start })).text).toMatch(/Tue,? 9 Mar –/);
  },
);

test.for(['KLASİK', 'KLASIK', 'klasık', 'Klassik', 'CLASSIC'])('%s is a mode', async (modes) => {
  const { admin } = await startWorld();
  expect((await admin.manage('season', { name: 'Frost', modes })).text).toContain(' · Classic\n');
});

test('a season that has not begun is called off, and its name is free again', async () => {
  const { admin } = await startWorld();
  const settings = await admin.manage('season', { name: 'Frost', start: '2027-01-05' });
  expect((await admin.pressAll(settings, 'Call the season off', 'Yes')).text).toBe(
    'The season is called off.',
  );
  expect((await admin.manage('season', { name: 'Frost' })).labels).toContain('End the season');
});
