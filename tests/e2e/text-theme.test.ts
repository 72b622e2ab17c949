import { expect, test } from 'vitest';
import { sceneOf } from '../../src/core/ui/scene.ts';
import { spokenScene } from '../../src/core/ui/spoken.ts';
import { makeBoardCode } from '../../src/engine/board-code.ts';
import { MOVES } from '../../src/engine/moves.ts';
import { ANY_SEED } from '../../src/engine/random.ts';
import { positionKey } from '../../src/engine/solver.ts';
import { begin } from '../../src/engine/state.ts';
import { replay } from '../../src/engine/step.ts';
import { openMoves } from '../../src/features/duel/rules.ts';
import { allLevels } from '../../src/features/gardens/book.ts';
import { beginDuel, roundIn } from '../support/duel.ts';
import { boardHeard } from '../support/ear.ts';
import { say } from '../support/words.ts';
import { startWorld, winningLine } from '../support/world.ts';

const WAYS = ['up-left', 'up', 'up-right', 'left', 'wait', 'right', 'down-left', 'down', 'down-right'];
const blindfold = async (member) => member.press(await member.run('theme'), 'Text');

/** Hears the board anew on each turn, and presses the button with the right word on it. */
async function winByEar(member, seen, mode) {
  while (!seen.text.includes('Tuft stands')) {
    expect(seen).toMatchObject({ files: [], text: expect.not.stringMatching(/strip|hourglass|arrow/) });
    const way = WAYS[MOVES.indexOf(winningLine({ board: boardHeard(seen.text) }, mode)[0])];
    expect(/Safe steps: (.*)\./.exec(seen.text)[1].split(', ')).toContain(way);
    seen = await member.forge(seen, seen.rows.flat().find(({ label }) => label === way).custom_id);
  }
  return seen;
}

test('the lessons and a daily are won on par from the text alone', async () => {
  const { ann } = await startWorld();
  await blindfold(ann);
  let seen = await ann.press(await ann.run('help'), 'Lessons');
  for (let lesson = 1; lesson <= 5; lesson++) {
    expect(seen.text).toContain('**Lessons**');
    const won = await winByEar(ann, seen, 'gardens');
    expect(won.text).toContain('on par');
    seen = await ann.press(won, 'Next level');
  }
  expect((await winByEar(ann, await ann.run('daily'), 'daily')).text).toContain('on par');
});

test('every level of the gardens is told whole, on every turn of its best line', () => {
  for (const { id, board } of allLevels()) {
    const start = begin('gardens', board, ANY_SEED);
    for (const { state, report } of replay(start, winningLine({ board }, 'gardens'))) {
      const heard = boardHeard(spokenScene(say, { scene: sceneOf(say, state, report, 'text') }));
      expect(
        [makeBoardCode(heard), positionKey(heard).split('|')[0], heard.features?.stuck.length ?? 0],
        id,
      ).toEqual([
        makeBoardCode(state.board),
        positionKey(state.board).split('|')[0],
        state.board.features?.stuck.length ?? 0,
      ]);
    }
  }
});

test('a turn tells what happened, the safe steps, and the threats nearest first; a fatal step says so', async () => {
  const { ann } = await startWorld();
  await blindfold(ann);
  const seen = await ann.press(await ann.run('play', { board: '7m/m7/8/3@4/8/3r4/8/8' }), 'wait');
  expect(seen.text.split('\n').slice(3)).toEqual([
    'Turn 1: 2 mowers left. Tuft waited.',
    'Safe steps: up, up-right, wait, right, down-left, down, down-right.',
    'Threats: mower two left, one up; mower three right, two up.',
    'On the lawn: rock two down.',
    'Room to the hedge: three left, four right, three up, four down.',
  ]);
  expect(seen.labels.slice(0, 4)).toEqual(['up-left, fatal', 'up', 'up-right', 'left, fatal']);
});

test('the fullest board fits a message, and counts what it leaves out', async () => {
  const { ann } = await startWorld();
  await blindfold(ann);
  expect((await ann.run('play', { size: 26, mowers: 50, rocks: 40 })).text).toMatch(
    /Threats: .* and \d+ more\./,
  );
});

test('in a duel each hears their own side, and a sighted opponent keeps the picture', async () => {
  const { ann, bob } = await startWorld();
  await blindfold(bob);
  const board = await beginDuel(ann, bob);
  const round = roundIn(board);
  const heard = boardHeard(board.text);
  expect([heard.tuft, heard.mowers.toSorted()]).toEqual([round.tufts[1], round.mowers[1].toSorted()]);
  expect(board.labels.slice(0, 9)).toEqual(WAYS);
  await blindfold(ann);
  expect(await ann.press(board, openMoves(round, 0)[0])).toMatchObject({
    files: [],
    text: expect.stringContaining('Waiting for member2'),
  });
});
