import { execFileSync } from 'node:child_process';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';

test("the container's entrypoint waits before a quick restart, and before nothing else", () => {
  const folder = scratch();
  for (const name of ['last-tuft', 'sleep'])
    writeFileSync(join(folder, name), `#!/bin/sh\necho ${name} "$@"`, { mode: 0o755 });
  const env = { TMPDIR: folder, PATH: `${folder}:${process.env.PATH}` };
  const start = (...args) =>
    execFileSync('sh', [join(ROOT, 'deploy/entrypoint.sh'), ...args], { env, stdio: 'pipe' }).toString();

  expect([start(), start(), start('export', 'file')]).toEqual([
    'last-tuft\n',
    'sleep 120\nlast-tuft\n',
    'last-tuft export file\n',
  ]);
  utimesSync(join(folder, 'last-tuft-started'), 0, 0);
  expect(start()).toBe('last-tuft\n');
});
