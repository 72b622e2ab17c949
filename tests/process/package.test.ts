import { exec } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { STRIP } from '../../src/render/grid.ts';
import { startDiscord } from '../support/discord.ts';
import { need } from '../support/needs.ts';
import { decode, pixelsIn } from '../support/pixels.ts';
import { launch, launchOn, ROOT } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';
import { EASY } from '../support/world.ts';

// Without the settings that `npm test` passes down, which would tie an install to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|include))/.test(name),
  ),
);
const shell = async (cwd, command) => (await promisify(exec)(command, { cwd, env })).stdout;

/** The project as a fresh clone has it, uncommitted changes included. */
async function checkout() {
  const folder = scratch();
  const files = (await shell(ROOT, 'git ls-files --cached --others --exclude-standard')).trim().split('\n');
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

async function install(what, flags = '') {
  const folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{}');
  await shell(folder, `npm install --prefer-offline ${flags} "${what}"`);
  return join(folder, 'node_modules/.bin/last-tuft');
}

async function packed(flags) {
  const source = await checkout();
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  await shell(source, 'npm pack');
  return install(
    join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz')),
    ),
    flags,
  );
}

test.for([
  ['from npm pack', () => packed()],
  ['from npm pack with --ignore-scripts', () => packed('--ignore-scripts')],
  [
    'from a git URL',
    async () => {
      const source = await checkout();
      await shell(
        source,
        'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.test commit -qm Test',
      );
      return install(`git+file://${source}`);
    },
  ],
  [
    'in a clone with npm ci --ignore-scripts, under NODE_ENV=production',
    async () => {
      const source = await checkout();
      await shell(
        source,
        'export NODE_ENV=production && npm ci --prefer-offline --ignore-scripts && npm start -- --version',
      );
      return join(source, 'dist/bin/last-tuft.js');
    },
  ],
])(
  'installed %s, the bot plays, restarts and draws text with no system fonts',
  { timeout: 600_000 },
  async ([, installed], context) => {
    need(context, 'registry');
    const [program, discord] = [await installed(), await startDiscord()];
    const options = {
      program,
      cwd: scratch(),
      env: { DISABLE_SYSTEM_FONTS_LOAD: '1', FONTCONFIG_FILE: '/dev/null' },
    };
    const first = await launchOn(discord, options);
    const dealt = await discord.ann.run('play', { board: EASY });
    await first.kill('SIGTERM');
    await launchOn(discord, options);
    const moved = await discord.ann.press(dealt, 'wait');
    expect((await discord.ann.press(moved, 'wait')).text).toContain('Tuft stands');

    const [zero, one] = [dealt, moved].map(({ files }) =>
      pixelsIn(decode(files[0].bytes), 0, STRIP.top, 200, STRIP.height),
    );
    expect(zero.filter(([red]) => red > 150).length).toBeGreaterThan(300);
    expect(zero).not.toEqual(one);

    const url = await launch({ program, env: { PLAYGROUND_PORT: '0' } }).says(/http:\/\/127\S+/);
    for (const path of ['/', '/style.css', '/main.js']) expect((await fetch(url + path)).status).toBe(200);
  },
);
