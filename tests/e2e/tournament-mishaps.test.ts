import { expect, test, vi } from 'vitest';
import { openMoves } from '../../src/features/duel/rules.ts';
import { TOURNAMENT_MS } from '../../src/features/tournament/limits.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { GAMES, GENERAL, look } from '../support/discord.ts';
import { beginDuel, roundIn } from '../support/duel.ts';
import { hold, medalsOn } from '../support/tournament.ts';
import { DAY, HOUR, MINUTE, startWorld } from '../support/world.ts';

/** A knockout whose first matches have been called. */
async function called(players = 2) {
  const world = await startWorld();
  const cup = await hold(world, players);
  await cup.start();
  const calls = await cup.calls();
  const results = async () => (await cup.record()).matches.map(({ result }) => result?.how);
  return {
    world,
    cup,
    results,
    call: calls.find(({ pair }) => pair.includes(cup.players[0])),
    stage: world.standIn.stage,
  };
}

test('a player who leaves is asked first, and resigns their duel', async () => {
  const { cup, call } = await called();
  await cup.begin(call);
  const [first] = cup.players;
  await first.pressAll(await first.run('tournament'), 'Leave', 'Yes');
  expect(medalsOn(await cup.ending())).toBe('12 11');
});

test.for(['signed up', 'called', 'playing', 'the champion'])(
  'forget-me leaves nothing of one who is %s, and it goes on',
  async (moment) => {
    const world = await startWorld();
    const [role] = world.standIn.stage.roles;
    await world.admin.manage('champion', { role: role.id });
    const cup = await hold(world, 3);
    const gone = cup.players[moment === 'the champion' ? 0 : 1];
    if (moment !== 'signed up') await cup.start();
    if (moment === 'playing') await cup.begin((await cup.calls())[0]);
    if (moment === 'the champion') await cup.playOut();
    await gone.press(await gone.run('forget-me'), 'Erase');
    await (moment === 'signed up' ? cup.start() : world.pass(5000));
    await cup.playOut();
    expect((await cup.record()).stage).toBe('over');
    expect(JSON.stringify([await world.stored(), (await cup.shown()).text, role.holders])).not.toMatch(
      new RegExp(`${gone.id}|${gone.name}`),
    );
  },
);

test('erasing the server ends it, and leaves nothing', async () => {
  const { world, cup, call } = await called(4);
  await cup.begin(call);
  await world.admin.manage('time-zone', { zone: 'Tokyo' });
  await world.admin.press(await world.admin.manage('erase-server'), 'Erase');
  await world.pass(HOUR);
  expect(
    Object.keys(await world.stored()).filter((key) =>
      /^(tournament|programme|time-zone|duel|opponents|posted|job|seat):/.test(key),
    ),
  ).toEqual([]);
  expect((await cup.players[0].press(call, 'Ready')).text).toContain('no longer here');
});

test('a player who is in another duel is waited for, and one with the bot gives way', async () => {
  const { world, cup, call, results } = await called();
  const [first, second] = cup.players;
  await second.run('duel', { bot: 'easy' });
  await second.press(call, 'Ready');
  await world.pass(2 * MINUTE);
  const other = await beginDuel(first, world.ann);
  expect((await first.press(call, 'Ready')).text).toContain('in a duel already');
  await world.pass(MINUTE);
  expect(await results()).toEqual([undefined]);
  await first.pressAll(other, 'Resign', 'Yes');
  expect((await first.press(call, 'Ready')).text).toContain('Round 1');
});

test('Ready from a private copy turns the call into the board', async () => {
  const { world, cup, call } = await called();
  for (const player of cup.players) await player.press(await player.in(GAMES).run('tournament'), 'Ready');
  await world.pass(1000);
  expect(look(call.message).alt).toContain('member11 is Tuft');
});

test.for(['before Ready', 'in the duel'])(
  'a thread that is deleted %s forfeits nobody, and a new one is made',
  async (moment) => {
    const { world, cup, call, stage, results } = await called();
    const [first] = cup.players;
    const board = moment === 'in the duel' && (await cup.begin(call));
    await first.press(board || call, board ? openMoves(roundIn(board), 0)[0] : 'Ready');
    stage.channels.delete(call.message.channel.id);
    stage.messages.delete(call.id);
    await world.pass(TOURNAMENT_MS.ready);
    expect(await results()).toEqual([undefined]);
    expect(medalsOn(await cup.playOut())).toBe('11 12');
  },
);

test('a deleted post is made again, and a deleted channel calls it off', async () => {
  const { world, cup, call, stage } = await called(4);
  stage.messages.delete(cup.post.id);
  await world.pass(MINUTE);
  await cup.play(call);
  await world.housekeep();
  expect(world.posts().filter(({ labels }) => labels.includes('My match'))).toHaveLength(1);
  await cup.play((await cup.calls())[0]).then(() => stage.channels.clear());
  await world.pass(TOURNAMENT_MS.ready);
  expect((await cup.record()).stage).toBe('cancelled');
});

test('when the bot may no longer post, nobody is dropped, the post says so, and matches are played from My match', async () => {
  const world = await startWorld();
  const cup = await hold(world, 2, { start: 'in 15m' });
  world.standIn.stage.channels.set(GENERAL.id, { ...GENERAL, denies: 'send' });
  for (const minutes of [5, 10, 5]) await world.pass(minutes * MINUTE);
  const post = look(cup.post.message);
  expect(post.text).toContain('I may not post here');
  const [first, second] = cup.players;
  await first.pressAll(post, 'My match', 'Ready');
  expect((await second.press(await second.in(GAMES).run('tournament'), 'Ready')).text).toContain(
    `<#${GENERAL.id}>`,
  );
  const board = await second.pressAll(post, 'My match', 'Ready');
  expect([board.isPrivate, board.message.notifies]).toEqual([false, [first.id]]);
});

test.for([4 * MINUTE, 5 * HOUR])(
  'an outage of %i ms across a check-in, a call or a step forfeits nobody',
  async (time) => {
    const world = await startWorld();
    async function outage() {
      await world.housekeep();
      await world.stop();
      world.now += time;
      await world.addBot();
    }
    const cup = await hold(world, 2, { start: 'in 15m' });
    await world.pass(5 * MINUTE);
    await world.pass(9 * MINUTE);
    await outage();
    for (const player of cup.players) await player.press(cup.post, 'Join');
    await world.pass(TOURNAMENT_MS.checkIn);
    await cup.players[0].press((await cup.calls())[0], 'Ready');
    await outage();
    const [call] = await cup.calls();
    const board = await cup.begin(call);
    await cup.players[0].press(board, openMoves(roundIn(board), 0)[0]);
    await outage();
    await world.pass(MINUTE);
    expect((await cup.record()).matches).toMatchObject([
      { retries: 0, call: { number: expect.any(Number) } },
    ]);
    expect(medalsOn(await cup.playOut())).toBe('11 12');
  },
);

test('a match in which nobody steps is called twice more, and then left unplayed', async () => {
  const { world, cup, results } = await called();
  for (let tries = 0; tries < 3; tries++) {
    const [call] = await cup.calls();
    for (const player of call.pair) await player.press(call, 'Ready');
    await world.pass(2 * MINUTE);
  }
  expect([await results(), (await cup.ending()).text]).toEqual([
    ['unplayed'],
    expect.stringContaining('Nobody won'),
  ]);
});

test('a barred member is taken out, and cannot join', async () => {
  const { world, cup } = await called();
  const [first] = cup.players;
  await world.admin.press(await world.admin.manage('bar', { member: first.id }), 'Bar');
  expect(medalsOn(await cup.ending())).toBe('12');
  expect(
    (await first.press(await world.admin.manage('tournament', { name: 'Next' }), 'Join')).text,
  ).toContain('barred');
});

test('two who press Ready together get their board, though the answers overtake each other', async () => {
  const { world, cup, call } = await called();
  const [first, second] = cup.players;
  let [held, board] = [false, undefined];
  world.tamper = async ({ path }, proceed) => {
    if (path.endsWith('/callback') && !held) {
      held = true;
      board = await second.press(call, 'Ready');
    }
    return proceed();
  };
  await first.press(call, 'Ready');
  await world.pass(1000);
  expect(look(call.message).alt).toBe(board.alt);
});

test('one who was ready and went into another duel gets the whole time to press again', async () => {
  const { world, cup, call, results } = await called();
  const [first, second] = cup.players;
  await first.press(call, 'Ready');
  await world.pass(2 * MINUTE);
  const other = await beginDuel(first, world.ann);
  expect((await second.press(call, 'Ready')).text.match(/✅/g)).toHaveLength(1);
  await first.pressAll(other, 'Resign', 'Yes');
  await world.pass(2 * MINUTE);
  expect(await results()).toEqual([undefined]);
  expect((await first.press(call, 'Ready')).text).toContain('Round 1');
});

test('one who is removed during a pause cannot play, and stays removed', async () => {
  const { world, cup, call } = await called();
  const [first, second] = cup.players;
  await cup.order('Pause');
  await world.admin.pressAll(await cup.pick(first), 'Remove', 'Yes');
  await first.press(call, 'Ready');
  expect((await second.press(call, 'Ready')).text).toContain('walkover');
  await first.press(await first.run('forget-me'), 'Erase');
  expect((await cup.record()).entrants[0]).toEqual({ isCheckedIn: true, out: 'removed' });
});

test('a final that nobody came to can be awarded, and the role follows', async () => {
  const { world, cup, stage } = await called();
  const { admin } = world;
  await admin.manage('champion', { role: stage.roles[0].id });
  await world.pass(TOURNAMENT_MS.ready);
  await admin.press(await admin.choose(await cup.pick(cup.players[1]), 'member11'), 'Yes');
  await cup.ending();
  expect(stage.roles[0].holders).toEqual([cup.players[1].id]);
});

test('a deleted sign-up post is made again long before the start', async () => {
  const world = await startWorld();
  const cup = await hold(world, 0, { start: 'in 3d' });
  world.standIn.stage.messages.delete(cup.post.id);
  await world.pass(TOURNAMENT_MS.postCheck);
  await world.housekeep();
  expect(world.posts().filter(({ labels }) => labels.includes('Join'))).toHaveLength(1);
});

test.for([
  ['outlasts a week', false],
  ['is deleted, a day later', true],
])("a league's call that %s ends in a walkover for the one who came", async ([, isDeleted]) => {
  const world = await startWorld();
  const cup = await hold(world, 3, { format: 'league' });
  await cup.start();
  const [call] = await cup.calls();
  await call.pair[1].press(call, 'Ready');
  if (isDeleted) world.standIn.stage.messages.delete(call.id);
  await world.pass(7 * DAY);
  await world.pass(isDeleted ? DAY : MINUTE);
  const { result } = (await cup.record()).matches.find(({ call }) => call);
  expect(result).toEqual({ how: 'walkover', winner: 1 });
});

test('one who is removed before the start cannot join again, and forget-me leaves nothing of that', async () => {
  const world = await startWorld();
  const cup = await hold(world, 3);
  const [removed, left] = cup.players;
  await world.admin.pressAll(await cup.pick(removed), 'Remove', 'Yes');
  await left.pressAll(cup.post, 'Leave', 'Yes');
  await world.restart();
  expect((await removed.press(cup.post, 'Check in')).text).toContain('no longer join');
  expect((await left.press(cup.post, 'Check in')).text).toContain('checked in');
  const own = await removed.run('tournament');
  expect([own.text, own.labels]).toEqual([expect.stringContaining('You are out'), []]);
  expect((await removed.run('help')).text).not.toContain('Cup');
  await removed.press(await removed.run('forget-me'), 'Erase');
  expect(JSON.stringify(await world.stored())).not.toContain(removed.id);
});

test('a post that is made again, and redrawn before its job is known to be done, is not made a third time', async () => {
  const world = await startWorld();
  const cup = await hold(world, 0, { start: 'in 3d' });
  const { posts } = world;
  const { setMany } = SqliteAdapter.prototype;
  const disk = vi.spyOn(SqliteAdapter.prototype, 'setMany').mockImplementation(async function (entries) {
    if (entries.some(({ key, value }) => key.startsWith('job:tournament-post') && value === 'null'))
      throw new Error('I/O error');
    return setMany.call(this, entries);
  });
  world.standIn.stage.messages.delete(cup.post.id);
  await world.pass(TOURNAMENT_MS.postCheck);
  await world.ann.press(posts()[0], 'Join');
  await world.pass(5000);
  expect(posts()[0].text).toContain('member1');
  disk.mockRestore();
  await world.pass(HOUR);
  expect(posts()).toHaveLength(1);
});
