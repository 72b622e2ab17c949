import { describe, expect, test } from 'vitest';
import { DAY, HOME, HOUR, install, MINUTE, ranksOf } from '../support/rules.ts';

const DAWN = 6982;
const podiums = (news) => news.podiums.map(({ category, rows }) => `${category}: ${ranksOf(rows)}`);
const told = (posts) =>
  posts.splice(0).map(({ kind, day, week, season }) => `${kind} ${day ?? week ?? season.name}`);

describe('a season', () => {
  test.for([
    [{}, { key: '2027-01-31.1', from: '2027-01-04', to: '2027-01-31' }],
    [{ from: '2027-02-01' }, { to: '2027-02-28' }],
    [{ to: '2027-01-04' }, { to: '2027-01-04' }],
    [{ to: '2028-01-04' }, { to: '2028-01-04' }],
  ])('asked for as %j is %j', async ([asked, season]) =>
    expect((await install().home.season(asked)).seasons).toMatchObject([season]),
  );

  test.for([
    [{ from: '2027-01-03' }, 'in-the-past'],
    [{ from: '2027-01-09', to: '2027-01-08' }, 'backwards'],
    [{ to: '2028-01-05' }, 'too-long'],
    [{ from: '9999-12-31' }, 'too-long'],
  ])('asked for as %j is refused: %s', async ([asked, fault]) =>
    expect(await install().home.season(asked)).toBe(fault),
  );

  test('runs alone, has a name of its own, and is kept among the latest twenty', async () => {
    const { home } = install();
    await home.season();
    expect(await home.season({ name: 'Spring' })).toBe('one-at-a-time');
    for (let number = 2; number <= 21; number++) {
      await home.endSeason();
      expect(await home.season({ name: 'WINTER' })).toBe('taken');
      await home.season({ name: `Cup ${number}` });
    }
    const { seasons, lastSeason } = await home.settings();
    expect([seasons.length, seasons[0].key, lastSeason.season.name]).toEqual([20, '2027-01-31.21', 'Cup 20']);
  });

  test('counts its own modes, from its first day to its last', async () => {
    const { amy, home, until } = install();
    await home.season({ from: '2027-01-05', to: '2027-01-06', categories: ['classic'] });
    const stages = [];
    for (const moment of ['01-04 23:00', '01-05 00:00', '01-06 23:00', '01-07 00:00']) {
      await until(moment);
      await amy.win();
      await amy.win('quarry');
      stages.push((await amy.leaderboard('classic', 'season')).news[0].stage);
    }
    expect(stages).toEqual(['planned', 'running', 'running', 'over']);
    expect(await home.table('classic', 'season')).toMatchObject({ amy: { games: 2, wins: 2 } });
    expect(await home.table('quarry', 'season')).toBeUndefined();
    expect((await amy.record('quarry')).wins).toBe(4);
  });

  test('takes no game that was dealt before it, or that ends after it', async () => {
    const { amy, bob, home } = install();
    const early = await amy.deal();
    await home.season();
    await amy.finish(early);
    const late = await bob.deal();
    await home.endSeason();
    await bob.finish(late);
    expect(await home.ranks('classic', 'season')).toBe('');
  });

  test("takes its first day's daily from all who had solved it, and once from those who do later", async () => {
    const { crowd, amy, home, pass } = install();
    for (const one of crowd(51)) await one.solve();
    await home.season();
    await amy.solve({ turns: 3 });
    await pass();
    const { rows } = await home.export('daily', 'season');
    expect(rows.map(({ standing }) => standing.solved)).toEqual(Array(52).fill(1));
    expect(rows.at(-1)).toMatchObject({ member: 'amy', rank: 52, standing: { overPar: 1 } });
  });

  test('that is ended early stops today and gives its podiums, once', async () => {
    const { amy, bob, home, until, pass, posts, jobs } = install();
    await home.posts('podiums');
    await home.season();
    await amy.win();
    await bob.beat(amy);
    await until('01-06');
    const news = await home.endSeason();
    expect(news).toMatchObject({ kind: 'season', season: { to: '2027-01-06' } });
    expect(podiums(news)).toEqual(['classic: 1 amy', 'duel: 1 bob']);
    await until('01-07');
    expect((await home.endSeason()).season.to).toBe('2027-01-06');
    await home.posts('podiums');
    await pass();
    expect(told(posts)).toEqual(['season Winter']);
    await home.posts(null);
    expect(await jobs()).toEqual({});
    expect(ranksOf((await home.settings()).lastSeason.winners)).toBe('1 amy, 1 bob');
  });

  test('closes by itself after its last day, also if a setting changes just then', async () => {
    const { home, until, jobs } = install();
    await home.season({ name: 'Thaw' });
    await home.endSeason();
    await home.season({ to: '2027-01-05' });
    await until('01-06 00:00');
    expect((await home.settings()).lastSeason.season.name).toBe('Thaw');
    await until('01-06 00:05');
    expect([(await home.settings()).lastSeason.season.name, await jobs()]).toEqual(['Winter', {}]);
  });

  test('that has not begun is called off', async () => {
    const { home, jobs } = install();
    await home.season();
    await home.endSeason();
    await home.season({ name: 'Spring', from: '2027-03-01' });
    expect(await home.endSeason()).toBeUndefined();
    expect(await home.endSeason('unknown')).toBeUndefined();
    expect((await home.settings()).seasons).toMatchObject([{ name: 'Winter' }]);
    expect(await jobs()).toEqual({});
  });

  test('is found by its name or key, and otherwise the latest that has begun is meant', async () => {
    const { amy, bob, home } = install();
    for (const [name, winner] of Object.entries({ Winter: amy, Thaw: bob })) {
      await home.season({ name });
      await winner.win();
      await home.endSeason();
    }
    await home.season({ name: 'Spring', from: '2027-03-01' });
    const ranks = (key) => home.ranks('classic', 'season', { key });
    expect(await Promise.all([undefined, 'wINTER', ' 2027-01-31.1 ', 'Spring', 'Summer'].map(ranks))).toEqual(
      ['1 bob', '1 amy', '1 amy', '', undefined],
    );
    expect(await amy.leaderboard('classic', 'season')).toMatchObject({ key: '2027-01-31.2', news: [{}] });
    expect(await amy.leaderboard('classic', 'week')).toMatchObject({
      key: undefined,
      news: [{ stage: 'planned' }, { stage: 'over', winners: [{ member: 'bob' }] }],
    });
  });

  test('is news for a week after its end, and kept for three years', async () => {
    const { amy, home, until, pass } = install();
    await home.season({ to: '2027-01-04' });
    await amy.win();
    await until('01-11');
    expect((await amy.leaderboard('classic', 'all')).news).toHaveLength(1);
    await until('01-12');
    expect((await amy.leaderboard('classic', 'all')).news).toEqual([]);
    await pass((3 * 365 - 9) * DAY);
    expect(await home.ranks('classic', 'season')).toBe('1 amy');
    await pass(DAY);
    expect((await amy.leaderboard('classic', 'all')).seasons).toEqual([]);
  });
});

describe('posts', () => {
  test.for([
    ['everything', ['daily 2027-01-10', 'daily 2027-01-11', 'season Winter', 'week 2027-01-04']],
    ['announcements', ['daily 2027-01-10', 'daily 2027-01-11']],
    ['podiums', ['season Winter', 'week 2027-01-04']],
  ])('of %s', async ([what, expected]) => {
    const { amy, home, until, posts } = install();
    await until('01-10');
    await home.posts(what);
    await home.season({ to: '2027-01-10' });
    await amy.win();
    await until('01-11 00:05');
    expect(told(posts).sort()).toEqual(expected);
  });

  test("go out at the server's own moment in the day's first five minutes", async () => {
    const { home, pass, jobs } = install();
    await home.posts();
    await pass();
    expect(await jobs()).toEqual({ [`dawn:${HOME}`]: 12 * HOUR + DAWN });
    expect(DAWN).toBeLessThan(5 * MINUTE);
  });

  test("announce a daily with yesterday's solvers, and where to play if not there", async () => {
    const { amy, home, until, posts } = install();
    await home.posts();
    await amy.solve();
    await until('01-04 13:00');
    await home.confine('lawn-1');
    await home.language('de');
    await until('01-05');
    expect(posts).toMatchObject([
      { channel: 'news', locale: 'en', par: 2, solvers: 0, rows: [], playIn: [] },
      { locale: 'de', solvers: 1, rows: [{ member: 'amy' }], playIn: ['lawn-1'] },
    ]);
  });

  test.for([
    ['everything', 'news', 0],
    ['everything', 'other', 1],
    ['podiums', 'news', 1],
  ])(
    'that were of %s in %s bring %i announcement when they are set up anew',
    async ([what, channel, count]) => {
      const { home, pass, posts } = install();
      await home.posts(what, channel);
      await pass();
      told(posts);
      await home.posts();
      await pass();
      expect(posts).toHaveLength(count);
    },
  );

  test('have a podium of three places, however many share them, and of nobody without a win', async () => {
    const { amy, bob, cyd, crowd, member, home, until, posts } = install();
    await home.posts('podiums');
    await amy.results('WWW');
    await bob.results('WW');
    for (const one of crowd(21)) await one.win();
    await cyd.results('WL');
    await member('dee').run(0);
    await until('01-19');
    expect(
      posts.map(({ podiums }) => podiums.map(({ category, order, rows }) => [category, order, rows.length])),
    ).toEqual([[['classic', 'rating', 23]]]);
  });

  test('tell after downtime only what is still news', async () => {
    const { amy, home, outage, pass, posts } = install();
    await amy.win();
    await home.posts();
    await outage(9 * DAY);
    await pass(5 * MINUTE);
    expect(told(posts).sort()).toEqual(['daily 2027-01-13', 'week 2027-01-04']);
  });

  test('stop when Discord refuses one, until they are set up again', async () => {
    const { home, refusals, until, pass, posts, jobs } = install();
    refusals.post = 'forbidden';
    await home.posts();
    await pass();
    delete refusals.post;
    await until('01-06');
    expect([posts, await jobs(), (await home.settings()).posts.fault]).toEqual([[], {}, 'forbidden']);
    await home.posts();
    await pass();
    expect(told(posts)).toEqual(['daily 2027-01-06']);
  });
});
