import { expect, test } from 'vitest';
import { letterRows, makeBoardCode } from '../../src/engine/board-code.ts';
import { DIRECT, ELSEWHERE, look } from '../support/discord.ts';
import {
  DAY,
  EASY,
  giveUp,
  MINUTE,
  rowsOf,
  startWorld,
  stumble,
  win,
  winningLine,
} from '../support/world.ts';

const edits = (world) => world.requests.filter(({ method }) => method === 'PATCH');

test('everyone gets the same hidden boards, and the post shows standings, then the podium and the best lines', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const post = await ann.run('challenge', { boards: 2, minutes: 30 });
  expect(post).toMatchObject({ isPrivate: false, files: [], labels: ['Play', 'Standings'] });
  const [hers, his] = [await ann.press(post, 'Play'), await bob.press(post, 'Play')];
  expect(hers).toMatchObject({ isPrivate: true, board: his.board, labels: ['Play on', 'Give up', 'Help'] });

  const first = await win(ann, hers);
  const second = await win(ann, await ann.press(first, 'Next board'));
  expect(second).toMatchObject({
    id: hers.id,
    labels: ['Standings', 'Home'],
    text: expect.stringContaining('#1 so far'),
  });
  const unfinished = await bob.press(await giveUp(bob, his), 'Next board');
  await world.pass(5000);
  const rows = [`🥇 member1 2/2 · ${first.turn + second.turn} · 0:00.0`, '#2 member2 0/1 · 0'];
  expect(rowsOf(look(post.message))).toEqual(rows);
  expect((await ann.press(post, 'Play')).text).toContain('Your rank');
  expect((await bob.press(post, 'Play')).game).toBe(unfinished.game);

  const id = post.button('Play').custom_id.split(':')[1];
  for (const peek of [
    `review:${first.game}`,
    `replay:${first.game}`,
    `copy:${first.game}`,
    `challenge-board:${id}:1:line`,
    `challenge-board:${id}:1:copy`,
    `do:${unfinished.game}:0:hint`,
  ])
    expect((await bob.forge(post, peek)).text, peek).toContain('give the board away');
  expect((await ann.forge(second, `again:${second.game}:`)).text).toContain('no longer here');

  await world.restart();
  await world.pass(30 * MINUTE);
  const over = look(post.message);
  expect(/Board 1.*\n(.*)/.exec(over.text)[1].split(' ')).toHaveLength(first.turn);
  expect((await bob.press(over, 'Board 1')).text).toContain(makeBoardCode(hers.board));
  expect(rowsOf(over)).toEqual(rows);
  expect((await stumble(bob, unfinished)).text).toContain('Time is up');
  expect((await bob.pressAll(over, 'Board 1', 'Try this board')).board).toEqual(hers.board);
});

test('forget-me takes a member off the standings, and gives no second try', async () => {
  const world = await startWorld();
  const { ann } = world;
  const post = await ann.run('challenge', { boards: 1 });
  await giveUp(ann, await ann.press(post, 'Play'));
  await world.pass(5000);
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect(await ann.press(post, 'Play')).toMatchObject({
    files: [],
    text: expect.stringContaining('Nobody has finished'),
  });
  expect(rowsOf(await world.afresh(post))).toEqual([]);
});

test('erasing the server erases its challenges and shares', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const post = await ann.run('challenge');
  await giveUp(ann, await ann.press(post, 'Play'));
  await ann.press(await win(ann, await ann.run('daily')), 'Share');
  await admin.press(await admin.manage('erase-server'), 'Erase');
  await world.pass(MINUTE);
  expect(
    Object.keys(await world.stored()).filter((key) =>
      /^(challenge|running|embargo|entry|shares|gatherings|job|posted:(challenge|shares)):/.test(key),
    ),
  ).toEqual([]);
  expect((await ann.press(post, 'Play')).text).toContain('no longer here');
});

test('a post that the bot never noted comes alive at the first press', async () => {
  const world = await startWorld();
  const { ann } = world;
  world.tamper = (_, proceed) =>
    proceed() && { status: 400, body: { code: 40060, message: 'Already acknowledged' } };
  const post = await ann.run('challenge');
  world.tamper = (_, proceed) => proceed();
  await giveUp(ann, await ann.press(post, 'Play'));
  await world.pass(5000);
  expect(rowsOf(look(post.message))).toHaveLength(1);
});

test('thirty who play at once get no apology, and their results share a few edits', {
  timeout: 90_000,
}, async () => {
  const world = await startWorld();
  world.patience = 60_000;
  const post = await world.ann.run('challenge', { boards: 1 });
  const members = Array.from({ length: 30 }, (_, number) => world.member(10 + number));
  const wins = await Promise.all(
    members.map(async (member) => win(member, await member.press(post, 'Play'))),
  );
  expect(wins.filter(({ text }) => text.includes('#1 so far'))).toHaveLength(30);
  const before = edits(world).length;
  await world.pass(5000);
  expect(look(post.message).text).toContain('Players in all: 30');
  expect(edits(world)).toHaveLength(before + 1);
});

test('the end of a game offers a challenge, a channel has one at a time, and an admin can end it', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const offer = await bob.press(await giveUp(ann, await ann.run('play')), 'Challenge');
  expect(offer.isPrivate).toBe(true);
  const post = await bob.press(offer, 'Post the challenge');
  expect(await ann.run('challenge')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('running already'),
  });
  const board = await ann.press(post, 'Play');
  expect((await ann.run('resume')).game).toBe(board.game);

  await admin.press(await admin.manage('end-game'), 'End the challenge');
  expect((await world.afresh(post)).text).toContain('The challenge is over');
  expect((await stumble(ann, board)).text).toContain('Time is up');
  expect((await ann.run('challenge')).isPrivate).toBe(false);
  expect((await ann.in(DIRECT).run('challenge')).text).toContain('others can see');
});

test('a guest on a posted board is offered that board', async () => {
  const { ann, bob } = await startWorld();
  const posted = await ann.run('play', { board: EASY });
  const copy = await bob.press(await bob.press(posted, 'e'), 'Try this board');
  expect(copy).toMatchObject({
    isPrivate: true,
    board: posted.board,
    text: expect.stringContaining('Unranked'),
  });
});

/** A board's code in all eight ways round. */
function turnings(board) {
  const turn = (rows) =>
    [...rows[0]].map((_, column) =>
      rows
        .map((row) => row[column])
        .reverse()
        .join(''),
    );
  const quarters = [1, 2, 3].reduce((all) => [...all, turn(all.at(-1))], [letterRows(board)]);
  return quarters.flatMap((rows) => [rows, rows.toReversed()]).map((rows) => rows.join('/'));
}

test.for(['daily', 'challenge'])(
  'a live %s cannot be rehearsed as a code, however it is turned, until it is over',
  async (name) => {
    const world = await startWorld();
    const { ann, bob } = world;
    const opened = await ann.run(name);
    const dealt = name === 'daily' ? opened : await ann.press(opened, 'Play');
    const { board } = dealt;
    const later = (await ann.press(dealt, winningLine(dealt)[0])).board;
    const codes = [
      ...turnings(board),
      makeBoardCode({ ...board, rocks: board.rocks.slice(1) }),
      makeBoardCode(later),
      `12/${makeBoardCode(board)}`,
    ];
    expect(new Set(codes).size).toBe(11);
    for (const code of codes)
      expect((await bob.in(ELSEWHERE).run('play', { board: code, mode: 'gardens' })).text, code).toContain(
        'no rehearsals',
      );
    const unlike = makeBoardCode({ ...board, rocks: board.rocks.slice(1), mowers: board.mowers.slice(1) });
    expect((await bob.run('play', { board: unlike })).files).toHaveLength(1);
    await world.pass(DAY);
    expect((await bob.run('play', { board: codes[0] })).board).toEqual(board);
  },
);
