import { describe, expect, test } from 'vitest';
import { AWAY, DAY, DMS, HOME, install, ranksOf } from '../support/rules.ts';

const row = (games, wins, streak, bestStreak) => ({ kind: 'wins', games, wins, streak, bestStreak });
const score = (games, score, level = 1) => ({ kind: 'score', games, score, level });

describe('a classic or quarry game', () => {
  test.for([
    ['W', row(1, 1, 1, 1)],
    ['L', row(1, 0, 0, 0)],
    ['WWLW', row(4, 3, 1, 2)],
  ])('%s makes the same row for the week and for all time', async ([letters, amy]) => {
    const bot = install();
    await bot.amy.results(letters);
    expect(await bot.home.table('classic', 'week')).toEqual({ amy });
    expect(await bot.home.table('classic', 'all')).toEqual({ amy });
    expect(await bot.home.table('quarry')).toEqual({});
    expect(await bot.server(AWAY).table('classic')).toEqual({});
  });

  test('counts for all time at its deal, and in the week of its end', async () => {
    const { amy, home, until } = install();
    await amy.win('quarry');
    const game = await amy.deal('quarry');
    expect(await home.table('quarry')).toEqual({ amy: row(2, 1, 1, 1) });
    await until('01-11 00:01');
    expect(await amy.finish(game)).toMatchObject({
      data: { week: '2027-01-11' },
      news: { best: 2, rise: { period: 'week', from: undefined, to: 1 } },
    });
    expect(await home.table('quarry', 'last-week')).toEqual({ amy: row(1, 1, 1, 1) });
    expect(await home.table('quarry', 'week')).toEqual({ amy: row(1, 1, 1, 1) });
  });

  test.for([
    ['giving up', ({ amy }, game) => amy.giveUp(game)],
    ["a hint's move", async ({ amy }, game) => amy.finish((await amy.hint(game)).id)],
    ['an admin', async ({ home }, game) => expect(await home.endGame(game)).toBe(true)],
  ])('is lost through %s', async ([, end]) => {
    const bot = install();
    await bot.amy.win();
    await end(bot, await bot.amy.deal());
    expect(await bot.home.table('classic', 'week')).toEqual({ amy: row(2, 1, 0, 1) });
    expect(await bot.amy.record('classic')).toEqual(row(2, 1, 0, 1));
  });

  test('that expires is a loss for all time, and frees its slot', async () => {
    const { amy, home, pass, records } = install();
    await amy.win();
    await amy.deal();
    await pass(6 * DAY);
    expect(await amy.record('classic')).toEqual(row(2, 1, 1, 1));
    await pass(DAY);
    expect(await amy.record('classic')).toEqual(row(2, 1, 0, 1));
    expect((await records())[`seat:${HOME}:amy`].ranked).toEqual([]);
    expect(await home.table('classic', 'week')).toEqual({});
  });

  test('is settled apart from a campaign that is under way', async () => {
    const { amy, home } = install();
    const campaign = await amy.deal('campaign');
    await amy.win();
    expect(await home.table('classic')).toEqual({ amy: row(1, 1, 1, 1) });
    expect((await amy.start({ mode: 'campaign' })).reason).toBe('unfinished');
    expect((await amy.start({ mode: 'campaign' }, { replaces: campaign })).kind).toBe('shown');
  });

  test.for([
    ['01-05', 'week', row(1, 1, 1, 1)],
    ['01-11', 'week', row(1, 1, 1, 1)],
    ['01-11', 'season', row(1, 1, 1, 1)],
  ])('that an older release tallied at its deal counts once, on %s in the %s', async ([day, period, amy]) => {
    const bot = install();
    await bot.home.season();
    await bot.amy.lose();
    const game = await bot.amy.deal();
    await bot.rewrite(`seat:${HOME}:amy`, (seat) => ({
      ...seat,
      ranked: [{ ...seat.ranked[0], isTallied: true }],
    }));
    await bot.until(`${day} 06:00`);
    await bot.amy.finish(game);
    expect(await bot.home.table('classic', period)).toEqual({ amy });
  });

  test('in DMs has a record, but no rank and no index', async () => {
    const { member, mentions } = install();
    const amy = member('amy', DMS);
    expect((await amy.win()).news).toEqual({ best: 1 });
    expect(await amy.stats('classic')).toMatchObject({
      row: { standing: row(1, 1, 1, 1) },
      ranks: { week: undefined, all: undefined },
    });
    expect(await mentions('index:')).toEqual([]);
  });

  test('tells of a new best and of a rise, for all time before the week', async () => {
    const { amy, bob, until } = install();
    await bob.results('WW');
    expect((await amy.lose()).news).toBeUndefined();
    expect((await amy.win()).news).toEqual({ best: 1 });
    await amy.results('WW');
    expect((await amy.win()).news).toEqual({ best: 4, rise: { period: 'all', from: 2, to: 1 } });
    await until('01-11');
    await bob.win();
    await amy.lose();
    expect((await amy.win()).news).toEqual({});
    expect((await amy.win()).news).toEqual({ rise: { period: 'week', from: 2, to: 1 } });
  });
});

describe('an unranked game', () => {
  const custom = { mode: 'classic', options: { size: 8 } };

  test('enters no table, and leaves a ranked game in its slot', async () => {
    const { amy, home, records } = install();
    const ranked = await amy.deal();
    await amy.finish((await amy.start(custom)).game.id);
    expect((await records())[`seat:${HOME}:amy`]).not.toHaveProperty('unranked');
    await amy.finish(ranked);
    expect(await home.table('classic')).toEqual({ amy: row(1, 1, 1, 1) });
  });

  test('ends the one before, whose message is redrawn', async () => {
    const { amy, home, game, show, jobs } = install();
    const { id } = (await amy.start(custom)).game;
    await show('game', id);
    await amy.start(custom);
    expect((await game(id)).stopped).toBe('replaced');
    expect(await jobs()).toEqual({ [`redraw:game:${id}`]: 0 });
    expect(await home.endGame(id)).toBe(false);
  });

  test('keeps its slot when a daily is lost', async () => {
    const { member, records } = install();
    const amy = member('amy', DMS);
    const { id } = (await amy.start(custom)).game;
    await amy.giveUp(await amy.openDaily());
    expect((await records())['seat:dm:amy'].unranked).toBe(id);
  });
});

describe('a campaign', () => {
  test('keeps the best score, whatever comes after', async () => {
    const { amy, home } = install();
    await home.season();
    expect((await amy.run(0)).news).toBeUndefined();
    expect((await amy.run(30)).news).toEqual({ best: 30 });
    expect((await amy.run(10)).news).toEqual({});
    for (const period of ['week', 'season', 'all'])
      expect(await home.table('campaign', period)).toEqual({ amy: score(3, 30) });
  });

  test('has its score and level entered as they grow', async () => {
    const { amy, home } = install();
    await amy.play(await amy.deal('campaign'), ...Array(6).fill('wait'));
    expect(await home.table('campaign')).toEqual({ amy: score(1, 85, 2) });
  });

  test('counts five runs a week in the week and the season, and all for all time', async () => {
    const { amy, bob, home, until } = install();
    await home.season();
    for (const points of [10, 0, 0, 0, 20, 30]) await amy.run(points);
    await bob.run(10);
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(5, 20), bob: score(1, 10) });
    expect((await home.table('campaign', 'season')).amy).toEqual(score(5, 20));
    expect((await home.table('campaign')).amy).toEqual(score(6, 30));
    await until('01-11');
    await amy.run(40);
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(1, 40) });
    expect((await home.table('campaign', 'season')).amy).toEqual(score(6, 40));
  });

  async function afterFiveRuns(event) {
    const bot = install();
    await bot.home.season();
    for (let run = 0; run < 5; run++) await bot.amy.run(0);
    await event(bot);
    await bot.until('01-10 23:00');
    await bot.amy.run(10);
    return bot.home;
  }

  test('counts the runs that an older release left in the row', async () => {
    const home = await afterFiveRuns(async ({ mentions, rewrite }) => {
      for (const key of await mentions('"runs:')) await rewrite(key, () => undefined);
    });
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(5, 0) });
  });

  test('gets no more runs from forget-me', async () => {
    const home = await afterFiveRuns(({ amy }) => amy.forget());
    expect(await home.table('campaign', 'week')).toEqual({});
  });

  test('gets more runs from a reset, though not in the season', async () => {
    const home = await afterFiveRuns(({ home }) => home.reset('campaign'));
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(1, 10) });
    expect(await home.table('campaign', 'season')).toEqual({ amy: score(5, 0) });
  });

  test('gets more runs from an erasure of a server that stays in use', async () => {
    const home = await afterFiveRuns(async ({ home, bob }) => {
      await home.erase();
      await bob.deal();
    });
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(1, 10) });
  });

  test('gets more runs from an erasure, even once the server has no record left', async () => {
    const home = await afterFiveRuns(({ home }) => home.erase());
    expect(await home.table('campaign', 'week')).toEqual({ amy: score(1, 10) });
  });

  test('adds nothing to a week once that is over, nor to the next', async () => {
    const { amy, home, until } = install();
    const game = await amy.deal('campaign');
    await until('01-10');
    await amy.play(game, 'wait');
    await until('01-11');
    await amy.play(game, 'wait');
    expect((await amy.giveUp(game)).data.week).toBe('2027-01-04');
    expect(await home.table('campaign', 'last-week')).toEqual({ amy: score(1, 10) });
    expect(await home.table('campaign', 'week')).toEqual({});
    expect(await home.table('campaign')).toEqual({ amy: score(1, 20) });
  });
});

test("a garden's level keeps the flowers of its shortest win", async () => {
  const { amy, home } = install();
  const flowers = [];
  for (const turns of [4, 2, 3]) {
    await amy.garden(turns);
    flowers.push((await home.table('gardens')).amy.flowers);
  }
  expect(flowers).toEqual([2, 3, 3]);
});

describe('a leaderboard', () => {
  test('goes by rating, or by wins when asked, and those who tie share a rank', async () => {
    const { amy, bob, cyd, member, home } = install();
    await amy.results('WLLWLLWL');
    await bob.results('WW');
    await cyd.results('WW');
    await member('dee').results('L');
    expect(await home.ranks('classic')).toBe('1 bob, 1 cyd, 3 amy, 4 dee');
    expect(await home.ranks('classic', 'all', { by: 'wins' })).toBe('1 amy, 2 bob, 2 cyd, 4 dee');
    expect(await amy.leaderboard('classic', 'all')).toMatchObject({
      order: 'rating',
      reader: 'amy',
      own: { member: 'amy', name: 'AMY', rank: 3 },
      news: [],
    });
  });

  test('has pages of ten, across which a tie holds', async () => {
    const { crowd, amy, home } = install();
    for (const one of crowd(11)) await one.win();
    await amy.lose();
    const read = async (page) => {
      const board = await amy.leaderboard('classic', 'week', { page });
      return [board.page, board.pages, board.rows.length, ranksOf(board.rows.slice(-2))];
    };
    expect(await read(0)).toEqual([1, 2, 10, '1 m008, 1 m009']);
    expect(await read(9)).toEqual([2, 2, 2, '1 m010, 12 amy']);
    expect((await home.export('classic', 'week')).rows).toHaveLength(12);
    expect(await amy.leaderboard('quarry', 'week')).toMatchObject({ page: 1, pages: 1, own: undefined });
  });

  test("shows a member's latest name", async () => {
    const { amy, member, home } = install();
    await amy.win();
    await member('amy', HOME, 'Amelia').leaderboard('classic', 'all');
    expect(await home.rows('classic')).toMatchObject([{ name: 'Amelia' }]);
  });

  test('of a week is kept for 28 days, and its row until the next change', async () => {
    const { amy, home, until, mentions } = install();
    const week = { key: '2027-01-04' };
    await amy.win();
    await until('01-31 23:59');
    expect(await home.ranks('classic', 'last-week', week)).toBe('1 amy');
    expect(await home.ranks('classic', 'last-week')).toBe('');
    await until('02-01 00:00');
    expect(await home.ranks('classic', 'last-week', week)).toBeUndefined();
    expect(await home.export('classic', 'last-week', week.key)).toBeUndefined();
    await amy.win();
    expect(await mentions('week:2027-01-04')).toEqual([]);
  });
});

describe('a server from before there were ratings', () => {
  async function unrate({ mentions, rewrite }) {
    for (const key of await mentions('"index:rating:')) await rewrite(key, () => undefined);
    await rewrite(`server:${HOME}`, (server) => ({ ...server, ratedTo: '' }));
  }

  test('is rated at the first look, but for a damaged seat', async () => {
    const bot = install();
    await bot.amy.win();
    await bot.bob.results('WLLLW');
    await bot.cyd.win();
    await unrate(bot);
    await bot.rewrite(`seat:${HOME}:amy`, () => 'damaged');
    expect(await bot.home.ranks('classic')).toBe('1 cyd, 2 bob');
    expect(await bot.jobs()).toEqual({});
  });

  test('goes by wins until a job has rated the seats after the first hundred', async () => {
    const bot = install();
    for (const one of bot.crowd(101)) await one.deal();
    await unrate(bot);
    expect((await bot.amy.leaderboard('classic', 'all')).order).toBe('tally');
    await bot.pass();
    expect(await bot.amy.leaderboard('classic', 'all')).toMatchObject({ order: 'rating', pages: 11 });
  });
});
