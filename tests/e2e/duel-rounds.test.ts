import { expect, test } from 'vitest';
import { DUEL_MS } from '../../src/features/duel/limits.ts';
import { DUEL } from '../../src/features/duel/records.ts';
import { both, openMoves } from '../../src/features/duel/rules.ts';
import { duelScene } from '../../src/features/duel/scene.ts';
import { random } from '../support/boards.ts';
import { look } from '../support/discord.ts';
import { beginDuel, botMove, playDuel, roundIn, underWay } from '../support/duel.ts';
import { say } from '../support/words.ts';
import { startWorld } from '../support/world.ts';

const uneven = (dice) => (round) => [botMove(round, 0, 'hard', dice), botMove(round, 1, 'easy', dice)];
const captionOf = ({ message: { components } }) =>
  components[components.findIndex(({ type }) => type === 12) + 1].content;

async function playRound(players, seen, pick, shown = []) {
  while (seen.button('Next round')?.disabled) {
    const moves = pick(roundIn(seen));
    for (const [side, player] of players.entries()) seen = await player.press(seen, moves[side]);
    shown.push(seen);
  }
  return seen;
}

test.for(['a member', 'the bot'])(
  'against %s the next round comes with no press, through a restart, and tells of the last',
  async (opponent) => {
    const world = await startWorld();
    const { ann, bob } = world;
    const players = opponent === 'the bot' ? [ann] : [ann, bob];
    const board = await (players[1] ? beginDuel(ann, bob) : ann.run('duel', { bot: 'easy' }));
    const ended = await playRound(players, board, uneven(random(1)));
    const [reason] = /[^.]+ is mown\. [^.]+ takes the round\./.exec(ended.alt);
    expect(captionOf(ended)).toContain('next round begins');
    await world.restart();
    await world.pass(DUEL_MS.interval);
    const next = look(ended.message);
    expect([next.alt, next.text]).toEqual([
      expect.stringContaining(`${reason} On to round 2.`),
      expect.stringContaining('Round 2'),
    ]);
    expect(next.isOver).toBe(false);
  },
);

test('the strip and the alt text say what was scored and sent, and by whom', async () => {
  const { ann, bob } = await startWorld();
  await bob.press(await bob.run('theme'), 'Text');
  const [dice, shown] = [random(1), []];
  await playRound(
    [ann, bob],
    await beginDuel(ann, bob),
    (round) => both((side) => botMove(round, side, 'expert', dice)),
    shown,
  );
  const sent = shown.find(({ alt }) => /member1 wrecked \d and sent 1/.test(alt));
  expect(sent.alt).toMatch(/Sent by Tuft: [A-L]\d+ in 2/);
  expect(sent.text).toMatch(/About to enter: .*in 2, sent at you/);
  expect(shown[7].alt).toMatch(/Entering from the hedge: \w+ in 2 \w+ in 2\..*The hedge opens/);
});

test('a clock of 30 s is told, stays by the pad, is kept for a rematch, and does not go with the bot', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const invitation = await ann.run('duel', { member: bob.id, clock: 'fast' });
  expect(invitation.text).toContain('30 seconds for each step');
  const board = await bob.press(invitation, 'Accept');
  expect(captionOf(board)).toContain(`Time is up <t:${world.now / 1000 + 30}:R>`);
  await world.pass(29_999);
  expect(look(board.message).isOver).toBe(false);
  await world.pass(1);
  expect(look(board.message).text).toContain('Neither chose a step in time');
  expect((await ann.press(look(board.message), 'Rematch')).text).toContain('30 seconds');
  expect((await bob.run('duel', { bot: 'easy', clock: 'fast' })).text).toContain('Leave `clock` out');
});

test('only its host can withdraw an invitation to one member', async () => {
  const { ann, bob } = await startWorld();
  const invitation = await ann.run('duel', { member: bob.id });
  expect((await bob.press(invitation, 'Withdraw')).isPrivate).toBe(true);
  expect((await ann.press(invitation, 'Withdraw')).text).toContain('withdrawn');
});

test('a first duel explains itself, and a second does not', async () => {
  const { ann, bob } = await startWorld();
  const first = await beginDuel(ann, bob);
  expect(captionOf(first).split('\n')).toHaveLength(3);
  await bob.pressAll(first, 'Resign', 'Yes');
  expect(captionOf(await beginDuel(ann, bob)).split('\n')).toHaveLength(1);
});

test("each side's time is counted to its first choice of a step", async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const board = await beginDuel(ann, bob);
  for (const [player, side] of [
    [ann, 0],
    [ann, 0],
    [bob, 1],
  ]) {
    world.now += 1000;
    await player.press(board, openMoves(roundIn(board), side)[0]);
  }
  const { data } = JSON.parse((await world.stored())[`duel:${board.game}`]);
  expect(data.players.map(({ spent }) => spent)).toEqual([1000, 3000]);
});

test('anyone can replay and review a finished duel, and a winner who is mown too has the picture of a win', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const board = await beginDuel(ann, bob);
  expect((await admin.forge(board, `duel-review:${board.game}:`)).text).toContain('no longer here');
  const over = await playDuel([ann, bob], board, uneven(random(1)));
  const replay = await admin.press(over, 'Replay');
  expect([replay.isPrivate, replay.files[0].name.slice(-4), replay.alt]).toEqual([true, '.gif', over.alt]);
  const review = await admin.press(over, 'Review');
  expect(review.text).toMatch(
    /Round 1:\*\* member2 lost it at step \d+, choosing [a-z-]+\. The way out: .*\n\*\*Round 2/,
  );
  expect(await admin.press(review, 'Round 1')).toMatchObject({
    id: review.id,
    alt: expect.stringMatching(/coach points.*wrong move.*Round 1/),
  });
  await admin.press(await admin.run('theme'), 'Text');
  expect((await admin.press(over, 'Review')).text).toContain('For Sedge');

  const { v, data } = JSON.parse((await world.stored())[`duel:${board.game}`]);
  const duel = DUEL.read(data, v);
  const scene = duelScene(say, { ...duel, round: { ...duel.round, mown: [true, true] } }, 'illustrated');
  expect([scene.mood, scene.rival.mood, scene.detail]).toEqual([
    'won',
    'mown',
    expect.stringContaining('Both are mown.'),
  ]);
});

test("stats has the record against each opponent, until either is forgotten or the duels' table is reset", async () => {
  const { ann, bob, admin } = await startWorld();
  for (const [guest, loser] of [
    [bob, bob],
    [bob, bob],
    [bob, ann],
    [admin, ann],
  ])
    await loser.pressAll(await underWay(ann, guest), 'Resign', 'Yes');
  const against = async (reader, member) =>
    /Against: (.*)/.exec((await reader.run('stats', { member: member.id })).text)?.[1];
  expect([await against(ann, ann), await against(admin, ann), await against(bob, bob)]).toEqual([
    'member2 2–1, member3 0–1',
    'member3 0–1, member2 2–1',
    'member1 1–2',
  ]);
  await bob.press(await bob.run('forget-me'), 'Erase');
  expect(await against(ann, ann)).toBe('member3 0–1');
  await admin.press(await admin.manage('reset-leaderboard', { mode: 'duel' }), 'Reset');
  expect(await against(ann, ann)).toBeUndefined();
});
