import { expect, test } from 'vitest';
import { WORKSHOP } from '../../src/features/workshop/limits.ts';
import { emptyDatabase } from '../support/databases.ts';
import { ELSEWHERE, GAMES, look } from '../support/discord.ts';
import { importLevels, namesIn, nthBoard, publish } from '../support/workshop.ts';
import { EASY, HOUR, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const HARD = '8/8/r7/1@x1m2m/8/8/8/8';
const open = (member, name) => member.run('levels', { name });
const beat = async (member, name) =>
  win(member, await member.press(await open(member, name), 'Play'), 'gardens');
const list = async (member, label) => namesIn(await member.choose(await member.run('levels'), label));
const fileOf = (count, from = 1) =>
  `name,board,win\n${Array.from({ length: count }, (_, at) => `Level ${from + at},${nthBoard(from + at)},wait wait`).join('\n')}`;

test.for(['sqlite', 'redis'])(
  'on %s levels are browsed, found, played, liked and posted, and their author sees who beat them',
  async (store, context) => {
    const world = await startWorld({ database: await emptyDatabase(context, store) });
    const { ann, bob, admin } = world;
    await publish(ann, 'Über Rockery', HARD);
    world.now += MINUTE;
    await publish(ann, 'Easy Street');
    expect((await publish(bob, 'Copy')).text).toContain('that very board');
    await beat(ann, 'easy');
    await admin.press(await open(admin, 'rock'), 'Play');
    const liked = await bob.press(await beat(bob, 'UBER'), 'Like');
    await bob.forge(liked, liked.button('Unlike').custom_id.replace('unlike', 'like'));
    await beat(bob, 'uber');
    await world.restart();

    const lists = [
      await list(bob, 'New'),
      await list(bob, 'Liked'),
      await list(bob, 'Hard'),
      await list(bob, 'Unbeaten'),
      await list(bob, 'Mine'),
    ];
    expect(lists.map((names) => names.map((name) => name[0]).join(''))).toEqual(['EÜ', 'ÜE', 'ÜE', 'E', '']);
    const [suggestion, ...others] = await bob.suggest('tuft levels', 'name', 'roc');
    const own = await open(ann, suggestion.value);
    expect([others, own.text]).toEqual([
      [],
      expect.stringMatching(/First on par: member2\nLatest to beat it: member2\nplayed 2 · won 1 · liked 1/),
    ]);
    expect((await open(bob, 'rock')).text).not.toContain('Latest to beat');
    const post = await bob.press(await open(bob, 'rock'), 'Post it');
    expect([post.isPrivate, (await admin.press(post, 'Play')).board]).toEqual([false, own.board]);
    expect(namesIn(await bob.in(ELSEWHERE).run('levels'))).toEqual([]);
    expect(
      (
        await bob
          .in(ELSEWHERE)
          .forge({ message: { ...post.message, channel: ELSEWHERE } }, post.button('Play').custom_id)
      ).text,
    ).toContain('no longer listed');
  },
);

test('a challenge is made of chosen levels, which cannot be rehearsed while it runs', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const level = await publish(ann, 'Shove', '8/8/8/1@x1m3/8/8/8/8');
  await publish(ann, 'Other');
  const offer = await bob.press(await bob.run('levels'), 'Challenge');
  const [{ custom_id, options }] = offer.menus;
  const post = await bob.forge(offer, custom_id, options.find(({ label }) => label === 'Shove').value);
  const board = await bob.press(post, 'Play');
  expect([post.text, board.board, board.button('e').disabled]).toEqual([
    expect.stringContaining('1 board'),
    level.board,
    false,
  ]);
  expect((await bob.press(await open(bob, 'shove'), 'Play')).text).toContain('for a result');
  const shove = options.find(({ label }) => label === 'Shove').value;
  expect((await ann.in(GAMES).forge(offer, custom_id, shove)).text).toContain('for a result');
  await win(bob, board, 'gardens');
  await world.pass(HOUR);
  expect(rowsOf(look(post.message))).toHaveLength(1);
  expect(rowsOf(await ann.run('leaderboard', { mode: 'challenge' }))).toEqual([]);
});

test("a name stays text, and the export names no member and is another server's import", async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const name = '=1+1, "**@everyone**" <@1>; é';
  expect((await publish(ann, '\u200b')).text).toContain('can be seen');
  expect((await publish(ann, name)).text).toContain('\\*\\*\\@everyone');
  await publish(ann, 'Other', HARD);
  const [{ bytes }] = (await admin.press(await admin.manage('workshop'), 'Export')).files;
  expect([bytes.includes(ann.id), bytes.includes(ann.name), bytes.includes(`"'=1+1`)]).toEqual([
    false,
    false,
    true,
  ]);
  const abroad = admin.in(ELSEWHERE);
  expect((await importLevels(world, abroad, bytes)).text).toContain('imported: 2. Here already: 0');
  expect((await importLevels(world, abroad, bytes)).text).toContain('imported: 0. Here already: 2');
  expect(namesIn(await abroad.run('levels')).sort()).toEqual([name, 'Other']);
  expect((await open(abroad, 'other')).text).toMatch(/Imported · Par 3 · difficulty/);
});

test.for([
  [
    'semicolons, capitals and empty rows',
    `NAME;Board;Win\r\n\r\n;;\r\nÉté;${EASY.toUpperCase()};WAIT  wait\r\n`,
  ],
  ['UTF-16 and tabs', Buffer.from(`\ufeffwin\tname\tboard\nwait wait\tÉté\t${EASY}`, 'utf16le')],
])('a file with %s is read', async ([, content]) => {
  const world = await startWorld();
  await importLevels(world, world.admin, content);
  expect(namesIn(await world.ann.run('levels'))).toEqual(['Été']);
});

test.for([
  [`${fileOf(2)}\n\nBad,${EASY},s`, 'Line 5 has a `win`'],
  [`${fileOf(2)}\nBad,8/8,wait`, 'Line 4 has a `board`'],
  [`${fileOf(1)}\n${'x'.repeat(41)},${EASY},wait wait`, 'Line 3 needs a `name`'],
  [`${fileOf(1)}\n"Open,${EASY},wait wait`, 'Line 3 is not CSV'],
  [Buffer.from(`${fileOf(1)}\nÉté,${EASY},wait wait`, 'latin1'), 'Line 3 has letters'],
  ['hello', 'Line 1 must name'],
  ['x'.repeat(WORKSHOP.fileBytes + 1), 'over 2 MB'],
])('a bad file is named, and nothing of it is imported: %#', async ([content, told]) => {
  const world = await startWorld();
  expect((await importLevels(world, world.admin, content)).text).toContain(told);
  expect(namesIn(await world.ann.run('levels'))).toEqual([]);
});

test('a server has 5,000 levels at most, and its erasure takes them all', { timeout: 120_000 }, async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  world.patience = 60_000;
  await importLevels(world, admin, fileOf(WORKSHOP.aServer - 1));
  expect((await importLevels(world, admin, fileOf(2, 6000))).text).toContain('nothing was imported');
  expect((await publish(ann, 'Last', HARD)).text).toContain('### Last');
  expect((await publish(ann, 'One more')).text).toContain('This server has 5,000 levels');
  await admin.press(await admin.manage('erase-server'), 'Erase');
  expect(namesIn(await ann.run('levels'))).toEqual([]);
  await world.housekeep();
  expect(Object.keys(await world.stored()).filter((key) => /level|workshop|maker/.test(key))).toEqual([]);
});

test('a member has 50 levels at most', { timeout: 120_000 }, async () => {
  const world = await startWorld();
  for (let number = 1; number <= WORKSHOP.aMember; number++) {
    world.now += MINUTE;
    await publish(world.ann, `Level ${number}`, nthBoard(number));
  }
  expect((await publish(world.ann, 'One more')).text).toContain('You have 50 levels');
});

test('anyone reports, and only an admin removes, requires approval, bars an author or closes the workshop', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  const level = await publish(ann, 'Rude');
  const post = await ann.press(level, 'Post it');
  await bob.pressAll(await open(bob, 'rude'), 'Report', 'Yes');
  expect((await bob.forge(post, level.button('Remove').custom_id.replace('ask-', ''))).text).toContain(
    'Manage Server',
  );
  expect((await bob.forge(post, 'levels:reported:1')).text).toContain('Manage Server');
  expect((await admin.manage('settings')).text).toContain('reported: 1');
  await admin.manage('channels', { add: GAMES.id });
  await admin.pressAll(
    await admin.choose(await admin.press(await admin.manage('workshop'), 'Reported'), 'Rude'),
    'Remove',
    'Yes',
  );
  expect((await world.afresh(post)).text).toBe('-# This level has been removed.');

  await admin.manage('channels', { remove: GAMES.id });
  await admin.manage('workshop', { mode: 'approval' });
  const pending = await publish(ann, 'Polite');
  expect([pending.text, namesIn(await open(bob, 'polite'))]).toEqual([
    expect.stringContaining('once an admin has approved'),
    [],
  ]);
  expect((await bob.forge(post, pending.button('Play').custom_id)).text).toContain('no longer listed');
  await admin.press(
    await admin.choose(await admin.press(await admin.manage('workshop'), 'To approve'), 'Polite'),
    'Approve',
  );
  expect(namesIn(await bob.run('levels'))).toEqual(['Polite']);

  await admin.manage('workshop', { bar: ann.id });
  expect((await publish(ann, 'More', HARD)).text).toContain('barred you from publishing');
  await admin.manage('workshop', { unbar: ann.id, mode: 'off' });
  for (const command of ['workshop', 'levels'])
    expect((await ann.run(command)).text).toContain('closed the workshop');
  await admin.manage('workshop', { mode: 'open' });
  expect((await publish(ann, 'More', HARD)).text).toContain('### More');
});

test("forget-me removes an author's levels and draft, and their name from others'", async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  await publish(ann, 'Secret garden');
  await publish(bob, 'Stays', HARD);
  await beat(ann, 'stays');
  const post = await bob.press(await open(bob, 'stays'), 'Post it');
  expect(post.text).toContain(ann.name);
  const playing = await bob.press(await open(bob, 'secret'), 'Play');
  await bob.press(playing, 'wait');
  await ann.press(await ann.run('forget-me'), 'Erase');
  expect((await world.afresh(post)).text).not.toContain(ann.name);
  expect(JSON.stringify(await world.stored())).not.toMatch(new RegExp(`${ann.id}|secret garden`, 'i'));
  expect([namesIn(await bob.run('levels')), (await open(bob, 'stays')).text]).toEqual([
    ['Stays'],
    expect.stringContaining('played 1 · won 1'),
  ]);
});

test('a par that the solver did not find is beaten, which sets a new one', async () => {
  const world = await startWorld();
  const { ann, bob, admin } = world;
  await importLevels(world, admin, `name,board,win\nDetour,${HARD},n s e w`);
  expect((await open(ann, 'Detour')).text).toContain('Par 4');
  await beat(bob, 'Detour');
  expect((await open(ann, 'Detour')).text).toMatch(/Par 3.*First on par: member2/s);
});
