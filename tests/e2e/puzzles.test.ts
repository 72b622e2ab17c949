import { expect, test } from 'vitest';
import { makeBoardCode } from '../../src/engine/board-code.ts';
import { RULES } from '../../src/engine/modes.ts';
import { safeMoves } from '../../src/engine/moves.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { THEMED_FROM } from '../../src/features/daily/puzzles.ts';
import { emptyDatabase } from '../support/databases.ts';
import { DIRECT, look } from '../support/discord.ts';
import { DAY, EASY, MINUTE, rowsOf, startWorld, win, winningLine } from '../support/world.ts';

const solveIt = (member, seen) => win(member, seen, 'gardens');
const table = async (member, mode = 'puzzles') => rowsOf(await member.run('leaderboard', { mode }));

/** Takes the step that leaves the longest win, or none, until the try is over. */
async function miss(member, seen) {
  const parAfter = ({ board }) =>
    board.mowers.length + board.strimmers.length === 0
      ? 0
      : (runToEnd(solve(board, RULES.gardens, { goal: 'shortest', budget: 9999 })).line?.length ?? 99);
  let before = seen;
  while (!seen.button('Try again')) {
    before = seen;
    seen = await member.press(
      seen,
      safeMoves(seen.board, RULES.gardens).sort((a, b) => parAfter(b) - parAfter(a))[0].move,
    );
  }
  return [seen, before];
}

test.for(['sqlite', 'redis'])(
  'on %s a puzzle waits through a restart, a solve is rated, and the next is another',
  async (store, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, store) });
    const { ann } = world;
    const dealt = await ann.run('puzzle');
    await world.restart();
    const again = await ann.run('puzzle', { theme: 'mud' });
    expect([dealt.isPrivate, again.alt, (await ann.run('resume')).alt]).toEqual([true, dealt.alt, dealt.alt]);
    const won = await solveIt(ann, again);
    const [, rating] = /Solved on par! Rating 950 » (\d+)/.exec(won.alt.replaceAll(',', ''));
    expect([Number(rating) > 950, await table(ann)]).toEqual([true, [`🥇 member1 ${rating} · 1/1`]]);
    expect((await ann.press(won, 'Next puzzle')).board).not.toEqual(dealt.board);
  },
);

test('a miss shows the step that kept the win, and another try is not rated', async () => {
  const { ann } = await startWorld();
  const [missed, before] = await miss(ann, await ann.run('puzzle', { theme: 'strimmers' }));
  expect(missed.board).toEqual(before.board);
  expect(missed.alt).toMatch(
    /coach points.*wrong move.*Missed.*kept the win: [a-z-]+\. Rating 950 » [678]\d\d/,
  );
  expect(missed.text).toMatch(/That step left no win by turn \d+\. Rating/);
  const rows = await table(ann);
  const won = await solveIt(ann, await ann.press(missed, 'Try again'));
  expect([won.text, await table(ann)]).toEqual([expect.stringContaining('Unrated'), rows]);
  expect((await ann.press(won, 'Next puzzle')).text).toContain('strimmers');
});

test.for(['Hint', 'Give up', 'expiry'])('%s counts as one miss', async (way) => {
  const world = await startWorld();
  const { ann } = world;
  const dealt = await ann.run('puzzle');
  if (way === 'expiry') {
    const { exchange } = await world.pass(8 * DAY).then(() => ann.run('puzzle'));
    await expect.poll(() => exchange.written.length).toBe(2);
    expect(look(exchange.written[1]).text).toContain('counts as a miss');
  } else {
    const asked = await ann.press(dealt, way);
    expect([asked.text, await table(ann)]).toEqual([expect.stringContaining('counts as a miss'), []]);
    const after = await ann.forge(asked, asked.rows[3][0].custom_id);
    if (way === 'Hint') await solveIt(ann, after);
  }
  expect(await table(ann)).toEqual([expect.stringMatching(/^#1 member1 [678]\d\d · 0\/1$/)]);
});

test('a streak hardens, ends at its first miss, and has a table of its own', async () => {
  const { ann } = await startWorld();
  let seen = await ann.run('puzzle', { streak: true });
  for (let solved = 0; solved < 3; solved++) seen = await ann.press(await solveIt(ann, seen), 'Next puzzle');
  expect(seen.text).toContain('Streak, puzzle 4');
  const [missed] = await miss(ann, seen);
  expect(missed.alt).toContain('The streak ends at 3');
  expect((await ann.press(missed, 'New streak')).text).toContain('Streak, puzzle 1');
  expect([await table(ann, 'streak'), await table(ann)]).toEqual([['🥇 member1 3'], []]);
});

test('another try in a streak leads back to it, but for whoever else tries that puzzle', async () => {
  const { ann, bob } = await startWorld();
  const won = await solveIt(ann, await ann.run('puzzle', { streak: true }));
  const nextAfter = async (member, seen, label) =>
    (await member.press(await solveIt(member, await member.press(seen, label)), 'Next puzzle')).text;
  expect(await nextAfter(bob, await ann.press(won, 'Post it'), 'Play')).toContain('Rated');
  expect(await nextAfter(ann, won, 'Try again')).toContain('Streak, puzzle 2');
});

test("a puzzle's Help tells what a miss is, and names no button that it lacks", async () => {
  const { ann } = await startWorld();
  expect((await ann.press(await ann.run('puzzle'), 'Help')).text).toMatch(/^(?!.*Play on).*is a \*\*miss/s);
});

test('stats draws the rating and names the weakest theme, and a reset or forget-me starts afresh', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  for (let round = 0; round < 3; round++) {
    await solveIt(ann, await ann.run('puzzle', { theme: 'plain' }));
    await ann.pressAll(await ann.run('puzzle', { theme: 'strimmers' }), 'Give up', 'Yes');
  }
  const stats = await ann.run('stats');
  expect([stats.text, stats.files.length]).toEqual([
    expect.stringMatching(/Latest tries \(6\): from 950 .* Weakest theme: strimmers/),
    1,
  ]);
  await ann.press(await ann.run('theme'), 'Text');
  expect((await ann.run('stats')).files).toEqual([]);
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'puzzles' }), 'Reset');
  expect((await ann.run('help')).text).toContain('at your rating, 950');
  await ann.in(DIRECT).run('puzzle');
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect(JSON.stringify(await world.stored())).not.toContain(ann.id);
});

test('an open puzzle cannot be rehearsed or posted, and a finished one is posted for others to try', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await ann.run('puzzle');
  const code = makeBoardCode(dealt.board);
  expect((await ann.run('play', { mode: 'gardens', board: code })).alt).toBeUndefined();
  expect((await bob.forge(dealt, `past-puzzle:${dealt.game}:try`)).alt).toBeUndefined();
  const post = await ann.press(await solveIt(ann, dealt), 'Post it');
  expect([post.isPrivate, post.board]).toEqual([false, dealt.board]);
  await solveIt(bob, await bob.press(post, 'Play'));
  expect([await table(bob), look(post.message).board]).toEqual([
    [expect.stringContaining('member1')],
    dealt.board,
  ]);
});

test('the stock fills when time passes, and nobody is dealt from it what they have seen', async () => {
  const world = await startWorld();
  const { ann } = world;
  const first = await ann.run('puzzle', { theme: 'plain' });
  await ann.pressAll(first, 'Give up', 'Yes');
  const stocked = async () => Object.keys(await world.stored()).filter((key) => key.startsWith('stock:'));
  for (let spells = 0; spells < 30 && (await stocked()).length === 0; spells++) await world.pass(2000);
  expect(await stocked()).not.toEqual([]);

  const { seen } = JSON.parse(
    Object.entries(await world.stored()).find(([key]) => key.startsWith('puzzler:'))[1],
  ).data;
  const stock = [
    { code: makeBoardCode(first.board), line: winningLine(first, 'gardens'), bits: 1.5, print: seen },
  ];
  await world.stop();
  await world.put('stock:plain', { v: 1, data: stock });
  await world.addBot();
  expect((await ann.run('puzzle', { theme: 'plain' })).board).not.toEqual(first.board);
  expect((await world.bob.run('puzzle', { theme: 'plain' })).board).toEqual(first.board);
});

test('from its stated day on the daily has the themes in turn, and ranks as before', async () => {
  const world = await startWorld({ at: `${THEMED_FROM}T12:00Z` });
  const { ann } = world;
  await world.pass(DAY);
  const pushing = await ann.run('daily');
  expect([pushing.text, pushing.alt]).toEqual([
    expect.stringContaining('**Daily**'),
    expect.stringContaining('Step into a wreck to push it'),
  ]);
  expect(rowsOf(await ann.press(await solveIt(ann, pushing), 'Leaderboard'))).toHaveLength(1);
  await world.pass(DAY);
  expect(await world.stored()).toHaveProperty(['puzzle:2027-01-06']);
  const muddy = await ann.run('daily');
  expect(muddy.board.features.mud).not.toEqual([]);
  const past = await ann.press(muddy, 'Past dailies');
  expect((await solveIt(ann, await ann.press(past, 'Play'))).text).toMatch(/Daily.*par/s);
  const plain = await ann.forge(past, 'past:2027-01-03');
  expect([plain.board.width, plain.board.features]).toEqual([12, undefined]);
});

test('an open puzzle is not the game that goes to make room', { timeout: 120_000 }, async () => {
  const world = await startWorld();
  const dealt = await world.ann.run('puzzle');
  for (let games = 0; games < 100; games++) {
    world.now += MINUTE;
    await world.ann.run('play', { board: EASY });
  }
  expect((await world.ann.run('puzzle')).board).toEqual(dealt.board);
});
