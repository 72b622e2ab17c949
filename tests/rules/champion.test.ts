import { expect, test } from 'vitest';
import { install } from '../support/rules.ts';

/** Last week, Amy came first, Bob second and Cyd third. */
async function afterAWeek() {
  const bot = install();
  await bot.home.champion();
  await bot.amy.results('WW');
  await bot.bob.results('W');
  await bot.cyd.results('WL');
  await bot.until('01-11');
  return bot;
}

test('the role goes to the first alone, once, and passes on with the next week', async () => {
  const { bob, holders, until, roleChanges } = await afterAWeek();
  await bob.win();
  await until('01-17 23:59');
  expect(await holders()).toEqual(['amy']);
  await until('01-18 00:05');
  expect(await holders()).toEqual(['bob']);
  expect(roleChanges).toEqual(['+amy', '-amy', '+bob']);
});

test('all who tie for first have it, in every mode, but nobody without a win', async () => {
  const { amy, bob, cyd, member, home, until, holders } = install();
  await amy.win();
  await bob.win();
  await bob.solve();
  await cyd.win('quarry');
  await member('dee').run(0);
  await until('01-11');
  expect((await home.champion()).champion.holders).toEqual(['amy', 'bob', 'cyd']);
  expect(await holders()).toEqual(['amy', 'bob', 'cyd']);
});

test.for([
  ['01-10', []],
  ['01-31', ['amy']],
  ['02-01', []],
])("set up on %s, the role goes to %j for the year's first week", async ([day, winners]) => {
  const { amy, home, until, holders } = install();
  await amy.win();
  await until(day);
  await home.champion();
  expect(await holders()).toEqual(winners);
});

test('with no winner it stays where it is', async () => {
  const { home, until, holders } = await afterAWeek();
  await until('02-02');
  await home.champion('season');
  expect(await holders()).toEqual(['amy']);
});

test("a season's role waits for the season's end", async () => {
  const { amy, bob, home, until, holders } = install();
  await home.champion('season');
  await home.season({ to: '2027-01-12' });
  await amy.win();
  await until('01-12');
  expect(await holders()).toEqual([]);
  await until('01-13');
  expect(await holders()).toEqual(['amy']);
  await home.season({ name: 'Spring' });
  await bob.win();
  await home.endSeason();
  expect(await holders()).toEqual(['bob']);
});

test.for([
  ['remove-results', ({ home, amy }) => home.removeResults(amy), ['bob']],
  ['remove-results for another', ({ home, bob }) => home.removeResults(bob), ['amy']],
  ['forget-me', ({ amy }) => amy.forget(), ['bob']],
  ['a reset of the mode', ({ home }) => home.reset('classic'), []],
  ['a reset of another mode', ({ home }) => home.reset('quarry'), ['amy']],
  ['an erasure', ({ home }) => home.erase(), []],
  ['stopping it', ({ home }) => home.champion(null), []],
  ['choosing another', ({ home }) => home.champion('week', 'laurel'), []],
])('who has the role after %s', async ([, event, expected]) => {
  const bot = await afterAWeek();
  await event(bot);
  expect(await bot.holders()).toEqual(expected);
});

test('a winner who is away gets it on a later day, or when they play', async () => {
  const { bob, home, refusals, until, holders, roleChanges } = await afterAWeek();
  await bob.win();
  refusals.bob = 'away';
  await until('01-19');
  expect(roleChanges).toEqual(['+amy', '-amy', '+bob', '+bob']);
  expect((await home.settings()).champion).toMatchObject({ away: ['bob'], former: [] });
  delete refusals.bob;
  await bob.deal();
  expect(await holders()).toEqual(['bob']);
  expect((await home.settings()).champion.away).toEqual([]);
});

test('a former holder who has left is not waited for', async () => {
  const { amy, home, refusals, pass } = await afterAWeek();
  refusals.amy = 'away';
  await home.removeResults(amy);
  await pass();
  expect((await home.settings()).champion).toEqual({
    role: 'crown',
    of: 'week',
    holders: ['bob'],
    away: [],
    former: [],
  });
});

/** Discord would not take the role from Amy. */
async function stuck() {
  const bot = await afterAWeek();
  await bot.bob.win();
  bot.refusals.amy = 'forbidden';
  await bot.until('01-18');
  delete bot.refusals.amy;
  return bot;
}

test('a refusal stops the role, and setting it up again sees to whoever was stuck with it', async () => {
  const { cyd, home, until, holders, jobs } = await stuck();
  await cyd.win();
  await home.reset('quarry');
  await until('01-25');
  expect((await home.settings()).champion).toMatchObject({
    fault: 'forbidden',
    former: ['amy'],
    holders: ['bob'],
  });
  expect([await holders(), await jobs()]).toEqual([['amy', 'bob'], {}]);
  await home.champion();
  expect(await holders()).toEqual(['cyd']);
});

test('one who is stuck with it and uses forget-me is not written down again', async () => {
  const { amy, home, refusals, pass, mentions } = await stuck();
  refusals.amy = 'forbidden';
  await amy.forget();
  await pass();
  expect(await mentions('amy')).toEqual([]);
  expect((await home.settings()).champion.holders).toEqual(['bob']);
});

test('a refusal to take back an old role does not stop the new one', async () => {
  const { amy, home, refusals, pass } = await afterAWeek();
  refusals.amy = 'gone';
  await home.removeResults(amy);
  await home.champion('week', 'laurel');
  await pass();
  expect((await home.settings()).champion.fault).toBeUndefined();
});

test('a holder who uses forget-me while the role is stopped is struck off, and loses it', async () => {
  const { bob, holders, mentions } = await stuck();
  await bob.forget();
  expect([await holders(), await mentions('bob')]).toEqual([['amy'], []]);
});
