import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/process.ts';
import { scratch } from './support/scratch.ts';

test('the linter stops an import that crosses a layer, from and into subfolders too', () => {
  const folder = scratch();
  const { vcs: _, $schema: __, ...config } = JSON.parse(readFileSync(join(ROOT, 'biome.json'), 'utf8'));
  writeFileSync(join(folder, 'biome.json'), JSON.stringify(config));
  const crossing = {
    'src/games/a.ts': '../render/themes/index.ts',
    'src/games/play/b.ts': '../../views/view.ts',
    'src/views/c.ts': '../games/play/start.ts',
    'src/views/d.ts': '../render/gif.ts',
    'src/engine/e.ts': '../games/daily/daily.ts',
    'src/discord/f.ts': '../../commands/admin/channels.ts',
  };
  const allowed = { 'src/views/g.ts': '../games/model.ts', 'src/views/h.ts': '../render/scene.ts' };
  for (const [file, target] of Object.entries({ ...crossing, ...allowed })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export { thing } from '${target}';\n`);
  }
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout.match(/(?<=noRestrictedImports,file=\S*)src\/[^,]+/g).sort()).toEqual(
    Object.keys(crossing).sort(),
  );
});
