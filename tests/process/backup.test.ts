import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_LINE, makeBackup, parseBackup } from '../../src/store/backup.ts';
import { openBackend } from '../../src/store/open.ts';
import { contents, emptyDatabase, startRedis, urlOf } from '../support/databases.ts';
import { launch, ROOT } from '../support/process.ts';
import { registry } from '../support/registry.ts';
import { scratch } from '../support/scratch.ts';
import { rowsOf, startWorld, win } from '../support/world.ts';

const run = (database, ...args) => launch({ args, env: { DATABASE_URL: urlOf(database) } }).exited;
async function check(text) {
  let count = 0;
  for await (const _ of parseBackup('file', text.match(/.{1,999}/gs) ?? [], registry.records)) count++;
  return count;
}

/** A line of bash, in which `tuft` is the executable. */
const shell = (database, line) =>
  spawnSync(
    'bash',
    ['--norc', '-c', `tuft() { "${process.execPath}" ${ROOT}dist/bin/last-tuft.js "$@"; }; ${line}`],
    {
      cwd: scratch(),
      env: { PATH: process.env.PATH, DATABASE_URL: urlOf(database) },
      encoding: 'utf8',
    },
  );

async function stored(database) {
  const backend = await openBackend(database, 'export');
  return contents(backend).finally(() => backend.close());
}

/** A good backup of that many records. */
async function backupOf(count, padding = 0) {
  const file = join(scratch(), 'big.jsonl');
  const records = Array.from({ length: count }, (_, at) => ({
    key: `secret:${at}`,
    value: JSON.stringify({ v: 1, data: 'x'.repeat(padding) }),
  }));
  await writeFile(file, makeBackup(records));
  return file;
}

const oneLine = (words) => expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`));
const now = () => new Date().toISOString();

/** A bot with a result and a live game, exported while it runs. */
async function exported() {
  const world = await startWorld({ at: now() });
  await win(world.ann, await world.ann.run('daily'));
  const live = await world.bob.run('play', { mode: 'quarry' });
  const file = join(scratch(), 'backup.jsonl');
  expect(await run(world.database, 'export', file)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Exported \d+ records/),
  });
  return { world, live, file };
}

test.for(['sqlite', 'redis'])(
  'a backup moves everything to %s, where play goes on',
  async (type, context) => {
    const database = await emptyDatabase(context, type);
    const { world, live, file } = await exported();
    expect((await run(database, 'import', file)).code).toBe(0);

    const again = join(scratch(), 'again.jsonl');
    await run(database, 'export', again);
    const records = (path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .filter((line) => line.startsWith('{"key"'))
        .sort();
    expect(records(again)).toEqual(records(file));
    expect(records(file)).toHaveLength(Object.keys(await world.stored()).length);

    const moved = await startWorld({ database, at: now() });
    expect((await win(moved.bob, live)).text).toContain('Tuft stands');
    expect(rowsOf(await moved.ann.run('leaderboard', { mode: 'daily', period: 'all' }))).toHaveLength(1);
    expect((await run(database, 'import', file, '--replace')).stderr).toContain('Another last-tuft is using');
    expect((await run(database, 'export', again)).code).toBe(type === 'redis' ? 1 : 0);
  },
);

test('a bad file changes nothing, and records are replaced only when asked', async (context) => {
  const { world, file } = await exported();
  await world.admin.run('daily');
  await world.stop();
  const before = await world.stored();
  const bad = join(scratch(), 'bad.jsonl');
  writeFileSync(bad, readFileSync(file, 'utf8').replace(/.*\n$/, ''));
  expect((await run(world.database, 'import', bad, '--replace')).stderr).toContain('cut short');
  expect((await run(world.database, 'import', `${bad}.missing`)).stderr).toContain('cannot be read (ENOENT)');
  expect((await run(world.database, 'import', file)).stderr).toContain('--replace');
  expect((await run(world.database, 'export', world.database.sqlite)).stderr).toContain('is not a backup');
  expect(await world.stored()).toEqual(before);

  expect((await run(world.database, 'import', file, '--replace')).code).toBe(0);
  expect(JSON.stringify(await world.stored())).not.toContain(world.admin.id);

  const nowhere = await emptyDatabase(context);
  expect([(await run(nowhere, 'export', bad)).code, existsSync(nowhere.sqlite)]).toEqual([1, false]);
});

test('a backup survives a trip through Windows, and any real change to it is noticed', async () => {
  const { file } = await exported();
  const [text, count] = [readFileSync(file, 'utf8'), await check(readFileSync(file, 'utf8'))];
  expect(await check(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toBe(count);
  await expect(check('')).rejects.toThrow('cut short');
  await expect(check('hello')).rejects.toThrow('is not a backup');
  await expect(check(text.replace('"version":1', '"version":2'))).rejects.toThrow('newer');
  await expect(check(text.replace(/\\"v\\":\d/, '\\"v\\":99'))).rejects.toThrow('at line 2');
  await expect(check(text.replace('{"key"', '{key'))).rejects.toThrow('damaged at line 2');
  await expect(check(text.replace('\\"solved\\":1', '\\"solved\\":9'))).rejects.toThrow('was changed');
  await expect(check('x'.repeat(MAX_LINE + 1))).rejects.toThrow('8,000,000 characters in line 1');
  await expect(check(text + text)).rejects.toThrow('damaged');
});

test('a bot will not start on an import that was cut off, which can be run again', async (context) => {
  const { file } = await exported();
  const database = await emptyDatabase(context);
  const backend = await openBackend(database, 'import');
  await backend.session((session) =>
    session.commit([
      { key: 'importing', value: file },
      { key: 'game:1', value: 'half' },
    ]),
  );
  await backend.close();
  await expect(startWorld({ database })).rejects.toThrow('did not finish');

  expect((await run(database, 'import', file)).code).toBe(0);
  expect(Object.keys(await stored(database))).toHaveLength(await check(readFileSync(file, 'utf8')));
});

test.for(['sqlite', 'redis'])(
  'on %s a backup comes from a pipe, and one that fails at its end changes nothing',
  async (type, context) => {
    const [database, file] = [await emptyDatabase(context, type), await backupOf(1600)];
    await run(database, 'import', await backupOf(3, 5));
    const before = await stored(database);
    expect(shell(database, `tuft import <(head -n 1500 ${file}) --replace`)).toMatchObject({
      status: 1,
      stderr: oneLine('cut short'),
    });
    expect(await stored(database)).toEqual(before);
    expect(shell(database, `tuft import <(gzip -c ${file} | gunzip) --replace`)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(Object.keys(await stored(database))).toHaveLength(1600);
  },
);

test('an import that runs out of room says so, and leaves the old data whole', async (context) => {
  const [redis, sqlite, big] = [
    await startRedis(context),
    await emptyDatabase(context),
    await backupOf(2000, 2000),
  ];
  for (const [database, limit, words] of [
    [sqlite, 'trap "" XFSZ; ulimit -f 500;', 'out of room'],
    [{ redis: redis.url }, '', 'out of memory'],
  ]) {
    await run(database, 'import', await backupOf(3));
    const before = await stored(database);
    await redis.command('CONFIG', 'SET', 'maxmemory', '3mb');
    expect(shell(database, `${limit} tuft import ${big} --replace`)).toMatchObject({
      status: 1,
      stderr: oneLine(words),
    });
    expect(await stored(database)).toEqual(before);
  }
});

test.for([0, 8192])(
  'a file damaged from byte %i gets one line, and --replace restores over it and keeps it',
  async (from, context) => {
    const [database, file] = [await emptyDatabase(context), await backupOf(1600, 100)];
    await run(database, 'import', file);
    const damaged = readFileSync(database.sqlite).fill(7, from);
    writeFileSync(database.sqlite, damaged);
    for (const line of [
      'tuft export out.jsonl',
      `tuft import ${file}`,
      'DISCORD_TOKEN=any DISCORD_API_URL=http://127.0.0.1:9 tuft',
    ]) {
      expect(shell(database, line), line).toMatchObject({
        status: 1,
        stderr: oneLine('is damaged.*--replace'),
      });
    }
    expect(shell(database, `tuft import <(head ${file}) --replace`).stderr).toContain('cut short');
    expect(readFileSync(database.sqlite).equals(damaged)).toBe(true);

    const { stdout } = shell(database, `tuft import <(cat ${file}) --replace`);
    expect(readFileSync(/kept as (.*)\.\n/.exec(stdout)[1]).equals(damaged)).toBe(true);
    expect(Object.keys(await stored(database))).toHaveLength(1600);
  },
);

test('an export goes through a link or into a pipe and leaves it there, and names a missing folder', async (context) => {
  const [database, file] = [await emptyDatabase(context), await backupOf(3)];
  await run(database, 'import', file);
  for (const line of [
    'ln -s real link && tuft export link >&2 && tuft export link >&2 && test -L link && cat real',
    'mkfifo pipe; cat pipe & tuft export pipe && wait && test -p pipe',
    'tuft export /dev/stdout | cat',
  ]) {
    expect(shell(database, line), line).toMatchObject({ status: 0, stdout: readFileSync(file, 'utf8') });
  }
  expect(shell(database, 'tuft export missing/file')).toMatchObject({
    status: 1,
    stderr: oneLine('folder does not exist'),
  });
});
