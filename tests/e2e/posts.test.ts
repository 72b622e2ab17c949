import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/databases.ts';
import { GAMES, GENERAL } from '../support/discord.ts';
import { DAY, HOUR, MINUTE, rowsOf, startWorld, win } from '../support/world.ts';

const SUNDAY = '2026-12-27T12:00:00Z';
const headings = (world) => world.posts().map(({ text }) => text.split(/ · |\n/)[0]);
const isPost = ({ method, path }) => method === 'POST' && path.startsWith('/channels');
const winQuarry = async (member) => win(member, await member.run('play', { mode: 'quarry', private: true }));

/** Lets days pass, and then the minutes over which posts are spread. */
async function days(world, count = 1) {
  await world.pass(count * DAY);
  await world.pass(5 * MINUTE);
}

async function withPosts(options = {}, database = undefined) {
  const world = await startWorld({ at: SUNDAY, database });
  await world.admin.manage('posts', { channel: GENERAL.id, ...options });
  await world.housekeep();
  return world;
}

test('the bot says nothing unasked until an admin picks a channel', async () => {
  const world = await startWorld({ at: SUNDAY });
  await winQuarry(world.ann);
  await world.admin.manage('season', { name: 'Frost', end: '2026-12-27' });
  await days(world);
  expect(world.requests.filter(({ path }) => /^.(channels|guilds)/.test(path))).toEqual([]);
});

test.for(['sqlite', 'redis'])(
  "on %s, Monday brings the daily with yesterday's results, and the podiums, each once",
  async (type, context) => {
    const world = await withPosts({}, await emptyDatabase(context, type));
    const { ann, bob, admin } = world;
    await admin.manage('season', { name: 'Frost', end: '2026-12-27' });
    await winQuarry(ann);
    const { turn } = await win(bob, await bob.run('daily'));
    if (type === 'redis') await world.addBot({ count: 2, ids: [1] });
    await days(world);
    await world.restart();
    expect(headings(world).sort()).toEqual([
      expect.stringContaining('Frost is over'),
      expect.stringContaining('The week of'),
      ...Array(2).fill('**Last Tuft daily**'),
    ]);
    const [week, daily] = ['The week of', '1 member solved'].map((words) =>
      world.posts().find(({ text }) => text.includes(words)),
    );
    expect(rowsOf(daily)).toEqual([`🥇 member2 1 · ${turn}`]);
    expect(rowsOf(week)).toEqual(['🥇 member1 207 · 1/1', '🥇 member2 1 · 1 · +0']);
    expect(rowsOf(await bob.press(week, 'Leaderboard'))).toEqual(['🥇 member1 207 · 1/1']);
    expect((await ann.press(daily, 'Play the daily')).isPrivate).toBe(true);
    await days(world, 7);
    expect(rowsOf(await bob.press(week, 'Leaderboard'))).toHaveLength(1);
    await days(world, 21);
    expect((await bob.press(week, 'Leaderboard')).text).toContain('kept for 28 days');
  },
);

test.for([
  ['within minutes, where it cannot read back', 'history', MINUTE],
  ['hours later', undefined, 2 * HOUR],
])('a post whose answer was lost is not doubled when it is tried again %s', async ([, denies, wait]) => {
  const world = await startWorld({ at: new Date().toISOString().replace(/T.*/, 'T00:00:00Z') });
  world.standIn.stage.channels.set(GAMES.id, { ...GAMES, denies });
  world.tamper = (request, proceed) => (isPost(request) ? proceed() && { status: 502 } : proceed());
  await world.admin.manage('posts', { channel: GAMES.id });
  await world.housekeep();
  expect(JSON.stringify(await world.stored())).toContain('job:post');
  world.tamper = (_, proceed) => proceed();
  await world.pass(wait);
  expect([world.posts().length, JSON.stringify(await world.stored()).includes('job:post')]).toEqual([
    1,
    false,
  ]);
});

test('a post that Discord failed to take is sent later, and days of downtime bring only what is still news', async () => {
  const world = await withPosts({ what: 'announcements' });
  await winQuarry(world.ann);
  world.tamper = (request, proceed) => (isPost(request) ? { status: 503 } : proceed());
  await days(world, 3);
  world.tamper = (_, proceed) => proceed();
  await world.pass(MINUTE);
  expect(world.posts().map(({ text }) => /\d+ Dec/.exec(text)[0])).toEqual(['27 Dec', '30 Dec']);
});

test.for([
  ['is deleted', undefined, 'channel is gone'],
  ['is closed to the bot', { ...GENERAL, denies: 'send' }, 'I may not post'],
])(
  'posts stop when their channel %s, the settings say so, and they can be set up again',
  async ([, channel, words]) => {
    const world = await withPosts();
    const admin = world.admin.in(GAMES);
    world.standIn.stage.channels.set(GENERAL.id, channel);
    await days(world);
    await days(world);
    expect(world.requests.filter(isPost)).toHaveLength(2);
    expect((await admin.manage('settings')).text).toContain(words);
    expect((await admin.manage('posts', { channel: GENERAL.id })).text).toContain(
      channel ? 'I cannot post' : words,
    );
    const settings = await admin.manage('posts', { channel: GAMES.id });
    await world.housekeep();
    await admin.pressAll(settings, 'Stop the posts', 'Yes');
    await days(world);
    expect([settings.text.includes('Stopped'), world.posts().length]).toEqual([false, 2]);
  },
);

test("the champion's role passes from winner to winner, and goes with its holder's results", async () => {
  const world = await startWorld({ at: SUNDAY });
  const { ann, bob, admin } = world;
  const [role] = world.standIn.stage.roles;
  await admin.manage('champion', { role: role.id });

  for (const winner of [ann, bob]) {
    await winQuarry(winner);
    await days(world, 7);
    expect(role.holders).toEqual([winner.id]);
  }
  await bob.press(await bob.run('forget-me'), 'Erase');
  await world.housekeep();
  // A game that has expired by the test's clock is still there by SQLite's.
  const kept = Object.entries(await world.stored()).filter(([key]) => !key.startsWith('game:'));
  expect([role.holders, kept.filter((entry) => entry.join().includes(bob.id))]).toEqual([[ann.id], []]);

  await winQuarry(admin);
  await days(world, 7);
  role.position = 9;
  await winQuarry(ann);
  await days(world, 7);
  expect((await admin.manage('settings')).text).toContain('I may not give it');
  role.position = 1;
  await admin.manage('champion', { role: role.id });
  await world.housekeep();
  expect(role.holders).toEqual([ann.id]);
  await admin.press(await admin.manage('erase-server'), 'Erase');
  await world.housekeep();
  expect([
    role.holders,
    Object.keys(await world.stored()).filter((key) => /^(job|server):/.test(key)),
  ]).toEqual([[], []]);
});

test.for([
  [
    'a role with powers',
    ([role]) => Object.assign(role, { permissions: String(PermissionFlagsBits.BanMembers) }),
    'cannot be a prize',
  ],
  ["a role above the admin's", ([, , theirs]) => Object.assign(theirs, { position: 1 }), 'your own highest'],
  ["a role above the bot's", ([role]) => Object.assign(role, { position: 3 }), 'I cannot give'],
  ['a bot without Manage Roles', ([, own]) => Object.assign(own, { permissions: '0' }), 'I cannot give'],
])('%s is refused at set-up', async ([, change, words]) => {
  const world = await startWorld();
  const { roles } = world.standIn.stage;
  change(roles);
  expect((await world.admin.manage('champion', { role: roles[0].id })).text).toContain(words);
  expect(await world.stored()).toEqual({});
});

test('a role that Discord failed to give is still given after days of downtime', async () => {
  const world = await startWorld({ at: SUNDAY });
  const [role] = world.standIn.stage.roles;
  await world.admin.manage('champion', { role: role.id });
  await winQuarry(world.ann);
  world.tamper = ({ method }, proceed) => (method === 'PUT' ? { status: 503 } : proceed());
  await days(world);
  await world.stop();
  world.tamper = (_, proceed) => proceed();
  world.now += 3 * DAY;
  await world.addBot();
  expect(role.holders).toEqual([world.ann.id]);
});
