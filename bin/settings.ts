import { z } from 'zod';
import { calendarFor } from '../src/core/calendar.ts';
import type { HostLinks } from '../src/core/requests/request.ts';
import type { Access } from '../src/discord/rest.ts';
import type { Location } from '../src/store/open.ts';
import { defaultFile, parseDatabaseUrl, playgroundFile } from './database-url.ts';

/** The bot cannot start as set up. The message names the cause and the cure. */
export class SettingError extends Error {}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 65_536;

const whole = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(calendarFor(zone));
  } catch {
    return false;
  }
}

/** `0,2-4` as 0, 2, 3 and 4. */
const expand = (ranges: string): number[] =>
  ranges.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return last < first
      ? [Number.NaN]
      : Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });

// Help shows it in a Markdown link, which `href` is safe in.
const link = z
  .url({ protocol: /^https?$/ })
  .transform((url) => new URL(url).href)
  .pipe(z.string().max(500))
  .optional();

const Environment = z.object({
  // Only Discord judges a token. This just keeps out what cannot be sent in a header.
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[ -~]+$/))
    .optional(),
  DATABASE_URL: z.string().optional(),
  REDIS_IS_DURABLE: z.stringbool().optional(),
  PRIVACY_URL: link,
  SUPPORT_URL: link,
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  SHARD_COUNT: whole(1, MAX_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,5}(-\d{1,5})?(\s*,\s*\d{1,5}(-\d{1,5})?)*$/)
    .transform(expand)
    .pipe(z.array(z.int()))
    .optional(),
  TIME_ZONE: z.string().refine(isTimeZone).default('UTC'),
  METRICS_PORT: whole(1, 65_535).optional(),
  METRICS_HOST: z.union([z.ipv4(), z.ipv6(), z.literal('localhost')]).default('127.0.0.1'),
  PLAYGROUND_PORT: whole(0, 65_535).optional(),
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default('info'),
  NODE_ENV: z.string().optional(),
});
type Name = keyof z.infer<typeof Environment>;

/** Every variable that is read. */
export const SETTING_NAMES: readonly Name[] = Environment.keyof().options;

const EXPECTED: Readonly<Record<Name, string>> = {
  DISCORD_TOKEN: 'the token as the Developer Portal gives it, with no other characters',
  DATABASE_URL: 'text',
  REDIS_IS_DURABLE: 'yes or no',
  PRIVACY_URL: 'an address that begins with https://',
  SUPPORT_URL: 'an address that begins with https://',
  DISCORD_API_URL: 'an address such as http://127.0.0.1:4000/api',
  SHARD_COUNT: 'a whole number from 1 up',
  SHARD_IDS: 'a list of shards, such as 0,1 or 0-3',
  TIME_ZONE: 'a time zone such as Europe/London or UTC',
  METRICS_PORT: 'a port from 1 to 65535',
  METRICS_HOST: 'an IP address, such as 127.0.0.1 or 0.0.0.0',
  PLAYGROUND_PORT: 'a port from 1 to 65535, or 0 for any',
  LOG_LEVEL: `one of ${LOG_LEVELS.join(', ')}`,
  NODE_ENV: 'text',
};

/** Checked, and with defaults filled in. */
export interface Settings {
  /** Nothing without a token. */
  readonly access: Access | undefined;
  readonly database: Location;
  /** The playground's own database, beside the real one, so that trying things out ranks nobody. */
  readonly playgroundFile: string;
  readonly timeZone: string;
  readonly links: HostLinks;
  readonly metrics: { readonly host: string; readonly port: number } | undefined;
  readonly playgroundPort: number | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly isProduction: boolean;
}

/** The first source that has a value wins. Throws a `SettingError`, which never repeats a value: it may be secret. */
export function readSettings(...sources: Readonly<Record<string, string | undefined>>[]): Settings {
  const written = (name: Name): string => sources.map((source) => source[name] ?? '').find(tidy) ?? '';
  for (const name of SETTING_NAMES) refuseIfGarbled(name, tidy(written(name)));
  const given = SETTING_NAMES.map((name) => [name, tidy(written(name)) || undefined]);
  const { data: env, error } = Environment.safeParse(Object.fromEntries(given));
  if (!env) {
    const name = Environment.keyof().parse(error.issues[0]?.path[0]);
    throw new SettingError(`${name} is not valid. Set it to ${EXPECTED[name]}.`);
  }

  const database = env.DATABASE_URL
    ? parseDatabaseUrl(env.DATABASE_URL, written('DATABASE_URL').trim())
    : undefined;
  if (typeof database === 'string') throw new SettingError(`DATABASE_URL is not valid. ${database}`);

  const count = env.SHARD_COUNT;
  if (env.SHARD_IDS?.some((id) => id >= (count ?? 0))) {
    throw new SettingError(
      'SHARD_IDS counts from 0 and must stay below SHARD_COUNT. Set SHARD_COUNT to the number of shards over all processes.',
    );
  }
  const shards = count ? { count, ids: [...new Set(env.SHARD_IDS ?? Array(count).keys())] } : undefined;
  return {
    access: env.DISCORD_TOKEN ? { token: env.DISCORD_TOKEN, api: env.DISCORD_API_URL, shards } : undefined,
    database:
      database && 'redis' in database
        ? { ...database, isDurable: env.REDIS_IS_DURABLE }
        : (database ?? { sqlite: defaultFile() }),
    playgroundFile: playgroundFile(database),
    timeZone: env.TIME_ZONE,
    links: { privacy: env.PRIVACY_URL, support: env.SUPPORT_URL },
    metrics: env.METRICS_PORT ? { host: env.METRICS_HOST, port: env.METRICS_PORT } : undefined,
    playgroundPort: env.PLAYGROUND_PORT,
    logLevel: env.LOG_LEVEL,
    isProduction: env.NODE_ENV === 'production',
  };
}

/** A path that has been mangled is still a path, and would quietly name another database. */
function refuseIfGarbled(name: Name, value: string): void {
  if (/\p{Cc}/u.test(value)) {
    throw new SettingError(
      `${name} holds a line break or another control character. Between double quotes, \\n and \\r stand for those: write a path with / or between single quotes.`,
    );
  }
  if (value.includes('\ufffd')) {
    throw new SettingError(
      `${name} holds a character that could not be read, since it was not saved as UTF-8. Save the settings as UTF-8, and type that character again.`,
    );
  }
}

/** Docker's and systemd's env files keep the quotes around a value, or a comment after it. */
function tidy(value: string): string {
  const [, , quoted] = /^(["'])(.*)\1(\s+#.*)?$/s.exec(value.trim()) ?? [];
  return (quoted ?? value.replace(/(^|\s)#.*/s, '')).trim();
}
