import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkBackup, importFrom } from '../../src/store/backup.ts';
import { openBackend } from '../../src/store/open.ts';
import { contents, emptyDatabase, urlOf } from '../support/databases.ts';
import { launch } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';
import { rowsOf, startWorld, win } from '../support/world.ts';

const run = (database, ...args) => launch({ args, env: { DATABASE_URL: urlOf(database) } }).exited;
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
  const [text, count] = [readFileSync(file, 'utf8'), await checkBackup(file)];
  const check = (changed) => {
    writeFileSync(file, changed);
    return checkBackup(file);
  };
  expect(await check(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toBe(count);
  await expect(check('')).rejects.toThrow('cut short');
  await expect(check('hello')).rejects.toThrow('is not a backup');
  await expect(check(text.replace('"version":1', '"version":2'))).rejects.toThrow('newer');
  await expect(check(text.replace('\\"v\\":1', '\\"v\\":2'))).rejects.toThrow('at line 2');
  await expect(check(text.replace('{"key"', '{key'))).rejects.toThrow('damaged at line 2');
  await expect(check(text.replace('\\"solved\\":1', '\\"solved\\":9'))).rejects.toThrow('was changed');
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

  const again = await openBackend(database, 'import');
  const progress = [];
  await importFrom(again, file, false, (done) => progress.push(done));
  expect(Object.keys(await contents(again))).toHaveLength(progress.at(-1));
  await again.close();
});
