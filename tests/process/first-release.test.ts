// What users of the first release keep. The names are literal on purpose.

import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../bin/settings.ts';
import { FIRST_RELEASE } from '../../src/first-release.ts';
import { DRAFT, GAME, PUZZLE } from '../../src/games/records.ts';
import { emptyDatabase, urlOf } from '../support/databases.ts';
import { startDiscord } from '../support/discord.ts';
import { launch, launchOn, ROOT } from '../support/process.ts';
import { freePort, scratch } from '../support/scratch.ts';
import { startWorld } from '../support/world.ts';

const fixture = (ending) => join(ROOT, `tests/fixtures/format-1.${ending}`);
const names = ({ standIn }) => standIn.commands().map(({ name }) => name);

test('the frozen names', () => {
  expect(FIRST_RELEASE).toEqual({
    namespace: 'daleks',
    backupFormat: 'daleks-bot backup',
    databaseFile: 'data/daleks.db',
    metricPrefix: 'daleks',
    mowerLetter: 'd',
    commands: { tuft: 'daleks', 'tuft-admin': 'daleks-admin' },
    options: { mowers: 'daleks' },
    actions: { sprinkler: 'sonic', 'take-root': 'last-stand' },
    statuses: { mown: 'captured' },
    fields: { tuft: 'doctor', mowers: 'daleks', strimmers: 'fast', sprinkler: 'sonic' },
  });
});

test('no other file uses them', () => {
  const allowed =
    /^(tests\/|deploy\/|src\/first-release|src\/store\/schemas|package(-lock)?\.json|Dockerfile|docs\/hosting)/;
  const files = ['src', 'bin', 'commands', 'playground', 'bench', 'scripts', 'docs', 'assets']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .concat('README.md', '.env.example')
    .filter((file) => statSync(join(ROOT, file)).isFile() && !allowed.test(file));
  const old = /dalek|doctor|sonic|screwdriver|last.stand/i;
  expect(files.filter((file) => old.test(file + readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
  const hosting = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
  expect(hosting.replace(/^## Upgrading.*?(?=^## )/ms, '')).not.toMatch(old);
});

test('each of its records is written back as it was read', () => {
  const records = readFileSync(fixture('jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const kind of [GAME, DRAFT, PUZZLE]) {
    const stored = records
      .filter(({ key }) => key?.startsWith(`${kind.name}:`))
      .map(({ value }) => JSON.parse(value).data);
    expect(stored.length).toBeGreaterThan(0);
    for (const data of stored) expect(kind.write(kind.read(data, 1))).toEqual(data);
  }
});

test.for(['sqlite', 'redis'])(
  'its backup imports into %s, under the old executable name',
  async (type, context) => {
    const database = await emptyDatabase(context, type);
    const program = join(
      ROOT,
      JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).bin['daleks-bot'],
    );
    const run = launch({
      program,
      args: ['import', fixture('jsonl')],
      env: { DATABASE_URL: urlOf(database) },
    });
    expect(await run.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('219 records') });
    const { ann } = await startWorld({ database });
    expect((await ann.run('stats')).text).toContain('**1 win** in 3 games');
  },
);

test('its database file is used if it is there, and its metrics are served beside the new ones', async () => {
  const [discord, cwd, port] = [await startDiscord(), scratch(), await freePort()];
  cpSync(fixture('db'), join(cwd, 'data/daleks.db'));
  await launchOn(discord, { cwd, env: { METRICS_PORT: String(port) } });
  expect((await discord.ann.run('stats')).text).toContain('**1 win** in 3 games');
  expect(existsSync(join(cwd, 'data/tuft.db'))).toBe(false);
  for (const prefix of ['daleks', 'tuft']) {
    const metrics = expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text());
    await metrics.toMatch(
      new RegExp(
        `${prefix}_request_seconds_count{kind="command",result="answered"} 1.*${prefix}_up{part="store"} 1`,
        's',
      ),
    );
  }
});

test('its service files lead to the same data', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  expect(read('Dockerfile')).toContain('DATABASE_URL=sqlite:///data/daleks.db');
  expect(read('deploy/last-tuft.service')).toMatch(
    /daleks-bot\.env.*StateDirectory=daleks-bot\nWorkingDirectory=\/var\/lib\/daleks-bot\n/s,
  );
  expect(read('compose.yaml')).toMatch(/^(?!.*^name:).*- redis:\/data/ms);
});

test('its commands stay on an application that has them, and OLD_COMMANDS overrides', async () => {
  const world = await startWorld();
  const both = ['tuft', 'tuft-admin', 'daleks', 'daleks-admin'];
  expect(names(world)).toEqual(['tuft', 'tuft-admin']);

  const released = JSON.parse(readFileSync(fixture('commands.json'), 'utf8'));
  world.standIn.commands().splice(0, 2, ...released);
  await world.restart();
  expect(names(world)).toEqual(both);
  // Later releases may add to a list, translate, and reword a description.
  const kept = ({ description: _, options, choices, contexts, ...rest }) =>
    expect.objectContaining({
      ...rest,
      ...(contexts && { contexts: expect.arrayContaining(contexts) }),
      ...(choices && {
        choices: expect.arrayContaining(choices.map((choice) => expect.objectContaining(choice))),
      }),
      ...(options?.length && { options: expect.arrayContaining(options.map(kept)) }),
    });
  expect(world.standIn.commands().slice(2)).toEqual(released.map(kept));

  for (const [setting, expected] of [
    ['off', both.slice(0, 2)],
    ['on', both],
  ]) {
    world.oldCommands = readSettings({ OLD_COMMANDS: setting }).oldCommands;
    await world.restart();
    expect(names(world)).toEqual(expected);
  }
});

test('its commands, option and board codes are answered even where they are not registered', async () => {
  const { ann, admin } = await startWorld();
  expect((await ann.type('daleks play', { size: 10, daleks: 7 })).board.mowers).toHaveLength(7);
  expect((await ann.type('daleks play', { board: 'D1r2@2/8/8/8/8/8/8/7f' })).alt).toContain('Mowers: A1 H8.');
  expect((await admin.type('daleks-admin channels')).text).toContain('every channel');
  expect((await ann.type('daleks-admin channels')).text).toContain('Manage Server');
});
