import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createClient } from '@redis/client';
import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { need } from './needs.ts';
import { freePort, scratch } from './scratch.ts';

/** A real redis-server on a loopback port, with the persistence that the docs ask for. */
export async function startRedis(context, settings = {}) {
  const program = need(context, 'redis');
  const [dir, port] = [scratch(), await freePort()];
  const flags = {
    bind: '127.0.0.1',
    port,
    dir,
    appendonly: 'yes',
    appendfsync: 'always',
    save: '',
    ...settings,
  };
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      redis.process = spawn(
        program,
        Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]),
      );
      await new Promise((resolve, reject) => {
        redis.process.stdout.on('data', (text) => text.includes('Ready to accept') && resolve());
        redis.process.on('exit', () => reject(new Error('redis-server did not start')));
      });
    },
    async command(...words) {
      const client = await createClient({ url: redis.url }).connect();
      return client.sendCommand(words).finally(() => client.destroy());
    },
    async kill() {
      if (redis.process.kill('SIGKILL')) await once(redis.process, 'exit');
    },
  };
  await redis.start();
  onTestFinished(() => redis.kill());
  return redis;
}

/** An empty database of either kind. */
export const emptyDatabase = async (context, kind = 'sqlite') =>
  kind === 'redis' ? { redis: (await startRedis(context)).url } : { sqlite: join(scratch(), 'tuft.db') };

export const urlOf = (database) => database.redis ?? `sqlite://${database.sqlite}`;

/** Every live record of a backend, as text by key. */
export async function contents(backend) {
  const records = {};
  for await (const [key, value] of backend.dump()) if (value !== 'null') records[key] = value;
  return records;
}

/** Changes a SQLite file behind the bot's back. It waits its turn, since the bot may be in the middle of a commit. */
export function tamper({ sqlite }, statement, ...values) {
  const database = new Database(sqlite, { timeout: 10_000 });
  database.prepare(statement).run(...values);
  database.close();
}
