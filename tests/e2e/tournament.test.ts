import { expect, test } from 'vitest';
import { TOURNAMENT_MS } from '../../src/features/tournament/limits.ts';
import { emptyDatabase } from '../support/databases.ts';
import { GENERAL, look, THREAD } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { hold, medalsOn } from '../support/tournament.ts';
import { DAY, MINUTE, rowsOf, startWorld } from '../support/world.ts';

const numbersOf = ({ pair }) => pair.map(({ name }) => name.slice(6)).join('-');
const table = async (world, period = 'all') =>
  rowsOf(await world.ann.run('leaderboard', { mode: 'tournament', period }));

test.for(['sqlite', 'redis'])(
  'on %s one command runs a knockout to its podium, through a restart',
  { timeout: 60_000 },
  async (store, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, store) });
    const { admin, standIn } = world;
    const [role] = standIn.stage.roles;
    await admin.manage('season', { name: 'Frost' });
    await admin.manage('champion', { role: role.id });
    const cup = await hold(world, 6, { start: 'in 1h' });
    const [first, second, , , fifth, absent] = cup.players;
    await second.pressAll(await underWay(fifth, second), 'Resign', 'Yes');

    await world.pass(50 * MINUTE);
    const [checkIn] = world.posts();
    expect(checkIn.message.notifies).toEqual(cup.players.map(({ id }) => id));
    for (const player of cup.players.slice(0, 5)) await player.press(checkIn, 'Check in');
    await world.pass(TOURNAMENT_MS.checkIn);
    expect((await cup.record()).entrants.map(({ name }) => name.slice(6))).toEqual([
      '15',
      '11',
      '13',
      '14',
      '12',
    ]);
    expect((await absent.run('tournament')).text).toContain('not in this tournament');
    const calls = await cup.calls();
    expect(calls.map(numbersOf).sort()).toEqual(['11-13', '14-12']);
    const own = calls.find(({ pair }) => pair.includes(first));
    expect(own.message.notifies).toEqual(own.pair.map(({ id }) => id));
    expect((await first.run('tournament')).text).toContain(
      `member11 – member13 · <#${own.message.channel.id}>`,
    );

    await world.restart();
    const ending = await cup.playOut();
    expect([medalsOn(ending), ending.message.notifies, role.holders]).toEqual(['11 12 13', [], [first.id]]);
    expect(ending.files[0].bytes.toString().trim().split('\r\n').slice(0, 3)).toEqual([
      '"first","second","first_member","second_member","round","winner","first_rounds","second_rounds","result"',
      `"'member15","","${fifth.mention}","",1,"first","","","bye"`,
      expect.stringMatching(/^"'member14","'member12",.*,1,"second",0,0,"resigned"$/),
    ]);
    const rows = [
      '🥇 member11 6 · 1–0–0 · 1',
      '🥈 member12 4 · 0–1–0 · 1',
      '🥉 member13 3 · 0–0–1 · 1',
      '#4 member15 1 · 0–0–0 · 1',
      '#5 member14 0 · 0–0–0 · 1',
    ];
    expect([await table(world), await table(world, 'season')]).toEqual([rows, rows]);
    expect((await first.run('stats')).text).toContain('**Points: 6** · 🥇 1');
    await world.pass(5 * MINUTE);
    const threads = [...standIn.stage.channels.values()].filter(({ isBots }) => isBots);
    expect(threads.map(({ isArchived }) => isArchived)).toEqual([true, true]);
    expect(Object.keys(await world.stored()).filter((key) => /^job:(tour|arch|duel)/.test(key))).toEqual([]);
  },
);

test('a Swiss takes a latecomer with no points, and its post has the table as a picture and as text', async () => {
  const world = await startWorld();
  const cup = await hold(world, 4, { format: 'swiss' });
  await cup.start();
  const late = world.member(15);
  cup.players.push(late);
  await late.press(await cup.shown(), 'Join');
  for (const call of await cup.calls()) await cup.play(call);
  const { text, files, labels } = await cup.shown();
  expect(text).toMatch(/1\\\. member1\d: \*\*1\*\* · 0 · <#\d+>/);
  expect([files[0].name.slice(-4), labels]).toEqual(['.png', ['My match', 'Manage']]);
  expect((await cup.record()).matches.filter(({ round }) => round === 2)).toHaveLength(3);
  await late.press(await late.run('theme'), 'Text');
  expect(await late.run('tournament')).toMatchObject({
    files: [],
    text: expect.stringContaining('member15'),
  });
  expect(medalsOn(await cup.playOut())).toMatch(/^11 /);
});

test('in a league a pair meets when both are ready within minutes, and whoever came wins if the other never does', async () => {
  const world = await startWorld();
  const cup = await hold(world, 4, { format: 'league' });
  await cup.start();
  const [met, missed] = await cup.calls();
  await world.pass(DAY);
  await met.pair[0].press(met, 'Ready');
  await missed.pair[1].press(missed, 'Ready');
  await world.pass(DAY);
  const nudge = (await cup.calls()).find(({ pair }) => pair.includes(met.pair[0]));
  expect(nudge.message.notifies).toEqual([met.pair[1].id]);
  expect((await met.pair[1].press(nudge, 'Ready')).alt).toBeUndefined();
  const again = (await cup.calls()).find(({ pair }) => pair.includes(met.pair[0]));
  await met.pair[1].pressAll(await met.pair[0].press(again, 'Ready'), 'Resign', 'Yes');
  await world.pass(5 * DAY);
  const results = (await cup.record()).matches.map(
    ({ result }) => result && `${result.how} ${result.winner}`,
  );
  expect(results.sort()).toEqual(['resigned 0', 'walkover 1', undefined, undefined]);
});

test('who is not ready gives a walkover, which is not rated, and two who never come are both out', async () => {
  const world = await startWorld();
  const cup = await hold(world, 4);
  await cup.start();
  const call = (await cup.calls()).find(({ pair }) => pair.includes(cup.players[3]));
  await cup.players[3].press(call, 'Ready');
  expect((await world.ann.press(call, 'Ready')).text).toContain('not yours');
  await world.pass(TOURNAMENT_MS.ready - 1);
  expect(await cup.calls()).toHaveLength(2);
  await world.pass(1);
  expect(look(call.message).text).toContain('member11 – **member14** · walkover');
  expect(medalsOn(await cup.ending())).toBe('14 11');
  expect(rowsOf(await world.ann.run('leaderboard', { mode: 'duel' }))).toEqual([]);
});

test('an admin is asked before starting early, pausing, removing a player and cancelling', async () => {
  const world = await startWorld();
  const { admin, ann } = world;
  const cup = await hold(world, 4, { start: 'in 2h', weekly: true });
  expect((await ann.press(cup.post, 'Manage')).text).toContain('Manage Server');
  await admin.pressAll(await cup.manage(), 'Start now', 'Cancel');
  expect(await cup.calls()).toEqual([]);
  await cup.order('Start now');
  await cup.calls();
  await cup.order('Pause');
  await world.pass(DAY);
  expect([(await cup.calls()).length, look(cup.post.message).text]).toEqual([
    2,
    expect.stringContaining('Paused'),
  ]);
  await admin.press(await cup.manage(), 'Resume');
  const call = (await cup.calls()).find(({ pair }) => pair.includes(cup.players[0]));
  const board = await cup.begin(call);
  await admin.pressAll(await cup.pick(cup.players[0]), 'Remove', 'Yes');
  expect((await world.afresh(board)).text).toContain('An admin has called');
  expect((await cup.record()).matches[0].result).toEqual({ how: 'walkover', winner: 1 });
  await cup.order('Call it off');
  await world.pass(8 * DAY);
  expect([(await cup.ending()).text, await cup.calls(), await table(world)]).toEqual([
    expect.stringContaining('called off'),
    [],
    [],
  ]);
  expect(Object.keys(await world.stored()).filter((key) => key.startsWith('tournament:'))).toHaveLength(1);
});

test('a result is overturned until a match that depends on it has begun, and a final even after the podium', async () => {
  const world = await startWorld();
  const { admin, standIn } = world;
  await admin.manage('champion', { role: standIn.stage.roles[0].id });
  const cup = await hold(world, 4);
  const [, , third, fourth] = cup.players;
  await cup.start();
  for (const call of await cup.calls()) await cup.play(call);
  const late = await admin.choose(await cup.pick(third), 'member12');
  await admin.press(await admin.choose(await cup.pick(fourth), 'member11'), 'Yes');
  const calls = await cup.calls();
  expect(calls.map(numbersOf).sort()).toEqual(['11-13', '14-12']);
  await cup.play(calls[0]);
  expect((await admin.press(late, 'Yes')).text).toContain('has begun');

  expect(medalsOn(await cup.playOut())).toBe('12 14 11');
  await admin.press(await admin.choose(await cup.pick(fourth), 'member12'), 'Yes');
  expect([medalsOn(await cup.ending()), standIn.stage.roles[0].holders]).toEqual(['14 12 11', [fourth.id]]);
  expect((await table(world)).slice(0, 2)).toEqual([
    '🥇 member14 5 · 1–0–0 · 1',
    '🥈 member12 3 · 0–1–0 · 1',
  ]);
});

test("a start is read in the server's zone and echoed, a weekly one comes again, and one with too few is called off", async () => {
  const world = await startWorld();
  const { admin } = world;
  expect((await admin.suggest('tuft-admin time-zone', 'zone', 'berl')).map(({ value }) => value)).toEqual([
    'Europe/Berlin',
  ]);
  await admin.manage('time-zone', { zone: 'berlin' });
  expect((await admin.manage('settings')).text).toContain('Berlin');
  for (const [options, told] of [
    [{ start: '12:30' }, 'That was'],
    [{ start: '8' }, 'morning or evening'],
    [{ start: 'now' }, 'a moment to join'],
    [{ start: '2027-06-01 20:00' }, '60 days'],
    [{ name: '\u200b' }, 'can be seen'],
    [{ format: 'league', weekly: true }, 'takes weeks'],
  ])
    expect(await admin.manage('tournament', { name: 'Cup', ...options })).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining(told),
    });
  const at = Date.parse('2026-12-23T19:00Z') / 1000;
  const cup = await hold(world, 1, { start: '8pm', weekly: true });
  expect(cup.post.text).toContain(`<t:${at}:F>`);
  await world.pass(1000 * at - world.now - TOURNAMENT_MS.checkIn);
  await world.pass(TOURNAMENT_MS.checkIn);
  expect((await cup.ending()).text).toContain('needed 2 players');
  expect(world.posts().find(({ labels }) => labels.includes('Join')).text).toContain(
    `<t:${at + (7 * DAY) / 1000}:F>`,
  );
});

test('set-up names the missing permissions with a link, and without threads the matches are in the channel', async () => {
  const world = await startWorld();
  const refused = await world.admin
    .in({ ...GENERAL, id: '4100', denies: 'send' })
    .manage('tournament', { name: 'Cup' });
  expect(refused.text).toMatch(/I need \*\*Send Messages\*\*.*permissions=309237746688&guild_id=/);
  for (const channel of [{ ...GENERAL, denies: 'threads' }, THREAD]) {
    const cup = await hold(world, 2, {}, world.admin.in(channel));
    const warnings = cup.post.exchange.written.slice(1).map((message) => look(message).text);
    expect(warnings.join().includes('**Create Public Threads**')).toBe(channel !== THREAD);
    await cup.start();
    const [call] = await cup.calls();
    expect(call.message.channel.id).toBe(channel.id);
    expect((await cup.shown()).text).toContain(`/${channel.id}/${call.id}`);
    expect(medalsOn(await cup.playOut())).toBe('11 12');
  }
});

test("a member's own copy tells the round and a bye, and has no Ready once they have left", async () => {
  const world = await startWorld();
  const cup = await hold(world, 5, { format: 'swiss' });
  await cup.start();
  const [{ pair }] = await cup.calls();
  expect((await cup.players[4].run('tournament')).text).toMatch(/Round 1 of 3.*member15\*\* · bye/s);
  const left = await pair[0].pressAll(await pair[0].run('tournament'), 'Leave', 'Yes');
  expect(left.labels).toEqual(['Join']);
});
