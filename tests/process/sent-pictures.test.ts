import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../support/process.ts';

test('a picture that was sent is freed without a full collection', () => {
  const script = `
    import { once } from 'node:events';
    import { createServer } from 'node:http';
    import { setImmediate } from 'node:timers/promises';
    import { multipart } from './dist/src/discord/multipart.js';
    import { Api } from './dist/src/discord/rest.js';
    const server = createServer((request, response) => request.resume().on('end', () => response.writeHead(204).end()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const api = new Api({ api: 'http://127.0.0.1:' + server.address().port }, console, console.error);
    async function heldAfter(count) {
      for (let sent = 0; sent < count; sent++) {
        const picture = multipart({}, { name: 'board.png', bytes: Buffer.alloc(100_000) });
        await api.answers.post('/interactions/1/token/callback', { ...picture, auth: false });
      }
      for (let round = 0; round < 3; round++) await setImmediate(gc({ type: 'minor' }));
      return process.memoryUsage().arrayBuffers;
    }
    await heldAfter(10);
    gc();
    const before = await heldAfter(0);
    console.log(Math.round(((await heldAfter(50)) - before) / 100_000));
    process.exit();`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--expose-gc', '--input-type=module', '-e', script],
    {
      cwd: ROOT,
      encoding: 'utf8',
    },
  );
  expect(stderr).toBe('');
  expect(Number.parseInt(stdout, 10), 'pictures still held, of 50').toBeLessThan(10);
});
