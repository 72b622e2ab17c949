import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/process.ts';
import { scratch } from './support/scratch.ts';

test('the linter stops an import that crosses a layer or goes round an index.ts, from and into subfolders too', () => {
  const folder = scratch();
  const { vcs: _, $schema: __, ...config } = JSON.parse(readFileSync(join(ROOT, 'biome.json'), 'utf8'));
  writeFileSync(join(folder, 'biome.json'), JSON.stringify(config));
  const crossing = {
    'src/core/a.ts': '../features/duel/index.ts',
    'src/core/ui/b.ts': '../../discord/router.ts',
    'src/features/duel/c.ts': '../play/start.ts',
    'src/features/duel/d.ts': '../play/views/board.ts',
    'src/features/play/views/e.ts': '../../daily/records.ts',
    'src/features/play/f.ts': '../../../commands/features.ts',
    'src/features/play/g.ts': '../../features/duel/records.ts',
    'src/engine/h.ts': '../core/calendar.ts',
    'src/discord/i.ts': '../../commands/app.ts',
    'commands/j.ts': '../src/features/duel/records.ts',
    'bin/k.ts': '../src/features/duel/records.ts',
  };
  const allowed = {
    'src/core/l.ts': '../discord/app.ts',
    'src/features/duel/m.ts': '../play/index.ts',
    'src/features/duel/n.ts': '../../core/ui/view.ts',
    'src/features/play/views/o.ts': '../../leaderboards/index.ts',
    'src/features/seasons/commands/p.ts': '../views/news.ts',
  };
  for (const [file, target] of Object.entries({ ...crossing, ...allowed })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export { thing } from '${target}';\n`);
  }
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout.match(/(?<=noRestrictedImports,file=\S*)(src|bin|commands)\/[^,]+/g).sort()).toEqual(
    Object.keys(crossing).sort(),
  );
});
