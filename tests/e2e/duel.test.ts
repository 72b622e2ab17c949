import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { MOVES } from '../../src/engine/moves.ts';
import { STRENGTHS } from '../../src/features/duel/bot.ts';
import { DUEL_MS } from '../../src/features/duel/limits.ts';
import { duelProspect, openMoves, stepRound } from '../../src/features/duel/rules.ts';
import { random } from '../support/boards.ts';
import { GAMES, GENERAL, look } from '../support/discord.ts';
import { beginDuel, botMove, playDuel, roundIn, underWay } from '../support/duel.ts';
import { DAY, MINUTE, rowsOf, startWorld } from '../support/world.ts';

const table = async (member) => rowsOf(await member.run('leaderboard', { mode: 'duel' }));
const resign = (member, seen) => member.pressAll(seen, 'Resign', 'Yes, resign');
const anyMove = (seen, side) => openMoves(roundIn(seen), side)[0];
const strongAgainstWeak = (dice) => (round) => [
  botMove(round, 0, 'hard', dice),
  botMove(round, 1, 'easy', dice),
];

test('an invitation reaches its guest alone, a match is rated, and two who press Rematch begin another', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await bob.run('help');
  const invitation = await ann.run('duel', { member: bob.id });
  expect(invitation.message.notifies).toEqual([bob.id]);
  for (const stranger of [ann, admin])
    expect((await stranger.press(invitation, 'Accept')).isPrivate).toBe(true);
  const board = await bob.press(invitation, 'Accept');
  expect((await admin.press(board, anyMove(board, 0))).text).toContain('between others');

  const over = await playDuel([ann, bob], board, strongAgainstWeak(random(1)));
  expect(over).toMatchObject({
    id: invitation.id,
    rowsFirst: true,
    text: expect.stringContaining('member1 wins the duel'),
  });
  expect(over.text).toContain('member1 · 2 rounds won · 1000 → **1138**');
  expect(await table(ann)).toEqual(['🥇 member1 1138 · 1–0–0', '#2 member2 927 · 0–1–0']);

  const asked = await bob.press(over, 'Rematch');
  expect((await bob.press(over, 'Rematch')).isPrivate).toBe(true);
  expect((await ann.press(over, 'Rematch')).text).toContain('Round 1');
  expect((await world.afresh(asked)).text).toContain('has moved');
});

test('a choice shows as made and no more, can be changed, and is never a certain death while there is another', async () => {
  const { ann, bob } = await startWorld();
  const board = await beginDuel(ann, bob);
  const round = roundIn(board);
  const shown = new Set();
  for (const move of MOVES) {
    const {
      text,
      alt,
      rows,
      files,
      isPrivate: isRefused,
    } = await ann.forge(board, board.button(move).custom_id);
    expect(isRefused, move).toBe(duelProspect(round, 0, move) !== 'safe');
    if (!isRefused) shown.add(JSON.stringify([text, alt, rows, files[0].bytes]));
  }
  expect([shown.size, openMoves(round, 0).length > 1]).toEqual([1, true]);
  const moves = [openMoves(round, 0).at(-1), anyMove(board, 1)];
  expect(roundIn(await bob.press(board, moves[1])).tufts).toEqual(stepRound(round, moves).tufts);
});

test('an invitation can be open, declined or withdrawn, and expires without a trace of its guest', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  expect((await bob.press(await ann.run('duel', { member: bob.id }), 'Decline')).text).toContain('declined');
  const replaced = await ann.run('duel');
  const left = await ann.run('duel', { member: bob.id });
  expect((await world.afresh(replaced)).text).toContain('withdrawn');
  await world.pass(DUEL_MS.invitation);
  expect(look(left.message)).toMatchObject({ rows: [], text: expect.stringContaining('expired') });
  expect((await bob.press(left, 'Accept')).text).toContain('expired');
  expect(JSON.stringify(await world.stored())).not.toContain(bob.id);

  const board = await admin.press(await ann.run('duel'), 'Accept');
  expect((await bob.run('duel', { member: ann.id })).text).toContain('They are in a duel');
  expect((await ann.press(await ann.run('duel'), 'Show my duel')).alt).toBe(board.alt);
  expect((await ann.in(GAMES).run('resume')).text).toContain(`Your duel is in <#${GENERAL.id}>`);
  expect((await bob.run('duel', { member: bob.id })).text).toContain('yourself');
});

test('who keeps the other waiting forfeits, but not for an outage, and unrated before their first move', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const unseen = await beginDuel(ann, bob);
  await bob.press(unseen, anyMove(unseen, 1));
  await world.pass(DUEL_MS.step);
  expect([look(unseen.message).text, await table(ann)]).toEqual([
    expect.stringMatching(/member1 ran out of time. member2 wins.*Unrated/s),
    [],
  ]);

  let board = await beginDuel(ann, bob);
  await world.pass(MINUTE);
  for (const [player, side] of [
    [ann, 0],
    [bob, 1],
    [bob, 1],
  ])
    board = await player.press(board, anyMove(board, side));
  await world.pass(DUEL_MS.step - 1);
  await world.stop();
  world.now += 5000;
  await world.addBot();
  expect(look(board.message).text).toContain('choosing');
  await world.pass(DUEL_MS.step);
  expect(look(board.message).text).toContain('member1 ran out of time. member2 wins');
  expect((await table(ann))[0]).toBe('🥇 member2 1138 · 1–0–0');
});

test('a fourth win over one opponent in a week does not pay, and next week it does', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  async function beat() {
    const board = await underWay(ann, bob);
    await resign(bob, board);
    return [(await world.afresh(board)).text, (await table(ann))[0]];
  }
  const [, , third, fourth] = [await beat(), await beat(), await beat(), await beat()];
  expect(fourth).toEqual([expect.stringContaining('3 rated duels this week'), third[1]]);
  expect((await ann.run('duel', { member: bob.id })).text).toContain('3 rated duels this week');
  await world.pass(5 * DAY);
  expect((await beat())[1]).toContain('4–0–0');
});

test('erasing a player mid-match gives the other the win, and leaves nothing of them; erasing the server, nothing at all', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const board = await underWay(ann, bob);
  await bob.press(await bob.run('forget-me'), 'Erase');
  expect((await world.afresh(board)).text).toContain('Someone resigned. member1 wins');
  expect(await table(ann)).toEqual(['🥇 member1 1138 · 1–0–0']);
  expect(JSON.stringify(await world.stored())).not.toMatch(new RegExp(`${bob.id}|${bob.name}`));

  await beginDuel(ann, bob);
  await admin.press(await admin.manage('erase-server'), 'Erase');
  await world.pass(DUEL_MS.step);
  expect(Object.keys(await world.stored()).filter((key) => /^(duel|posted|job|seat):/.test(key))).toEqual([]);
});

test.for(STRENGTHS)('the %s bot is unrated, and makes the same move whatever was chosen', async (bot) => {
  const replies = new Set();
  for (const pick of [0, -1]) {
    const { ann } = await startWorld();
    const board = await ann.run('duel', { bot });
    const stepped = await ann.press(board, openMoves(roundIn(board), 0).at(pick));
    replies.add(roundIn(stepped).tufts[1]);
    expect((await playDuel([ann], stepped, strongAgainstWeak(random(3)))).text).toContain('Unrated');
    expect(await table(ann)).toEqual([]);
  }
  expect(replies.size).toBe(1);
});

test('resigning before both have moved rates nobody', async () => {
  const { ann, bob } = await startWorld();
  const asked = await bob.press(await beginDuel(ann, bob), 'Resign');
  expect(asked.text).toContain('not rated');
  await bob.press(asked, 'Yes');
  expect(await table(ann)).toEqual([]);
});

test('a press on the old message, while it is being retired, leaves one message live', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const old = await beginDuel(ann, bob);
  const edit = new EventEmitter();
  let isFirst = true;
  world.tamper = async ({ method }, proceed) => {
    if (method === 'PATCH' && isFirst) {
      isFirst = false;
      edit.emit('held');
      await once(edit, 'release');
    }
    return proceed();
  };
  const held = once(edit, 'held');
  const reposted = await ann.run('resume');
  await held;
  await bob.press(old, anyMove(old, 1));
  await expect.poll(() => look(reposted.message).text).toContain('has moved');
  edit.emit('release');
  expect((await world.afresh(old)).text).toContain('chosen');
});

test('a slip goes to its maker alone, and the board still says who is awaited', async () => {
  const { ann, bob } = await startWorld();
  let board = await beginDuel(ann, bob);
  const notHers = () =>
    openMoves(roundIn(board), 1).find((move) => !openMoves(roundIn(board), 0).includes(move));
  while (!notHers()) board = await bob.press(await ann.press(board, anyMove(board, 0)), anyMove(board, 1));
  expect(await ann.press(board, notHers())).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('You have not chosen yet'),
  });
  await ann.press(board, anyMove(board, 0));
  expect(await ann.press(board, notHers())).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('Your choice stands'),
  });
  expect(look(board.message).alt).toContain('Waiting for member2.');
});

test('the strip names both members, also when a rematch swaps their figures, unless it cannot draw a name', async () => {
  const { ann, bob, admin } = await startWorld();
  const board = await beginDuel(ann, bob);
  expect(board.alt).toMatch(/member1 {2}0–0 {2}member2.*member1 is Tuft, member2 is Sedge/);
  await resign(bob, board);
  await bob.forge(board, `duel:${board.game}:rematch`);
  expect((await ann.forge(board, `duel:${board.game}:rematch`)).alt).toContain(
    'member2 is Tuft, member1 is Sedge',
  );
  expect((await admin.as({ name: 'علي' }).run('duel', { bot: 'easy' })).alt).toContain(
    'Tuft  0–0  Bot (easy)',
  );
});

test('Rematch against the bot takes the place of an open invitation', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('duel', { bot: 'easy' });
  await resign(ann, board);
  await ann.run('duel');
  expect((await ann.forge(board, `duel:${board.game}:rematch`)).text).toContain('Round 1');
});
