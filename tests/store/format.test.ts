// A database as each released format wrote it, with the buttons that were on its messages. Never regenerate one.

import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../src/store/kind.ts';
import { openBackend } from '../../src/store/open.ts';
import { random } from '../support/boards.ts';
import { contents, emptyDatabase, tamper } from '../support/databases.ts';
import { look } from '../support/discord.ts';
import { botMove, playDuel } from '../support/duel.ts';
import { parseButtonId, registry } from '../support/registry.ts';
import { say } from '../support/words.ts';
import { MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const NO_LONGER_MADE = /^(help|yesterday|table:.*)$/;

/** A row that an earlier release wrote in words. A solved daily of its counts as one try. */
const inFigures = (row) =>
  row
    .replace(/ wins? in (\d+) games? · best streak/, '/$1 ·')
    .replace(/(\d+) solved · on par/, '$1 · $1 · +0')
    .replace(/ (points|level|levels|flowers|try|turns)\b/g, '');

const messageIn = (channel, id, isPrivate = false) => ({
  id,
  channel,
  isPrivate,
  components: [],
  files: [],
  version: 0,
});

async function openFixture(name, context) {
  const fixture = (ending) => new URL(`../fixtures/${name}.${ending}`, import.meta.url);
  const { at, writtenAt, ...expected } = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  const database = await emptyDatabase(context);
  copyFileSync(fixture('db'), database.sqlite);
  // SQLite's own expiry runs on the real clock, so the copy is moved to the present.
  tamper(database, 'UPDATE records SET expires = expires + ?', Date.now() - writtenAt);
  const backend = await openBackend(database, 'export');
  const records = Object.entries(await contents(backend).finally(() => backend.close()));
  return { ...expected, records, world: await startWorld({ database, at }) };
}

test.for([
  ['format-1', 10],
  ['format-2', 12],
  ['format-3', 21],
  ['format-4', 24],
  ['format-5', 36],
])('a %s database opens whole, plays on and ranks', async ([name, kindCount], context) => {
  const { world, records, games, leaderboards, buttons, presses = [] } = await openFixture(name, context);
  const kinds = records.map(([key, text]) => {
    const kind = registry.records.get(key.split(':')[0]);
    expect(parseRecord(kind, key, text, world.now), key).toBeDefined();
    return kind.name;
  });
  expect(new Set(kinds).size).toBe(kindCount);
  expect(buttons.filter((id) => !parseButtonId(id) && !NO_LONGER_MADE.test(id))).toEqual([]);

  const table = async (mode, period, by) =>
    rowsOf(await world.member(99).run('leaderboard', { mode, period, by }));
  for (const { mode, period, rows } of leaderboards) {
    expect(await table(mode, period, 'wins')).toEqual(rows.map(inFigures));
    const members = (lines) => lines.map((line) => line.split(' ')[1]);
    expect(members(await table(mode, period, 'rating'))).toEqual(members(rows));
  }

  await world.pass(MINUTE);
  for (const { member, channel, press, shows } of presses) {
    const { text, alt } = await world
      .member(member)
      .forge({ message: messageIn(channel, press.split(':')[1]) }, press);
    expect(`${text} ${alt}`, press).toMatch(new RegExp(shows.replace('stepped|', 'stepped|wrecked|')));
  }
  for (const { member, channel, isPrivate, press, board, mode, ranked } of games) {
    const player = world.member(member);
    const message = messageIn(channel, `${member}`, isPrivate);
    const seen = await player.forge({ message }, press);
    const { doctor: tuft, daleks: mowers, fast: strimmers, ...rest } = board;
    expect(seen.board, press).toEqual({ tuft, mowers, strimmers, ...rest });
    if (!ranked) continue;
    await win(player, seen, mode);
    expect((await player.run('leaderboard', { mode, period: 'all' })).text).toContain(ranked);
  }
});

test('a game that format 3 had counted in its week is not counted there again when it ends', async (context) => {
  const { world, games } = await openFixture('format-3', context);
  const { member, channel, press } = games.find(({ mode }) => mode === 'quarry');
  const player = world.member(member, channel);
  await win(player, await player.forge({ message: messageIn(channel, '1') }, press));
  for (const period of ['week', 'season'])
    expect((await player.run('leaderboard', { mode: 'quarry', period })).text).toContain(
      '**1 win** in 1 game',
    );
});

test.for([
  ['a type of game', 'game', ({ ranked, ...game }) => ({ ...game, tournament: ranked })],
  ['a field beside a known type', 'game', (game) => ({ ...game, wager: 5 })],
  ['a field', 'seat', (profile) => ({ ...profile, trophies: [] })],
  [
    'a kind of row',
    'seat',
    (profile) => ({ ...profile, standings: { 'classic:all': { kind: 'trophies', won: 1 } } }),
  ],
])(
  'a record with %s that this version does not know is refused aloud, and left as it is',
  async ([, name, change]) => {
    const world = await startWorld();
    const game = await world.ann.run('play');
    await world.stop();
    const [key, text] = Object.entries(await world.stored()).find(([key]) => key.startsWith(`${name}:`));
    const value = JSON.stringify({ ...JSON.parse(text), data: change(JSON.parse(text).data) });
    const backend = await openBackend(world.database, 'bot');
    await backend.session((session) => session.commit([{ key, value }]));
    await backend.close();
    await world.addBot();

    const answer = await (name === 'game' ? world.ann.press(game, 'Give up') : world.ann.run('stats'));
    expect([answer.text, (await world.stored())[key]]).toEqual([say('notice.unreadable'), value]);
  },
);

test('a duel that format 3 stored ends with no hedge, and has its replay and review', async (context) => {
  const { world, records } = await openFixture('format-3', context);
  const { id, players, channel, place } = records
    .flatMap(([key, text]) => (key.startsWith('duel:') ? JSON.parse(text).data : []))
    .find(({ phase, bot }) => phase.kind === 'playing' && !bot);
  const room = { id: channel, name: 'room', server: place };
  const pair = players.map((player) => world.member(Number(player.id) % 1e9, room));
  const alts = [];
  world.afterPress = ({ message }) => message.version > 0 && alts.push(look(message).alt);
  const board = await pair[0].forge({ message: messageIn(room, '1') }, `duel:${id}:bring`);
  const dice = random(1);
  const over = await playDuel(pair, board, (round) => [
    botMove(round, 0, 'hard', dice),
    botMove(round, 1, 'easy', dice),
  ]);
  expect(alts.join()).not.toMatch(/hedge|[Ss]ent/);
  expect(
    alts
      .find((alt) => alt.includes('On to round'))
      .match(/Mowers: ([^.]*)/)[1]
      .split(' '),
  ).toHaveLength(14);
  expect((await pair[0].press(over, 'Replay')).alt).toBe(over.alt);
  expect((await pair[0].press(over, 'Review')).text).toContain('Round 2');
});
