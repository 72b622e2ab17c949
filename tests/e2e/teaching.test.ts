// What the game teaches is true where it is said.

import { expect, test } from 'vitest';
import { componentsOf } from '../../src/core/ui/components.ts';
import { storyOf } from '../../src/core/ui/story.ts';
import { knownBoard } from '../../src/engine/board-code.ts';
import { hintFor, lastResort } from '../../src/engine/coach.ts';
import { runToEnd } from '../../src/engine/solver.ts';
import { begin } from '../../src/engine/state.ts';
import { replay, step } from '../../src/engine/step.ts';
import { UNRANKED } from '../../src/features/play/types.ts';
import { boardView } from '../../src/features/play/views/board.ts';
import { game, seed } from '../support/boards.ts';
import { IN_A_SERVER } from '../support/registry.ts';
import { textsIn } from '../support/tour.ts';
import { say } from '../support/words.ts';
import { EASY, giveUp, MINUTE, startWorld, win, winningLine } from '../support/world.ts';

const openLevel = async (member, id) => member.forge(await member.run('gardens'), `level:${id}`);

test.for([
  ['@x...m', 'classic', 'e', 'In this mode wrecks cannot be pushed'],
  ['@m...m', 'classic', 'e', 'A mower was on that square already'],
  ['@.m..m', 'classic', 'e', 'A mower was one step away'],
  ['@.f...', 'classic', 'wait', 'A strimmer got there with its second step'],
  ['@...m.', 'campaign', 'take-root', 'A mower got through'],
])('a loss on %s in %s by %s has its cause', ([board, mode, action, cause]) => {
  expect(storyOf(say, step(game(board, mode), action).report)).toContain(cause);
});

test('a teleport onto a wreck is not blamed on pushing', () => {
  const causes = Array.from(
    { length: 40 },
    (_, dice) => step({ ...game('@xxm'), seed: seed(dice) }, 'teleport').report.cause,
  );
  expect(new Set(causes)).toEqual(new Set(['wreck', 'mower', undefined]));
});

test('classic warns of a wreck, gives it as the cause above and in the picture, and says so in its Help', async () => {
  const { ann } = await startWorld();
  const beside = await ann.press(await ann.run('play', { board: '@1x5/8/8/8/8/8/8/7m' }), 'e');
  expect(beside.alt).toContain('Wrecks are fatal here');
  expect((await ann.press(beside, 'Help')).text).toMatch(/red arrow\*\* can be pressed.*Wrecks are fatal/);
  const cause = expect.stringContaining('wrecks cannot be pushed');
  expect(await ann.press(beside, 'e')).toMatchObject({ text: cause, alt: cause });
});

test('the lessons say where their rules hold, and lead into classic', async () => {
  const { ann } = await startWorld();
  expect((await openLevel(ann, 'lessons-3')).alt).toContain('not in Classic');
  const last = await openLevel(ann, 'lessons-5');
  expect(last.alt).toContain('In Classic a wreck will not move');
  const classic = await ann.press(await win(ann, last, 'gardens'), 'Play Classic');
  expect([classic.text, classic.alt]).toEqual([
    expect.stringContaining('Ranked'),
    expect.stringContaining('Red arrows work'),
  ]);
});

test("a lesson's directions are for its first step only", async () => {
  const { ann } = await startWorld();
  const first = await openLevel(ann, 'lessons-1');
  expect(first.alt).toContain('Go down');
  const aside = await ann.press(first, 'sw');
  expect([aside.alt.includes('Go down'), aside.alt]).toEqual([false, expect.stringContaining('same square')]);
});

test("a garden's rule is in sight on every turn of a late level", async () => {
  const { ann } = await startWorld();
  let seen = await openLevel(ann, 'lawn-9');
  for (const move of winningLine(seen, 'gardens')) {
    expect(seen.alt).toContain(say('tip.lawn'));
    seen = await ann.press(seen, move);
  }
});

test("a past daily has its date, in play and afterwards, and a challenge's board is no daily", async () => {
  const world = await startWorld();
  const { ann } = world;
  const copy = await ann.pressAll(await ann.run('daily'), 'Past dailies', 'Play');
  const won = await win(ann, copy);
  for (const words of [
    copy.text,
    copy.alt,
    won.text,
    (await ann.press(won, 'Replay')).text,
    (await ann.press(won, 'Try this')).text,
  ])
    expect(words).toContain('22 Dec');
  const post = await ann.run('challenge');
  await world.pass(10 * MINUTE);
  expect((await ann.pressAll(await world.afresh(post), 'Board 1', 'Try this')).text).toContain('**Puzzle**');
});

test('a campaign shows the turn that its review will cite', async () => {
  const { ann } = await startWorld();
  const second = await win(ann, await ann.run('play', { mode: 'campaign' }), 'campaign');
  expect(second.alt).toContain(`Level 2 · Turn ${second.turn} · 85 pts`);
  expect((await ann.press(await giveUp(ann, second), 'Review')).text).toContain(
    `before turn ${second.turn + 1}`,
  );
});

test('a hint to wait says so, in letters too, and stays in sight under a vote', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await ann.run('play', { mode: 'quarry', players: 'vote' });
  const voted = await bob.press(await ann.pressAll(dealt, 'Hint', 'Yes'), winningLine(dealt)[0]);
  expect([voted.text, voted.alt]).toEqual([
    expect.stringMatching(/Hint: .* Votes: /),
    expect.stringMatching(/that wins in .* Votes: /),
  ]);

  const waiting = viewWithHint(begin('classic', knownBoard(EASY), seed(0)), {
    kind: 'win',
    line: ['wait', 'wait'],
  });
  expect(waiting.picture.scene.detail).toBe('Wait where you are: that wins in 2 turns.');
  expect(componentsOf(say, waiting, { why: 'refused' })[1].content).toContain('Waiting keeps the win');
});

function viewWithHint(state, hint) {
  const basics = { id: '1', owner: '1', setup: {}, type: UNRANKED, data: {}, cleared: [] };
  const shown = {
    game: { ...basics, state, stage: { start: state, actions: [] }, hint },
    theme: 'pegs',
    today: { day: '2026' },
  };
  return boardView(say, shown, IN_A_SERVER);
}

const STEPS_LOSE = '6r1/8/8/3m1@m1/8/8/8/6m1';

test.for([
  [
    '8/8/8/8/8/1r2m3/4m1m1/7@',
    { safeTeleports: 1 },
    'Turn on the Sprinkler: that wins in 2 turns',
    ['Sprinkler'],
  ],
  ['8/8/7m/6r1/7m/7@/8/3m4', {}, 'Step toward the star: that wins in 3 turns', [undefined]],
  [STEPS_LOSE, { safeTeleports: 1 }, 'Use Safe', ['Safe ×1']],
  [STEPS_LOSE, {}, 'Use the Sprinkler before', ['Sprinkler']],
  ['8/8/8/8/8/1r2m3/4m1m1/7@', { sprinkler: false }, 'Teleport, at', [expect.stringContaining('Teleport')]],
])('on %s with the tools %j, the hint is "%s"', ([code, tools, words, green]) => {
  const dealt = begin('campaign', knownBoard(code), seed(0));
  const state = { ...dealt, campaign: { ...dealt.campaign, ...tools } };
  const { kind, line = [] } = runToEnd(hintFor(state));
  expect(kind === 'win' ? replay(state, line).at(-1).state.status : lastResort(state)).toMatch(
    /won|sprinkler|teleport/,
  );
  const view = viewWithHint(state, { kind, line });
  expect(view.picture.scene.detail).toContain(words);
  expect(
    view.rows
      .flat()
      .filter(({ style }) => style === 3)
      .map(({ label }) => label),
  ).toEqual(green);
});

test('the text theme speaks of nothing that is only drawn', async () => {
  const world = await startWorld();
  const { ann, requests } = world;
  await ann.press(await ann.run('theme'), 'Text');
  const from = requests.length - 1;
  const classic = await ann.run('play');
  await ann.press(classic, 'Help');
  await ann.press(await giveUp(ann, classic), 'Play again');
  await giveUp(ann, await ann.run('resume'));
  const hinted = await ann.pressAll(await ann.run('play', { mode: 'quarry' }), 'Hint', 'Yes');
  await ann.press(await giveUp(ann, hinted), 'Review');
  for (const number of [1, 2, 3, 4, 5]) await openLevel(ann, `lessons-${number}`);
  await ann.press(await ann.run('duel', { bot: 'easy' }), 'Help');
  const texts = requests.slice(from).flatMap(({ body }) => textsIn(body));
  expect(texts.filter((text) => /stripe|\bstar\b|\bred\b|badge|hourglass|⏳ \*/i.test(text))).toEqual([]);
  expect(texts.join()).toMatch(/keep to the safe steps.*coach's step.*One step keeps the win/s);
});
