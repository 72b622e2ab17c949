import { expect, test } from 'vitest';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES, prospect } from '../../src/engine/moves.ts';
import { DIRECT, look, THREAD } from '../support/discord.ts';
import { squaresIn } from '../support/pixels.ts';
import {
  DAY,
  DOOMED,
  EASY,
  giveUp,
  HOUR,
  MINUTE,
  playOut,
  startWorld,
  stumble,
  win,
} from '../support/world.ts';

test('a game is one public message, edited in place by one callback a turn', async () => {
  const { ann, standIn } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  expect(dealt.isPrivate).toBe(false);
  expect(dealt.alt).toMatch(/^8×8\. Tuft: F1\. Mowers: A1\. Wrecks: none\. Rocks: C1\./);
  expect(dealt.text).toContain('Unranked');

  const moved = await ann.press(dealt, 'wait');
  expect([moved.id, moved.exchange.callbacks, standIn.messages.size]).toEqual([dealt.id, [7], 1]);
  expect(moved.alt).toContain('Mowers: B1.');

  const won = await ann.press(moved, 'wait');
  expect([won.isOver, won.labels]).toEqual([
    true,
    ['Leaderboard', 'Replay', 'Try this board', 'Remix', 'Challenge', 'Play again', 'Home'],
  ]);
  expect(won.text).toContain('Tuft stands');
});

test('classic deals 3 mowers on 12×12, ranked', async () => {
  const { ann } = await startWorld();
  const { board, text } = await ann.run('play');
  expect([board.width, board.height, board.mowers.length, board.rocks]).toEqual([12, 12, 3, []]);
  expect(text).toContain('Ranked');
});

test('in classic a fatal step is red and can be pressed, and an impossible one is disabled', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: DOOMED });
  expect([dealt.button('wait').style, dealt.button('e').style, dealt.button('n').disabled]).toEqual([
    4,
    2,
    true,
  ]);
  const lost = await ann.press(dealt, 'wait');
  expect([lost.isOver, lost.text.includes('Mown'), lost.alt.includes('Tuft: B1.')]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a quarry is a fair deal whose fatal steps are disabled, even to a forged press', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { mode: 'quarry' });
  expect([dealt.board.width, dealt.board.mowers.length, dealt.board.rocks.length]).toEqual([20, 40, 20]);
  const unsafe = MOVES.filter((move) => prospect(dealt.board, move, RULES.quarry) !== 'safe');
  expect(MOVES.filter((move) => dealt.button(move).disabled)).toEqual(unsafe);
  expect((await ann.forge(dealt, dealt.button(unsafe[0]).custom_id)).turn).toBe(0);
  expect((await win(ann, dealt)).text).toContain('Tuft stands');
});

test('options change the board and unrank it, and a board with no proof says so', async () => {
  const { ann } = await startWorld();
  const dense = await ann.run('play', { size: 10, rocks: 25, mowers: 50 });
  expect([dense.board.rocks.length, dense.board.mowers.length]).toEqual([25, 50]);
  expect(dense.text).toContain('Unranked');
  const densest = await ann.run('play', { mode: 'quarry', size: 26, rocks: 0, mowers: 50 });
  expect(densest.alt).toMatch(/ and \d+ more\. Wrecks: none\./);
  const lone = await ann.run('play', { mode: 'quarry', size: 8, rocks: 0, mowers: 1 });
  expect(lone.text).toContain('no sure win found');
});

test('Teleport shows its exact risk', async () => {
  const { ann } = await startWorld();
  // The mower in the corner threatens 4 of the 64 squares.
  expect((await ann.run('play', { board: DOOMED })).labels[0]).toBe('Teleport · 6% risk');
});

test('Give up takes a second press, and a move in between cancels it', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  const asked = await ann.press(dealt, 'Give up');
  const moved = await ann.press(dealt, 'wait');
  expect(moved).toMatchObject({ turn: 1, isOver: false });
  expect((await ann.press(asked, 'Yes, give up')).isOver).toBe(false);
  expect((await ann.pressAll(moved, 'Give up', 'Yes, give up')).text).toContain('Given up');
});

test('"Play again" posts a new game of the same kind, owned by whoever pressed', async () => {
  const { ann, bob } = await startWorld();
  const over = await playOut(ann, await ann.run('play', { size: 9 }));
  const again = await bob.press(over, 'Play again');
  expect([again.id === over.id, again.isPrivate, again.board.width]).toEqual([false, false, 9]);
  expect(again.text).toContain(bob.mention);
});

test('five presses at once play one turn, and all five are answered', async () => {
  const { ann } = await startWorld();
  const dealt = await ann.run('play', { board: EASY });
  const answers = await Promise.all(['wait', 'e', 'w', 's', 'se'].map((move) => ann.press(dealt, move)));
  expect(answers.map(({ turn, alt }) => [turn, alt])).toEqual(Array(5).fill([1, answers[0].alt]));
});

test('after every turn, and at the end, the message has one file and it shows that turn', async () => {
  const { ann } = await startWorld();
  let seen = await ann.run('play', { size: 14, mowers: 4 });
  for (let turn = 0; turn < 30 || !seen.labels.includes('Play again'); turn++) {
    seen = await (seen.labels.includes('Play again') ? ann.press(seen, 'Play again') : stumble(ann, seen));
    const { tuft, mowers, wrecks } = seen.board;
    const drawn = squaresIn(seen.files[0].bytes, seen.board);
    const others = (squares) => squares.filter((square) => square !== tuft);
    expect(seen.files).toHaveLength(1);
    expect([drawn.tuft, drawn.mowers, drawn.wrecks]).toEqual([[tuft], others(mowers), others(wrecks)]);
  }
});

test("buttons work after minutes, a restart and days, each with only its own press's token", async () => {
  const world = await startWorld();
  let seen = await world.ann.run('play', { board: 'm25/26/26/26/26/26/26/25@' });
  const tokens = [seen.exchange.token];
  for (const pause of [16 * MINUTE, 2 * HOUR, 6 * DAY, 6 * DAY]) {
    world.now += pause;
    await world.restart();
    const before = world.requests.length;
    seen = await world.ann.press(seen, 'wait');
    tokens.push(seen.exchange.token);
    expect(world.requests.slice(before).map(({ path }) => path.split('/')[3])).toEqual([seen.exchange.token]);
  }
  expect(seen.turn).toBe(4);
  const kept = JSON.stringify([await world.stored(), world.logs]);
  expect([...tokens, world.standIn.token].filter((token) => kept.includes(token))).toEqual([]);

  world.now += 7 * DAY;
  const gone = await world.ann.press(seen, 'wait');
  expect([gone.isPrivate, gone.text.includes('no longer here'), look(seen.message).turn]).toEqual([
    true,
    true,
    4,
  ]);
});

test.each([
  ['a thread', THREAD, 'Ranked'],
  ['a DM', DIRECT, 'Unranked: no leaderboard here'],
])('a game can be played in %s', async (_, channel, stakes) => {
  const ann = (await startWorld()).ann.in(channel);
  const dealt = await ann.run('play', { mode: 'quarry' });
  expect(dealt.text).toContain(stakes);
  await win(ann, dealt);
  expect((await ann.run('stats')).text).toContain('**1 win** in 1 game');
});

test('with players:everyone the channel steers, each move is named, and only the owner gives up', async () => {
  const { ann, bob } = await startWorld();
  const dealt = await ann.run('play', { players: 'everyone', size: 26 });
  expect(dealt.text).toContain('Unranked: shared controls');
  const moved = await bob.press(dealt, 'wait');
  expect([moved.id, moved.text.split('\n')[1]]).toEqual([dealt.id, `${bob.mention} waited.`]);
  for (const label of ['Hint', 'Give up']) expect((await bob.press(moved, label)).isPrivate).toBe(true);
  expect((await ann.press(moved, 'wait')).text.split('\n')[1]).toBe(`${ann.mention} waited.`);
});

test('help is private, with a picture', async () => {
  const help = await (await startWorld()).ann.run('help');
  expect([help.isPrivate, help.files.length, help.text.includes('Wreck them all')]).toEqual([true, 1, true]);
});

test("a theme is one member's, and shows at their next press", async () => {
  const { ann, bob } = await startWorld();
  const picture = async (member) =>
    (
      await member
        .press(await member.in(DIRECT).run('play', { board: EASY }), 'e')
        .then((moved) => giveUp(member, moved))
    ).files[0].bytes;
  const illustrated = await picture(ann);
  const chosen = await ann.press(await ann.run('theme'), 'Pegs');
  expect([chosen.isPrivate, chosen.button('Pegs').style]).toEqual([true, 3]);
  const pegs = await picture(ann);
  expect(pegs.equals(illustrated)).toBe(false);
  expect((await picture(bob)).equals(illustrated)).toBe(true);
});
