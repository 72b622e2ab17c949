import { expect, test } from 'vitest';
import { AWAY, HOME, install, RANKED } from '../support/rules.ts';

test('a reset empties one mode at once, and spares its season, other modes and other servers', async () => {
  const { amy, bob, member, home, server, pass, mentions } = install();
  await home.season();
  for (const one of [amy, member('amy', AWAY)]) await one.win();
  await amy.win('quarry');
  for (const winner of [bob, amy]) {
    await home.reset('classic');
    expect(await home.ranks('classic', 'week')).toBe('');
    await winner.win();
    expect(await home.table('classic')).toEqual({ [winner.id]: expect.objectContaining({ games: 1 }) });
  }
  await home.reset('daily');
  await pass();
  expect(await home.ranks('classic')).toBe('1 amy');
  expect(await home.ranks('classic', 'season')).toBe('1 amy, 2 bob');
  expect(await home.ranks('quarry')).toBe('1 amy');
  expect(await server(AWAY).ranks('classic')).toBe('1 amy');
  expect(await mentions(`index:rank:${HOME}:classic:all`)).toEqual([
    expect.stringContaining(`index:rank:${HOME}:classic:all@0.2`),
  ]);
});

test.for([
  ['daily', 1],
  ['classic', 2],
])("after a reset of %s, the next day makes the server's streak %i", async ([category, streak]) => {
  const { amy, home, until } = install();
  await amy.solve();
  await home.reset(category);
  await until('01-05');
  expect((await amy.solve()).news.streak).toBe(2);
  expect(await amy.serverStreak()).toBe(streak);
});

test('a game whose table is reset goes on unranked, and keeps its slot until it ends', async () => {
  const { amy, home } = install();
  const [classic, campaign] = [await amy.deal(), await amy.deal('campaign')];
  await home.reset('classic');
  expect((await amy.start({ mode: 'quarry' })).reason).toBe('unfinished');
  expect((await amy.finish(classic)).data).toEqual({ voided: true });
  expect((await amy.play(campaign, 'wait')).type).toBe(RANKED);
  expect(await home.ranks('classic')).toBe('');
  expect((await amy.start({ mode: 'quarry' })).kind).toBe('shown');
  expect((await amy.start({ mode: 'campaign' })).reason).toBe('unfinished');
});

test('remove-results takes one member off every table of one server', async () => {
  const { amy, bob, member, home, server } = install();
  await home.season();
  for (const one of [amy, bob, member('amy', AWAY)]) await one.win();
  await amy.garden();
  expect(await home.table('gardens')).toEqual({ amy: { kind: 'flowers', flowers: 3, levels: 1 } });
  expect([await home.removeResults(amy), await home.removeResults(amy)]).toEqual([true, false]);
  for (const period of ['week', 'season', 'all']) expect(await home.ranks('classic', period)).toBe('1 bob');
  expect(await home.ranks('gardens')).toBe('');
  expect(await server(AWAY).ranks('classic')).toBe('1 amy');
});

test('an erasure takes games, results and settings at once, and nothing is posted afterwards', async () => {
  const { amy, home, until, posts, jobs } = install();
  for (const choose of [home.posts, home.champion, home.season]) await choose();
  await home.confine('lawn-1');
  await home.language('de');
  await amy.solve();
  const game = await amy.deal();
  await home.erase();
  expect(await home.settings()).toEqual({
    activeOn: '2027-01-04',
    channels: [],
    resets: { server: 1 },
    others: [],
  });
  expect(await home.ranks('classic')).toBe('');
  expect(await amy.giveUp(game)).toBeUndefined();
  await until('01-12');
  expect([posts, await jobs()]).toEqual([[], {}]);
  expect((await amy.streak()).best).toBe(1);
});

test.for([
  ['a game', ({ bob }) => bob.win()],
  ['a channel', ({ home }) => home.confine('lawn-1')],
  ['a language', ({ home }) => home.language('de')],
  ['posts', ({ home }) => home.posts()],
  ['a champion', ({ home }) => home.champion()],
  ['a season', ({ home }) => home.season()],
])('%s that comes between an erasure and its job is kept', async ([, event]) => {
  const bot = install();
  await bot.amy.win();
  await bot.home.erase();
  await event(bot);
  const state = async () => [await bot.home.settings(), await bot.home.ranks('classic')];
  const before = await state();
  await bot.pass();
  expect(await state()).toEqual(before);
  expect(await bot.mentions('amy')).toEqual([]);
});

test('an erasure works through a long roster, and reports and passes a damaged seat', async () => {
  const { crowd, home, rewrite, pass, mentions, errors } = install();
  for (const one of crowd(25)) await one.deal();
  await rewrite(`seat:${HOME}:m001`, () => 'damaged');
  await home.erase();
  await pass();
  expect(await mentions('"seat:')).toEqual([`seat:${HOME}:m001`]);
  expect(errors.at(-1)).toContain(`seat:${HOME}:m001 is damaged`);
});

test("an erasure leaves its members' other servers, and their daily there", async () => {
  const { amy, member, home, pass, records } = install();
  await amy.solve();
  await member('amy', AWAY).openDaily();
  await home.erase();
  await pass();
  expect((await records())['member:amy']).toMatchObject({
    places: ['dm', AWAY],
    dailies: [{ servers: [AWAY] }],
  });
});

test('two servers that are erased at once leave only the two marks of an erasure', async () => {
  const { member, server, pass, records } = install();
  for (const scope of [HOME, AWAY]) await member('amy', scope).win();
  for (const scope of [HOME, AWAY]) await server(scope).erase();
  await pass();
  expect(Object.keys(await records()).map((key) => key.split(':')[0])).toEqual(['erased', 'erased']);
});
