import { expect, test } from 'vitest';
import { pieceAt, squaresOf } from '../../src/engine/board.ts';
import { makeBoardCode } from '../../src/engine/board-code.ts';
import { RULES } from '../../src/engine/modes.ts';
import { safeMoves } from '../../src/engine/moves.ts';
import { DIRECT } from '../support/discord.ts';
import { DAY, giveUp, startWorld, winningLine } from '../support/world.ts';

const afterOneStep = (seen) =>
  safeMoves(seen.board, RULES.daily).find(({ move }) => move === winningLine(seen)[0]).board;
const corner = (board) => squaresOf(board).findLast((square) => !pieceAt(board, square));

const DISGUISES = {
  'as it stands': (board) => board,
  'with wrecks for rocks': (board) => ({ ...board, rocks: [], wrecks: [...board.wrecks, ...board.rocks] }),
  'with one more rock': (board) => ({ ...board, rocks: [...board.rocks, corner(board)] }),
};
const LIVE = {
  daily: (ann) => ann.run('daily'),
  challenge: async (ann) => ann.press(await ann.run('challenge', { boards: 1 }), 'Play'),
  'ranked quarry': (ann) => ann.run('play', { mode: 'quarry' }),
};

test.for(Object.keys(LIVE))('a live %s is refused however it is spelt, until it is over', async (name) => {
  const world = await startWorld();
  const { ann } = world;
  const live = await LIVE[name](ann);
  const type = async (board) =>
    (await ann.in(DIRECT).run('play', { mode: 'gardens', board: makeBoardCode(board) })).text;
  for (const board of [live.board, afterOneStep(live)])
    for (const [how, disguise] of Object.entries(DISGUISES))
      expect(await type(disguise(board)), how).toContain('no rehearsals');
  await giveUp(ann, live);
  await world.pass(DAY);
  expect(await type(afterOneStep(live))).toContain('Unranked');
});

test("forget-me gives no new runs for the week, but an admin's reset does", async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const run = async () => giveUp(ann, await ann.run('play', { mode: 'campaign' }));
  for (let runs = 0; runs < 5; runs++) await run();
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect(JSON.stringify(await world.stored())).not.toContain(ann.id);
  expect((await run()).text).toContain('its 5 runs are used');
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'campaign' }), 'Reset');
  expect((await run()).text).toContain('Ranked');
});
