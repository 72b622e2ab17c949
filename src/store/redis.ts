import KeyvRedis from '@keyv/redis';
import { createClient, type RedisClientType, WatchError } from '@redis/client';
import type Keyv from 'keyv';
import pLimit from 'p-limit';
import { causeOf } from '../causes.ts';
import { FIRST_RELEASE } from '../first-release.ts';
import {
  type Backend,
  DatabaseError,
  type Entry,
  entriesOf,
  type Role,
  type Session,
  textKeyv,
} from './backend.ts';
import { TOMBSTONE } from './kind.ts';
import { riskIn } from './redis-risks.ts';

/** WATCH belongs to a connection, so each transaction under way needs one of its own. */
const MAX_CONNECTIONS = 32;
const BATCH = 500;
/** Short enough that a member hears "try again" while Discord is still waiting for the answer. */
const TIMEOUT_MS = 1200;

interface Options {
  url: string;
  disableOfflineQueue: boolean;
  socket: { reconnectStrategy: () => number | false };
}

interface Connection {
  readonly client: RedisClientType;
  readonly adapter: KeyvRedis<string>;
  readonly keyv: Keyv<string>;
}

/** Opens a Redis database that any number of bots may share. A broken connection is replaced at its next use. */
export async function openRedis(url: string, role: Role, isDurable = false): Promise<Backend> {
  const presence = await announce(url, role);
  // The client builds a class of all commands for each new object of options, which takes longer than connecting.
  const options = optionsFor(url, () => false);
  const idle: Connection[] = [];
  const limit = pLimit(MAX_CONNECTIONS);

  async function borrow(): Promise<Connection> {
    for (let spare = idle.pop(); spare; spare = idle.pop()) {
      if (spare.client.isReady) return spare;
    }
    return connect(options);
  }

  const { host, pathname } = new URL(url);
  return {
    name: `Redis at ${host}${pathname}`,
    session(work) {
      const queuedAt = performance.now();
      return limit(async () => {
        if (performance.now() - queuedAt > TIMEOUT_MS) throw new Error('Every Redis connection is busy');
        const connection = await borrow();
        try {
          const result = await work(sessionOn(connection));
          idle.push(connection);
          return result;
        } catch (error) {
          // It may still be watching keys, or waiting for a reply.
          drop(connection.client);
          throw error;
        }
      });
    },
    async *dump() {
      const { client, adapter } = await connect(options);
      try {
        yield* entriesOf(adapter);
      } finally {
        drop(client);
      }
    },
    async isEmpty(this: Backend) {
      for await (const [, value] of this.dump()) if (value !== TOMBSTONE.value) return false;
      return true;
    },
    async replaceAll(entries) {
      const connection = await connect(options);
      await replaceOn(connection, entries).finally(() => drop(connection.client));
    },
    async refuseIfLossy() {
      const { client } = await connect(options);
      const risk = await inTime(riskIn(client, isDurable)).finally(() => drop(client));
      if (risk) throw new DatabaseError(`Redis at ${host} ${risk}`);
    },
    explain: (error) => explain(host, error),
    sweep: () => false,
    async close() {
      for (const client of [presence, ...idle.splice(0).map((connection) => connection.client)]) drop(client);
    },
  };
}

function sessionOn({ client, adapter, keyv }: Connection): Session {
  return {
    async read(keys, unwatched = []) {
      // Commands leave in order, so the watch is in place before the read and both take one round trip.
      const watched =
        keys.length > 0 && client.watch(keys.map((key) => adapter.createKeyPrefix(key, adapter.namespace)));
      const [, values] = await inTime(Promise.all([watched, keyv.getMany([...keys, ...unwatched])]));
      return values;
    },
    async commit(entries) {
      try {
        // The adapter sends one MULTI and EXEC, which Redis refuses if a watched key has changed.
        await inTime(keyv.setMany(entries));
        return true;
      } catch (error) {
        if (error instanceof WatchError) return false;
        throw error;
      }
    },
  };
}

/** One MULTI, sent as the entries arrive. Redis discards all of it if one part is refused or the connection ends. */
async function replaceOn({ client, adapter }: Connection, entries: AsyncIterable<Entry>): Promise<void> {
  const named = (key: string): string => adapter.createKeyPrefix(key, adapter.namespace);
  const old: string[][] = [];
  for await (const keys of client.scanIterator({ MATCH: named('*'), COUNT: BATCH }))
    if (keys.length > 0) old.push(keys);
  const queue = (commands: string[][]): Promise<unknown> =>
    inTime(Promise.all(commands.map((command) => client.sendCommand(command))));

  await queue([['MULTI']]);
  for (const keys of old) await queue([['UNLINK', ...keys]]);
  const batch: string[][] = [];
  for await (const { key, value, ttl } of entries) {
    if (batch.push(['SET', named(key), value, ...(ttl ? ['PX', String(ttl)] : [])]) === BATCH)
      await queue(batch.splice(0));
  }
  await queue(batch);
  await client.sendCommand(['EXEC']);
}

async function connect(options: Options): Promise<Connection> {
  const client = await open(options);
  const adapter = new KeyvRedis<string>(client, { throwOnErrors: true, throwOnConnectError: true });
  return { client, adapter, keyv: textKeyv(adapter) };
}

const optionsFor = (url: string, reconnectStrategy: () => number | false): Options => ({
  url,
  disableOfflineQueue: true,
  socket: { reconnectStrategy },
});

async function open(options: Options): Promise<RedisClientType> {
  const client: RedisClientType = createClient(options);
  client.on('error', () => {
    // Whatever was under way rejects with the same error.
  });
  try {
    return await inTime(client.connect());
  } catch (error) {
    drop(client);
    throw error;
  }
}

/** Whom each role cannot work beside. An export reads key after key, so nothing may change under it. */
const RIVALS: Readonly<Record<Role, readonly Role[]>> = {
  bot: ['export', 'import'],
  edit: ['export', 'import'],
  look: ['import'],
  export: ['bot', 'edit', 'import'],
  import: ['bot', 'edit', 'import'],
};

/** Makes this process visible to the others by a subscription, which ends when the process does. */
async function announce(url: string, role: Role): Promise<RedisClientType> {
  const { host, pathname } = new URL(url);
  const channel = (who: Role): string => `${FIRST_RELEASE.namespace}:${Number(pathname.slice(1))}:${who}`;
  let client: RedisClientType | undefined;
  let rivals: Record<string, number>;
  try {
    client = await open(optionsFor(url, () => (client ? 1000 : false)));
    rivals = await inTime(client.pubSubNumSub(RIVALS[role].map(channel)));
    await inTime(client.subscribe(channel(role), () => undefined));
  } catch (error) {
    if (client) drop(client);
    throw explain(host, error);
  }
  if (Object.values(rivals).every((count) => count === 0)) return client;
  drop(client);
  throw new DatabaseError(
    !RIVALS[role].includes('bot')
      ? `An export or import is running on Redis at ${host}. Try again when it has finished.`
      : `Another last-tuft is using Redis at ${host}. Stop every one of them first.`,
  );
}

function drop(client: RedisClientType): void {
  if (client.isOpen) client.destroy();
}

/**
 * The client's own timeout covers only commands that are not yet sent, and so misses a Redis that hangs. `p-timeout`
 * captures a stack for every call, which was a tenth of a press.
 */
const inTime = <T>(promise: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer in time')), TIMEOUT_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

const CURES: readonly [sign: RegExp, cure: string][] = [
  [/WRONGPASS|NOAUTH|AUTH/, 'Correct the user and password in DATABASE_URL.'],
  [
    /NOPERM/,
    `Give its user the keys ~${FIRST_RELEASE.namespace}:*, the channels &${FIRST_RELEASE.namespace}:* and the commands +@all -@admin.`,
  ],
  [/OOM/, 'It is out of memory: raise its maxmemory.'],
  [/MISCONF|READONLY/, 'It takes no writes: check its disk, and that it is not a replica.'],
];

function explain(host: string, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const reason = causeOf(error);
  const [, cure = 'Start it, or correct DATABASE_URL.'] = CURES.find(([sign]) => sign.test(reason)) ?? [];
  return new DatabaseError(`Redis at ${host} cannot be used (${reason}). ${cure}`);
}
