// Nothing is lost by a backup or a restore, and nobody who was erased comes back.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { addDays, weekOf } from '../../src/core/calendar.ts';
import { makeBackup } from '../../src/store/backup.ts';
import { emptyDatabase, startRedis, urlOf } from '../support/databases.ts';
import { ELSEWHERE, GENERAL, startDiscord } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { envFor, launch, launchOn } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';
import { DAY, rowsOf, startWorld, win } from '../support/world.ts';

const run = (database, ...args) => launch({ args, env: { DATABASE_URL: urlOf(database) } }).exited;
const winQuarry = async (member) => win(member, await member.run('play', { mode: 'quarry', private: true }));
const now = () => new Date().toISOString();

async function backUp(world) {
  const file = join(scratch(), 'backup.jsonl');
  await world.stop();
  expect((await run(world.database, 'export', file)).code).toBe(0);
  await world.addBot();
  return file;
}

async function restore(world, file) {
  await world.stop();
  return run(world.database, 'import', file, '--replace');
}

test('an empty database overwrites no backup, and an empty backup replaces no database', async () => {
  const [world, stray] = [await startWorld({ at: now() }), await startWorld({ at: now() })];
  await winQuarry(world.ann);
  const file = await backUp(world);
  const good = readFileSync(file, 'utf8');
  await stray.pass(DAY);
  expect(await run(stray.database, 'export', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${stray.database.sqlite} has 0 records`),
  });
  expect(readFileSync(file, 'utf8')).toBe(good);

  await writeFile(file, makeBackup([]));
  expect(await restore(world, file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('an empty database'),
  });
  expect(JSON.stringify(await world.stored())).toContain(world.ann.id);
  expect(readdirSync(dirname(world.database.sqlite)).filter((name) => name.includes('replaced'))).toEqual([]);
});

test.for(['sqlite', 'redis'])(
  'on %s, --replace keeps what it replaces, and names the database and the counts',
  async (kind, context) => {
    const world = await startWorld({ at: now(), database: await emptyDatabase(context, kind) });
    await winQuarry(world.ann);
    const file = await backUp(world);
    await winQuarry(world.bob);
    await world.stop();
    const before = await world.stored();
    const { stdout } = await restore(world, file);
    const name = world.database.sqlite ?? `Redis at ${new URL(world.database.redis).host}`;
    const [, count, copy] = new RegExp(
      `The (\\d+) records that ${name} had are kept in (.*)\\.\\nImported \\d+ records from .* into ${name}`,
    ).exec(stdout);
    expect([Number(count), JSON.stringify(await world.stored()).includes(world.bob.id)]).toEqual([
      Object.keys(before).length,
      false,
    ]);
    await restore(world, copy);
    expect(await world.stored()).toEqual(before);
  },
);

test.for(['sqlite', 'redis'])(
  'on %s, a restore brings back no erased member or server, but spares one who returned before the backup',
  async (kind, context) => {
    const world = await startWorld({ at: now(), database: await emptyDatabase(context, kind) });
    const { ann, bob, admin } = world;
    const forget = async (member) => member.press(await member.run('forget-me'), 'Erase');
    for (const member of [ann, bob, admin.in(ELSEWHERE)]) await winQuarry(member);
    const first = await backUp(world);
    world.now += 1000;
    for (const member of [ann, bob]) await forget(member);
    await admin.press(await admin.in(ELSEWHERE).manage('erase-server'), 'Erase');
    await winQuarry(bob);
    const second = await backUp(world);

    expect((await restore(world, first)).stdout).toContain('2 members, 1 servers');
    expect(JSON.stringify(await world.stored())).not.toMatch(
      new RegExp([ann.id, ann.name, bob.id, ELSEWHERE.server].join('|')),
    );
    await restore(world, second);
    await world.addBot();
    expect(rowsOf(await admin.run('leaderboard', { mode: 'quarry', period: 'all' }))).toEqual([
      '🥇 member2 207 · 1/1',
    ]);
  },
);

test('a restore repeats no post, and the next day has its own', async () => {
  const sunday = addDays(weekOf(now().slice(0, 10)), -1);
  const world = await startWorld({ at: `${sunday}T12:00:00Z` });
  await world.admin.manage('season', { name: 'Frost', end: sunday });
  await world.admin.manage('posts', { channel: GENERAL.id });
  await winQuarry(world.ann);
  const file = await backUp(world);
  await world.pass(Date.now() - world.now + 300_000);
  expect(world.posts()).toHaveLength(4);
  world.standIn.stage.nonces.clear();

  expect((await restore(world, file)).stdout).toContain('are not sent');
  await world.addBot();
  await world.pass(600_000);
  expect(world.posts()).toHaveLength(4);
  expect((await world.admin.manage('settings')).text).toContain('**Frost** is over');
  await world.pass(DAY);
  expect(world.posts().filter(({ text }) => text.includes('fresh lawn'))).toHaveLength(3);
});

test('200,000 carriage returns in a line are refused like any other nonsense', async (context) => {
  const file = join(scratch(), 'returns.jsonl');
  writeFileSync(file, `${'\r'.repeat(200_000)}x`.repeat(20));
  expect((await run(await emptyDatabase(context), 'import', file)).stderr).toContain('is not a backup');
});

test.for([
  [{ appendonly: 'no', appendfsync: 'everysec' }, '', 'appendonly yes'],
  [{ appendfsync: 'everysec' }, '', 'appendfsync always'],
  [{ 'maxmemory-policy': 'volatile-lru', maxmemory: '100mb' }, 'yes', 'maxmemory-policy noeviction'],
  [{ appendonly: 'no' }, 'yes', undefined],
  [{ 'maxmemory-policy': 'allkeys-lru' }, '', undefined],
])(
  'a Redis with %j and REDIS_IS_DURABLE=%s is told to set: %s',
  async ([settings, REDIS_IS_DURABLE, cure], context) => {
    const discord = await startDiscord();
    const env = {
      ...envFor(discord),
      DATABASE_URL: (await startRedis(context, settings)).url,
      REDIS_IS_DURABLE,
    };
    if (cure)
      expect(await launch({ env }).exited).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`Set "${cure}"`),
      });
    else await launchOn(discord, { env });
    expect(discord.standIn.gateway.logins).toBe(cure ? 0 : 1);
  },
);

test.for(['sqlite', 'redis'])(
  'on %s, a host exports one member, with nothing of others, and erases them',
  async (kind, context) => {
    const world = await startWorld({ at: now(), database: await emptyDatabase(context, kind) });
    const { ann, bob, database } = world;
    await winQuarry(ann);
    await underWay(ann, bob);
    const { stdout } = await run(database, 'export-member', ann.mention);
    expect(JSON.parse(stdout).places[GENERAL.server]).toMatchObject({
      name: ann.name,
      standings: { 'quarry:all': { wins: 1 } },
      games: [{ state: { status: 'won' } }],
      duels: [{ players: [{ id: ann.id }, {}] }],
    });
    expect(stdout).not.toMatch(new RegExp(`${bob.id}|${bob.name}|seed`));
    expect((await run(database, 'forget', 'ann')).stderr).toContain('Copy ID');

    if (kind === 'sqlite') {
      expect((await run(database, 'forget', ann.id)).stderr).toContain('Stop it first');
      await world.stop();
    }
    expect((await run(database, 'forget', ann.id)).stdout).toContain(`Erased member ${ann.id}`);
    expect(JSON.stringify(await world.stored())).not.toContain(ann.id);
    expect(await run(database, 'export-member', ann.id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('holds nothing'),
    });
  },
);
