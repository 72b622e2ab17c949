import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { report } from './report.ts';
import { scratch } from './rig.ts';

/** Runs `work` with a real redis-server, which syncs every write. */
export async function withRedis(work: (url: string) => Promise<void>): Promise<void> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  const port = typeof address === 'object' ? address?.port : 0;
  await once(probe.close(), 'close');
  const folder = scratch();
  const flags = `--bind 127.0.0.1 --port ${port} --appendonly yes --appendfsync always`.split(' ');
  const server = spawn('redis-server', flags, { cwd: folder });
  const started = await new Promise((resolve) => {
    server.stdout.on('data', (text) => text.includes('Ready to accept') && resolve(true));
    server.on('error', () => resolve(false));
  });
  if (!started) return report('Not measured', 'redis-server is not on the PATH');

  await work(`redis://127.0.0.1:${port}`);
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}

/** Runs a benchmark on each database, with the bot's settings for it. */
export async function onBothStores(work: (store: string, env: object) => Promise<void>): Promise<void> {
  await work('SQLite', {});
  await withRedis((url) => work('Redis', { DATABASE_URL: url }));
}
