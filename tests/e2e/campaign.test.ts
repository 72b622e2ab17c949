import { expect, test } from 'vitest';
import { chase } from '../../src/engine/chase.ts';
import { DAY, giveUp, playOut, rowsOf, startWorld, stumble, win, winningLine } from '../support/world.ts';

const begin = (member) => member.run('play', { mode: 'campaign' });
const scoreOf = (seen) => Number(/Score ([\d,]+)/.exec(seen.text)[1].replace(',', ''));

test('the next level arrives in the same message, with strimmers from level 4', async () => {
  const { ann } = await startWorld();
  const first = await begin(ann);
  expect(first.labels.map((label) => label.replace(/\d+%/, ''))).toEqual([
    'Teleport ·  risk',
    'Safe ×0',
    'Sprinkler',
    'Take root',
    'More',
  ]);
  const more = await ann.press(first, 'More');
  expect(more.labels).toEqual(['Play on', 'Help', 'Hint', 'Give up', 'Back']);
  expect((await ann.press(more, 'Back')).labels).toEqual(first.labels);
  const second = await win(ann, first, 'campaign');
  expect([second.id, second.board.mowers.length, scoreOf(second)]).toEqual([first.id, 9, 6 * 10 + 25]);
  expect(second.text).toContain('Now level 2');
  const fourth = await win(ann, await win(ann, second, 'campaign'), 'campaign');
  expect(fourth.board.strimmers).toHaveLength(1);

  const over = await giveUp(ann, fourth);
  expect(over.text).toContain('New personal best');
  expect(rowsOf(await ann.press(over, 'Leaderboard'))).toEqual([`🥇 ${ann.name} ${scoreOf(over)} · 4`]);
});

test('a run left to expire keeps its score, and a worse one does not lower it', async () => {
  const world = await startWorld();
  const { ann } = world;
  await win(ann, await begin(ann), 'campaign');
  world.now += 8 * DAY;
  await giveUp(ann, await begin(ann));
  expect(rowsOf(await ann.run('leaderboard', { mode: 'campaign', period: 'all' }))).toEqual([
    `🥇 ${ann.name} 85 · 2`,
  ]);
});

test('Sprinkler destroys what is next to Tuft, once', async () => {
  const { ann } = await startWorld();
  let seen = await begin(ann);
  while (seen.button('Sprinkler').disabled) seen = await stumble(ann, seen);
  const used = await ann.press(seen, 'Sprinkler');
  expect([used.board.tuft, used.button('Sprinkler').disabled]).toEqual([seen.board.tuft, true]);
  expect(scoreOf(used)).toBeGreaterThan(scoreOf(seen));
});

test('a big last stand earns a safe teleport, which is then spent safely', async () => {
  const { ann } = await startWorld();
  const waitingWins = (board) => {
    const turn = chase(board);
    return (
      !turn.mown && (turn.board.mowers.length + turn.board.strimmers.length === 0 || waitingWins(turn.board))
    );
  };
  let seen = await begin(ann);
  while (seen.button('Safe ×0')) {
    seen = await ann.pressAll(
      seen,
      ...(waitingWins(seen.board) ? ['Take root', 'Yes'] : [winningLine(seen, 'campaign')[0]]),
    );
    if (seen.button('Next level')) seen = await ann.press(seen, 'Next level');
  }
  const held = ({ button }) => Number(button('Safe').label.at(-1));
  const landed = await ann.press(seen, 'Safe');
  expect([landed.text.includes('somewhere safe'), held(landed)]).toEqual([true, held(seen) - 1]);
});

test('a run ends with Tuft mown, and its last level can be tried again', async () => {
  const { ann } = await startWorld();
  const second = await win(ann, await begin(ann), 'campaign');
  const copy = await ann.press(await giveUp(ann, second), 'Try this board');
  expect([copy.board, copy.alt.includes('Level 2')]).toEqual([second.board, true]);
  expect((await playOut(ann, copy)).text).toMatch(/Mown\*\* on level \d/);
});
