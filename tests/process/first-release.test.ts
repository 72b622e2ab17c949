// What users of the first release keep. The names are literal on purpose.

import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLE } from '../../src/features/daily/records.ts';
import { DRAFT } from '../../src/features/play/records.ts';
import { FIRST_RELEASE } from '../../src/first-release.ts';
import { emptyDatabase, urlOf } from '../support/databases.ts';
import { startDiscord } from '../support/discord.ts';
import { launch, launchOn, ROOT } from '../support/process.ts';
import { registry } from '../support/registry.ts';
import { scratch } from '../support/scratch.ts';
import { startWorld } from '../support/world.ts';

const fixture = (ending) => join(ROOT, `tests/fixtures/format-1.${ending}`);
const names = ({ standIn }) => standIn.commands().map(({ name }) => name);

test('the frozen names', () => {
  expect(FIRST_RELEASE).toEqual({
    namespace: 'daleks',
    backupFormat: 'daleks-bot backup',
    databaseFile: 'data/daleks.db',
    actions: { sprinkler: 'sonic', 'take-root': 'last-stand' },
    statuses: { mown: 'captured' },
    fields: { tuft: 'doctor', mowers: 'daleks', strimmers: 'fast', sprinkler: 'sonic' },
  });
});

test('no other file uses them', () => {
  const allowed = /^(tests\/|deploy\/|src\/first-release|src\/store\/schemas|Dockerfile)/;
  const files = ['src', 'bin', 'commands', 'playground', 'bench', 'scripts', 'docs', 'assets']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .concat('README.md', '.env.example', 'package.json')
    .filter((file) => statSync(join(ROOT, file)).isFile() && !allowed.test(file));
  const old = /dalek|doctor|sonic|screwdriver|last.stand/i;
  expect(files.filter((file) => old.test(file + readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});

test('each of its records is written back as it was read', () => {
  const records = readFileSync(fixture('jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const kind of [registry.games, DRAFT, PUZZLE]) {
    const stored = records
      .filter(({ key }) => key?.startsWith(`${kind.name}:`))
      .map(({ value }) => JSON.parse(value).data);
    expect(stored.length).toBeGreaterThan(0);
    for (const data of stored) expect(kind.write(kind.read(data, 1))).toEqual(data);
  }
});

test.for(['sqlite', 'redis'])('its backup imports into %s', async (type, context) => {
  const database = await emptyDatabase(context, type);
  const run = launch({
    args: ['import', fixture('jsonl')],
    env: { DATABASE_URL: urlOf(database) },
  });
  expect(await run.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('219 records') });
  const { ann } = await startWorld({ database });
  expect((await ann.run('stats')).text).toContain('**1 win** in 3 games');
});

test('its database file is used if it is there', async () => {
  const [discord, cwd] = [await startDiscord(), scratch()];
  cpSync(fixture('db'), join(cwd, 'data/daleks.db'));
  await launchOn(discord, { cwd });
  expect((await discord.ann.run('stats')).text).toContain('**1 win** in 3 games');
  expect(existsSync(join(cwd, 'data/tuft.db'))).toBe(false);
});

test('its service files lead to the same data', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  expect(read('Dockerfile')).toContain('DATABASE_URL=sqlite:///data/daleks.db');
  expect(read('deploy/last-tuft.service')).toMatch(
    /StateDirectory=daleks-bot\nWorkingDirectory=\/var\/lib\/daleks-bot\n/s,
  );
  expect(read('compose.yaml')).toMatch(/^(?!.*^name:).*- redis:\/data/ms);
});

test('an upgrade unregisters its commands, and they and its buttons that are no longer made get the usual answer', async () => {
  const world = await startWorld();
  const { ann, standIn } = world;
  standIn.commands().push(...JSON.parse(readFileSync(fixture('commands.json'), 'utf8')));
  await world.restart();
  expect(names(world)).toEqual(['tuft', 'tuft-admin']);
  const old = await ann.type('daleks play');
  for (const told of [
    old,
    ...(await Promise.all(['help', 'yesterday', 'table:daily:today:2:'].map((id) => ann.forge(old, id)))),
  ])
    expect(told).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('I do not know that button or command'),
    });
});
