// Every screen explains itself, tells the truth, and asks for no needless press.

import { expect, test } from 'vitest';
import { componentsOf } from '../../src/core/ui/components.ts';
import { storyOf } from '../../src/core/ui/story.ts';
import { step } from '../../src/engine/step.ts';
import { RANKED } from '../../src/features/play/types.ts';
import { newsText } from '../../src/features/play/views/news.ts';
import { reviewView } from '../../src/features/play/views/review.ts';
import { game } from '../support/boards.ts';
import { DIRECT } from '../support/discord.ts';
import { gifFrames } from '../support/pixels.ts';
import { say } from '../support/words.ts';
import { giveUp, startWorld, win, winningLine } from '../support/world.ts';

test('a campaign shows the move that cleared a level and its points, and explains its tools and strimmers', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { mode: 'campaign' });
  expect((await ann.press(dealt, 'Help')).text).toMatch(
    /Sprinkler.*Safe\*\* teleport for every 4.*A mower is worth 10/s,
  );
  const cleared = await ann.pressAll(dealt, ...winningLine(dealt, 'campaign'));
  expect(cleared.alt).toMatch(/Mowers: none.*Level 1 cleared.*\+\d+: .*mowers? at 10, 25 for the level/);
  const second = await ann.press(cleared, 'Next level');
  expect(second.alt).toContain('a Safe teleport for every 4 mowers');
  expect((await win(ann, await win(ann, second, 'campaign'), 'campaign')).alt).toContain(
    'The dart is a strimmer',
  );
});

test.each([
  ['@x....m', 'e', 'Tuft pushed a wreck.'],
  ['@xm...m', 'e', 'Tuft pushed a wreck onto a mower. Crunch. +10: a mower at 10.'],
  [
    'm@f...m',
    'sprinkler',
    'Those in the spray shorted out; the rest drove on. +30: a mower at 10, a strimmer at 20.',
  ],
  ['mmmmr@', 'take-root', 'Taking root earned a Safe teleport. +105: 4 mowers at 20, 25 for the level.'],
])('on %s, %s is told as "%s"', (before, action, story) => {
  expect(storyOf(say, step(game(before, 'campaign'), action).report)).toBe(story);
});

test('the daily says when its tries are spent and the next comes, and a solved one is played on in secret', async () => {
  const { ann, bob } = await startWorld();
  for (const _ of [1, 2]) await giveUp(bob, await bob.run('daily'));
  expect(await giveUp(bob, await bob.run('daily'))).toMatchObject({
    text: expect.stringMatching(/No tries are left. Next daily <t/),
    alt: expect.stringContaining('No tries are left'),
  });
  const dealt = await ann.run('daily');
  expect((await ann.forge(dealt, `practice:${dealt.game}`)).text).toContain('give the board away');
  const won = await win(ann, dealt);
  expect(won.text).toMatch(/#1 today · Next daily <t/);

  const practice = await ann.press(won, 'Practise');
  expect(practice).toMatchObject({
    isPrivate: true,
    board: dealt.board,
    text: expect.not.stringContaining('`'),
  });
  expect(practice.labels).not.toContain('Hint');
  const again = await win(ann, practice);
  expect(again.text).toMatch(/on par.*Unranked/s);
  for (const kind of ['replay', 'review', 'copy'])
    expect((await ann.forge(again, `${kind}:${again.game}`)).text).toContain('give the board away');
  expect((await ann.run('stats')).text).toContain('**1 solved**');
});

test('past dailies can be browsed and played, unspoilt', async () => {
  const { ann } = await startWorld();
  const yesterday = await ann.press(await ann.run('daily'), 'Past dailies');
  expect([yesterday.text, yesterday.button('Later').disabled]).toEqual([
    expect.stringMatching(/22 Dec · Par \d+$/),
    true,
  ]);
  const earlier = await ann.press(yesterday, 'Earlier');
  expect(earlier).toMatchObject({ id: yesterday.id, text: expect.stringContaining('21 Dec') });
  const copy = await ann.press(earlier, 'Play');
  expect(copy.text).toContain('`');
  expect((await ann.press(copy, winningLine(copy)[0])).text).not.toContain('`');
  expect((await ann.forge(earlier, 'past:2026-01-01')).text).toContain('only 29 days');
});

test('a review numbers and marks the losing move, in letters too, and tells a lucky win from a loss', () => {
  const start = game('m.r..@.. ........ ........', 'quarry');
  const viewOf = (status) =>
    reviewView(
      say,
      { theme: 'pegs', game: { id: '1', state: { ...start, status } } },
      { line: ['wait'], played: 's', kind: 'slip', state: start },
    );
  expect(viewOf('mown').text).toMatch(/of a loss.*Turn 1 lost it: Tuft stepped down/s);
  expect(viewOf('won').text).toMatch(/of a win.*left it to luck/s);
  expect(componentsOf(say, viewOf('mown'), { file: 'a' })[1].items[0].description).toContain(
    'wrong move ended on F2',
  );
  expect(componentsOf(say, viewOf('mown'), { why: 'refused' })[1].content).toMatch(
    /\. \. \. \. \. ! \. \..*`!` \(F2\)/s,
  );
});

test('a deal with no safe first step says so, and offers a fair one', async () => {
  const { ann } = await startWorld();
  const deal = () => ann.run('play', { size: 10, rocks: 25, mowers: 50 });
  let seen = await deal();
  while (!seen.button('Deal a fair one')) seen = await deal();
  expect(seen.alt).toContain('no safe first step');
  const fair = await ann.press(seen, 'Deal a fair one');
  expect([fair.board.mowers.length, fair.text]).toEqual([50, expect.stringContaining('fair deal')]);
  expect(winningLine(fair, 'classic')).toBeDefined();
});

test("last week's rank is not called this week's, an empty table has no streak, and a DM has no Leaderboard button", async () => {
  const world = await startWorld({ at: '2026-12-27T23:00:00Z' });
  const { ann, admin } = world;
  const dealt = await ann.run('play', { mode: 'quarry' });
  const shown = {
    game: {
      state: {},
      type: RANKED,
      data: { week: '2026-12-21' },
      news: { rise: { period: 'week', to: 1 } },
    },
  };
  expect(newsText(say, { ...shown, today: { day: '2026-12-27' } })).toBe('#1 this week');
  expect(newsText(say, { ...shown, today: { day: '2026-12-28' } })).toMatch(
    /^#1 in the week of Mon,? 21 Dec$/,
  );

  await win(ann, await ann.run('daily'));
  await admin.press(await admin.manage('remove-results', { member: ann.id }), 'Remove');
  expect((await ann.run('leaderboard', { mode: 'daily' })).text).not.toContain('streak');
  expect((await giveUp(ann, dealt)).labels).toContain('Leaderboard');
  const direct = await giveUp(ann, await ann.in(DIRECT).run('play'));
  expect(direct.labels).not.toContain('Leaderboard');
  expect((await ann.press(direct, 'My stats')).text).toContain('in DMs');
});

test('Play on makes the obvious moves in one press, and counts each as a turn', async () => {
  const { ann } = await startWorld();
  const won = await ann.pressAll(await ann.run('play', { board: 'm3r1@1/8/8/8/8/8/8/8' }), 'wait', 'Play on');
  expect(won.text).toContain('after 4 turns');
  expect(gifFrames((await ann.press(won, 'Replay')).files[0].bytes)).toHaveLength(5);
});

test('a saved campaign does not block a ranked quarry, and both count', async () => {
  const { ann } = await startWorld();
  const run = await ann.run('play', { mode: 'campaign' });
  await win(ann, await ann.run('play', { mode: 'quarry' }));
  await win(ann, run, 'campaign');
  expect((await ann.run('stats')).text).toMatch(/1 win\*\* in 1 game.*85 points/s);
  expect((await ann.run('play', { mode: 'campaign' })).text).toContain('unfinished Campaign');
});
