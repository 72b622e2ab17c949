import { ErrorReply, type RedisClientType } from '@redis/client';

/** A managed service, or a user with few rights, may refuse either way of asking. */
const ifAllowed = <T>(answer: Promise<T>): Promise<T | undefined> =>
  answer.catch((error: unknown) => {
    if (!(error instanceof ErrorReply)) throw error;
    return undefined;
  });

/** How a Redis can be seen to lose data, with the cure. A host's word that it `isDurable` answers for its disk alone. */
export async function riskIn(client: RedisClientType, isDurable: boolean): Promise<string | undefined> {
  const info = (await ifAllowed(client.info())) ?? '';
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const policy = field('maxmemory_policy') ?? 'noeviction';
  if (policy !== 'noeviction' && field('maxmemory') !== '0')
    return `deletes games and results when it is full (maxmemory-policy is ${policy}). Set "maxmemory-policy noeviction".`;
  if (isDurable) return undefined;

  const unless =
    'If it is a managed service that keeps every write safe by other means, set REDIS_IS_DURABLE=yes.';
  if (field('aof_enabled') === '0')
    return `loses what was played when it is killed (appendonly is no). Set "appendonly yes" and "appendfsync always". ${unless}`;
  const { appendfsync = 'always' } = (await ifAllowed(client.configGet('appendfsync'))) ?? {};
  return appendfsync === 'always'
    ? undefined
    : `loses the last turns in a power cut (appendfsync is ${appendfsync}). Set "appendfsync always". ${unless}`;
}
