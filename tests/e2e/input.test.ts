import fc from 'fast-check';
import { expect, test } from 'vitest';
import { look } from '../support/discord.ts';
import { EASY, startWorld } from '../support/world.ts';

test('bad options get a private message that names the cause, and the game in play is kept', async () => {
  const { ann } = await startWorld();
  const kept = await ann.run('play', { board: EASY });
  for (const [command, options, words] of [
    ['play', { board: EASY, size: 10 }, 'does not go with `size`'],
    ['play', { board: EASY, mode: 'quarry' }, 'does not go with `mode`'],
    ['play', { mode: 'campaign', rocks: 0 }, 'does not go with `rocks`'],
    ['play', { mode: 'daily' }, 'one of classic, quarry, campaign'],
    ['play', { size: 27 }, 'from 8 to 26'],
    ['play', { board: 'm7/8/2q5/8/4@3/8/8/8' }, 'row 3 has `q`'],
    ['play', { board: 'm7/8/8/9/4@3/8/8/8' }, 'row 4 has 9 squares'],
    ['play', { board: '@7/8/8/8/8/8/8/8' }, 'no row has a mower'],
    ['play', { board: '@everyone <@1>' }, 'row 1 has `e`'],
    ['play', { board: ' ' }, 'does not work'],
    ['play', { colour: 'red' }, 'I do not know'],
    ['leaderboard', { mode: 'classic', period: 'today' }, 'no leaderboard for that period'],
    ['stats', { member: '1:2' }, 'must be a member'],
    ['dance', {}, 'I do not know'],
  ]) {
    const told = await ann.run(command, options);
    expect([told.isPrivate, told.text]).toEqual([true, expect.stringContaining(words)]);
  }
  expect((await ann.press(kept, 'e')).turn).toBe(1);
});

test('no options make the bot fail', async () => {
  const world = await startWorld();
  const names = fc.constantFrom(
    'mode',
    'size',
    'rocks',
    'mowers',
    'board',
    'players',
    'period',
    'member',
    'constructor',
  );
  const values = fc.oneof(
    fc.integer({ min: -5, max: 60 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('quarry', 'today', EASY),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('play', 'leaderboard', 'stats'),
      fc.dictionary(names, values, { maxKeys: 3 }),
      async (command, options) => {
        world.now += 10_000;
        expect((await world.ann.run(command, options)).text).not.toContain('went wrong');
      },
    ),
    { numRuns: 100 },
  );
});

test("no forged id touches another member's board or makes the bot fail", async () => {
  const world = await startWorld();
  const dealt = await world.ann.run('play');
  const stored = (await world.stored())[`game:${dealt.game}`];
  const kinds = fc.constantFrom(
    'act',
    'ask',
    'do',
    'resume',
    'review',
    'copy',
    'share',
    'again',
    'draft',
    'admin-end',
    'cancel',
    'theme',
  );
  const fields = fc.oneof(
    fc.constantFrom('0', 'wait', 'give-up', 'private', 'daily', ''),
    fc.string({ maxLength: 5 }),
  );
  const near = fc
    .tuple(kinds, fc.constant(dealt.game), fc.array(fields, { maxLength: 2 }))
    .map((parts) => parts.flat().join(':'));
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: near, weight: 4 }, fc.string({ minLength: 1 })), async (id) => {
      const told = await world.bob.forge(dealt, id);
      expect([told.isPrivate, told.text.includes('went wrong')]).toEqual([true, false]);
    }),
    {
      examples: [
        [`act:${dealt.game}:0:wait`],
        [`do:${dealt.game}:0:give-up`],
        [`resume:${dealt.game}:private`],
        ['cancel'],
        ['__proto__'],
      ],
    },
  );
  expect([(await world.stored())[`game:${dealt.game}`], look(dealt.message).alt]).toEqual([
    stored,
    dealt.alt,
  ]);
});
