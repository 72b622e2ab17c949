import { expect, test } from 'vitest';
import { ARROWS } from '../../src/core/ui/format.ts';
import { parseBoardCode } from '../../src/engine/board-code.ts';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES, safeMoves } from '../../src/engine/moves.ts';
import { ELSEWHERE } from '../support/discord.ts';
import { gifFrames } from '../support/pixels.ts';
import { DOOMED, giveUp, MINUTE, rowsOf, startWorld, win, winningLine } from '../support/world.ts';

const quarry = (member) => member.run('play', { mode: 'quarry' });

test('a hint takes two presses, counts as a loss, and following the hints wins unranked', async () => {
  const { ann } = await startWorld();
  await win(ann, await quarry(ann));
  const asked = await ann.press(await quarry(ann), 'Hint');
  expect(asked.text).toContain('Take a hint?');

  let seen = await ann.press(asked, 'Yes, take a hint');
  expect(seen.text).toContain('Unranked: hint taken');
  while (!seen.isOver) {
    const move = MOVES.find((candidate) => seen.button(candidate).style === 3);
    expect(seen.text).toContain(`Hint: ${ARROWS[move]} wins in`);
    seen = await ann.press(seen, move);
    if (!seen.isOver) seen = await ann.press(seen, 'Hint');
  }
  expect(seen.text).toContain('Tuft stands');
  await win(ann, await quarry(ann));
  expect(rowsOf(await ann.run('leaderboard', { mode: 'quarry' }))).toEqual([`🥇 ${ann.name} 208 · 2/3`]);
});

test('with no forced win, Hint and Review say so', async () => {
  const { ann } = await startWorld();
  const hinted = await ann.pressAll(
    await ann.run('play', { size: 8, mowers: 1 }),
    'Hint',
    'Yes, take a hint',
  );
  expect(hinted.text).toContain('steps alone cannot win');
  expect((await ann.press(await giveUp(ann, hinted), 'Review')).text).toContain('no forced win at any turn');
});

test('Review shows anyone the position where the win was thrown away', async () => {
  const { ann, bob } = await startWorld();
  let seen = await quarry(ann);
  const blunderIn = ({ board }) => safeMoves(board, RULES.quarry).find((choice) => !winningLine(choice));
  while (!blunderIn(seen)) seen = await ann.press(seen, winningLine(seen)[0]);
  const over = await giveUp(ann, await ann.press(seen, blunderIn(seen).move));

  const review = await bob.press(over, 'Review');
  expect([review.isPrivate, review.board]).toEqual([true, seen.board]);
  const first = MOVES.find((move) => review.text.split('\n')[2].startsWith(ARROWS[move]));
  expect(winningLine(safeMoves(seen.board, RULES.quarry).find(({ move }) => move === first))).toBeDefined();
});

test('Replay is a GIF with a frame for the deal and each turn', async () => {
  const { ann } = await startWorld();
  const won = await win(ann, await quarry(ann));
  const { files, isPrivate } = await ann.press(won, 'Replay');
  expect([isPrivate, files[0].name.slice(-4), gifFrames(files[0].bytes).length]).toEqual([
    true,
    '.gif',
    won.turn + 1,
  ]);
});

test('"Try this board" hands anyone a private, unranked copy with its code, but only after the end', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await quarry(ann);
  for (const kind of ['copy', 'review', 'replay']) {
    expect((await bob.forge(dealt, `${kind}:${dealt.game}`)).text).toContain('give the board away');
  }
  const copy = await bob.press(await giveUp(ann, dealt), 'Try this board');
  expect([copy.isPrivate, copy.board, copy.text.includes('Unranked')]).toEqual([true, dealt.board, true]);
  expect(parseBoardCode(copy.text.split('`')[1]).board).toEqual(dealt.board);
  expect((await bob.forge(await bob.in(ELSEWHERE).run('help'), `copy:${dealt.game}`)).text).toContain(
    'no longer here',
  );
});

test('a typed board gets no coach, and neither does a copy of it', async () => {
  const { ann } = await startWorld();
  const typed = await ann.run('play', { board: DOOMED });
  const copy = await ann.pressAll(typed, 'wait', 'Try this board');
  expect([...typed.labels, ...copy.labels]).not.toContain('Hint');
  expect((await ann.forge(copy, `do:${copy.game}:0:hint`)).text).toContain('no hint or review');
  expect((await ann.forge(typed, `review:${typed.game}`)).text).toContain('no hint or review');
});

test('costly requests are limited to 30 a minute a member, and moves never are', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  let seen: unknown;
  for (let count = 0; count < 30; count++) seen = await ann.run('play', { board: DOOMED });
  const limited = await ann.run('play');
  expect([limited.isPrivate, limited.text.includes('Try again in 60 seconds')]).toEqual([true, true]);
  const over = await ann.press(seen, 'wait');
  expect((await ann.press(over, 'Replay')).text).toContain('Try again in');
  expect((await bob.press(over, 'Replay')).files).toHaveLength(1);
  world.now += MINUTE;
  expect((await ann.run('play')).turn).toBe(0);
});
