import { expect, test } from 'vitest';
import { knownBoard, letterRows, makeBoardCode } from '../../src/engine/board-code.ts';
import { emojiGrid, parseGrid } from '../../src/features/workshop/grid.ts';
import { emptyDatabase } from '../support/databases.ts';
import { DIRECT, look } from '../support/discord.ts';
import { publish, typeGrid } from '../support/workshop.ts';
import { EASY, giveUp, startWorld, win } from '../support/world.ts';

const pick = (member, seen, menu, label) => {
  const { custom_id, options } = seen.menus.find((one) => one.custom_id === `menu:${menu}`);
  return member.forge(seen, custom_id, options.find((one) => one.label.startsWith(label)).value);
};

/** Such as `Mower A1 C3 Rock B2`. */
async function place(member, seen, words) {
  for (const word of words.split(' ')) {
    if (!/\d/.test(word)) seen = await pick(member, seen, 'brush', word);
    else
      seen = await pick(member, await pick(member, seen, 'column', `Column ${word[0]}`), 'row', `${word} `);
  }
  return seen;
}

test.for(['sqlite', 'redis'])(
  'on %s a level of eight pieces is made, won, named and published in under 25 presses, through a restart',
  async (store, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, store) });
    const { ann } = world;
    let presses = 0;
    world.afterPress = () => presses++;
    const half = await place(ann, await ann.run('workshop'), 'A5 G5 D2 D8');
    await world.restart();
    const made = await place(ann, half, 'Rock B5 F5 D3');
    expect(made.alt).toMatch(/Pieces: 8.*It can be won: par \d · difficulty [\d.]+\. Win it once/);
    expect(made.button('Publish').disabled).toBe(true);
    const won = await win(ann, await ann.press(made, 'Test'), 'gardens');
    const level = await ann.submit(await ann.press(won, 'Publish'), { name: ['Crossroads'] });
    expect([level.text, level.board]).toEqual([
      expect.stringMatching(/^✅ Published.*\n### Crossroads\nBy member1 · Par/),
      made.board,
    ]);
    expect(presses).toBeLessThan(25);
    const fresh = await ann.run('workshop');
    expect([fresh.board.mowers, (await ann.press(fresh, 'Undo')).board]).toEqual([[], made.board]);
  },
);

test('each change takes the win with it, and Undo brings both back', async () => {
  const { ann } = await startWorld();
  const typed = await typeGrid(ann, EASY);
  let seen = await ann.press(await win(ann, await ann.press(typed, 'Test'), 'gardens'), 'Editor');
  expect(seen.button('Publish').disabled).toBe(false);
  seen = await place(ann, seen, 'Molehill A8');
  expect([seen.alt, seen.button('Test').disabled, seen.button('Publish').disabled]).toEqual([
    expect.stringContaining('needs a second one'),
    true,
    true,
  ]);
  expect((await ann.forge(seen, 'editor:name:')).text).toContain('Win your level once');
  seen = await ann.press(await place(ann, seen, 'B8 C8 Tuft H8 Rock C1'), 'Size');
  expect(makeBoardCode(seen.board)).toBe('m9/10/10/10/10/10/10/1oo4@2/10/10');
  seen = await ann.pressAll(seen, 'Clear', ...Array(7).fill('Undo'));
  expect([seen.board, seen.button('Publish').disabled]).toEqual([typed.board, false]);
});

test.for([
  ['@m6/mm6/8/8/8/8/8/8', 'It cannot be won'],
  [EASY, 'It can be won: par 2'],
])('the solver says of %s: %s', async ([code, verdict]) =>
  expect((await typeGrid((await startWorld()).ann, code)).alt).toMatch(verdict),
);

const BOARD = knownBoard('m1r2@2/8/1o4o1/8/2ug4/8/1x2f3/8');
const ROWS = letterRows(BOARD);
test.for([
  ['capitals', ROWS.join('\n').toUpperCase()],
  ['spaces', ROWS.map((row) => ` ${[...row].join(' ')} `).join('\n')],
  ['commas and dashes', ROWS.map((row) => [...row.replaceAll('.', '-')].join(',')).join('\n')],
  ['blank lines and Windows line ends', `\r\n${ROWS.join('\r\n \r\n')}\r\n`],
  ['a code fence', `\`\`\`text\n${ROWS.join('\n')}\n\`\`\``],
  ['a bare fence', `\`\`\`${ROWS.join('\n')}\`\`\``],
  ["the text theme's emoji", emojiGrid(BOARD)],
  ['T for Tuft', ROWS.join('\n').replace('@', 'T')],
  ['a board code', makeBoardCode(BOARD)],
])('a grid with %s is the same board', ([, typed]) => expect(parseGrid(typed)).toEqual({ board: BOARD }));

test.for([
  [ROWS.with(3, '.......'), 'Row 4 is 7 wide, and should be 8'],
  [ROWS.with(5, '@.......'), 'Row 6 has a second Tuft'],
  [ROWS.with(2, '.o......'), 'Row 3 has a molehill with no partner'],
  [ROWS.with(1, '...?....'), 'Row 2 has \\?'],
  [ROWS.map((row) => row.padEnd(17, '.')), '17 wide, and a level needs 8 to 16'],
])('a faulty grid is named, and kept for another try: %#', async ([rows, told]) => {
  const world = await startWorld();
  const typed = rows.join('\n\n');
  const { exchange } = await typeGrid(world.ann, typed);
  await world.housekeep();
  const fault = look(exchange.written[1]);
  expect([fault.isPrivate, fault.text]).toEqual([true, expect.stringContaining(told)]);
  expect((await world.ann.press(fault, 'Type it')).modal.components[0].component.value).toBe(typed);
});

test('the text theme has the grid, and reads it back', async () => {
  const { ann } = await startWorld();
  await ann.press(await ann.run('theme'), 'Text');
  expect(await typeGrid(ann, emojiGrid(BOARD))).toMatchObject({
    files: [],
    text: expect.stringContaining(emojiGrid(BOARD)),
  });
});

test('Remix opens a finished board, and the part around Tuft of one that is too large', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play');
  expect((await ann.forge(dealt, `remix:${dealt.game}`)).alt).toBeUndefined();
  expect((await ann.press(await giveUp(ann, dealt), 'Remix')).board).toEqual(dealt.board);
  const cropped = await ann.press(await giveUp(ann, await ann.run('play', { mode: 'quarry' })), 'Remix');
  expect([cropped.board.width, cropped.text]).toEqual([16, expect.stringContaining('the part around Tuft')]);
  expect((await ann.press(cropped, 'Undo')).board).toEqual(dealt.board);
});

test.for(['daily', 'puzzle', 'play', 'challenge'])(
  'the solver gives no verdict on the board of a live %s, even mirrored',
  async (command) => {
    const { ann } = await startWorld();
    const opened = await ann.run(command);
    const { board } = command === 'challenge' ? await ann.press(opened, 'Play') : opened;
    const seen = await typeGrid(ann, letterRows(board).reverse().join('\n'));
    expect(seen.alt).toContain('No verdict');
    expect((await ann.forge(seen, 'editor:test:')).alt).toContain('No verdict');
  },
);

test('outside a server a level can be made and won, and is told where to be published', async () => {
  const { ann } = await startWorld();
  expect((await ann.in(DIRECT).run('workshop')).text).toContain('published to a server');
  expect((await publish(ann.in(DIRECT), 'Mine')).text).toContain('published to a server');
});

test('a square that an older, larger editor offers changes nothing', async () => {
  const { ann } = await startWorld();
  const old = await pick(ann, await ann.press(await ann.run('workshop'), 'Size'), 'column', 'Column J');
  const { alt } = await place(ann, await typeGrid(ann, EASY), 'Tuft');
  for (const square of ['J2 ', 'J10 ']) expect((await pick(ann, old, 'row', square)).alt).toBe(alt);
});
