import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FEATURES } from '../../commands/features.ts';
import { duelFeature } from '../../src/features/duel/index.ts';
import { tournamentFeature } from '../../src/features/tournament/index.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { ROOT } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';
import { say } from '../support/words.ts';
import { rowsOf, startWorld, win } from '../support/world.ts';

test('with duels and their tournaments out of the list, and their folders gone, the rest compiles', {
  timeout: 120_000,
}, () => {
  const copy = scratch();
  for (const path of ['bin', 'commands', 'src', 'playground', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  const compile = () => execFileSync(join(ROOT, 'node_modules/.bin/tsc'), { cwd: copy, encoding: 'utf8' });
  for (const name of ['duel', 'tournament']) rmSync(join(copy, 'src/features', name), { recursive: true });
  expect(compile).toThrow();

  const list = join(copy, 'commands/features.ts');
  writeFileSync(list, readFileSync(list, 'utf8').replace(/.*(duel|tournament)Feature.*\n/g, ''));
  expect(compile()).toBe('');
});

test('and it plays', async () => {
  const world = await startWorld({
    features: FEATURES.filter((feature) => ![duelFeature, tournamentFeature].includes(feature)),
  });
  vi.spyOn(Renderer.prototype, 'png').mockResolvedValue(Buffer.from('picture'));
  const { ann, admin } = world;
  const won = await win(ann, await ann.run('play', { mode: 'quarry' }));
  const table = await ann.press(won, 'Leaderboard');
  expect(rowsOf(table)).toHaveLength(1);
  const seen = [
    table.menus,
    (await ann.run('stats')).text,
    (await admin.manage('season', { name: 'Frost' })).text,
  ];
  expect(JSON.stringify(seen)).not.toMatch(/duel/i);
  expect((await ann.run('duel')).text).toBe(say('refusal.outdated'));
  expect((await ann.press(await ann.run('forget-me'), 'Erase')).text).toBe(say('forget.done'));
  expect(world.logs.filter((line) => line.includes('failed'))).toEqual([]);
});
