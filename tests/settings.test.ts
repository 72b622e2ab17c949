import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvFile } from '../bin/env-file.ts';
import { readSettings, SETTING_NAMES } from '../bin/settings.ts';
import { scratch } from './support/scratch.ts';

const EXAMPLE = readFileSync(new URL('../.env.example', import.meta.url), 'utf8');
const PLAIN = 'DISCORD_TOKEN=abc.def\nTIME_ZONE=Asia/Tokyo\n';

function load(content, name = '.env') {
  const folder = scratch();
  writeFileSync(join(folder, name), content);
  return readSettings(readEnvFile(join(folder, '.env')));
}

test.each([
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${PLAIN}`],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  [
    "a line that PowerShell's >> added",
    Buffer.concat([
      Buffer.from('TIME_ZONE=Asia/Tokyo\n'),
      Buffer.from('DISCORD_TOKEN=abc.def\r\n', 'utf16le'),
    ]),
  ],
  ['quotes, spaces and comments', '  DISCORD_TOKEN = " abc.def " # mine\nTIME_ZONE=\'Asia/Tokyo\''],
  [
    'curly quotes and invisible characters',
    'DISCORD_TOKEN=“abc.\u200bdef”\nTIME_ZONE\u00a0=\u00a0Asia/Tokyo',
  ],
  ['export', PLAIN.replace(/^(?=\w)/gm, 'export ')],
  ['"Bot " before the token', PLAIN.replace('=', '=Bot ')],
  ['small letters', PLAIN.replace('DISCORD_TOKEN', 'discord_token')],
  ['the example below it', PLAIN + EXAMPLE],
])('a .env with %s works', (_, content) => {
  expect(load(content)).toMatchObject({ access: { token: 'abc.def' }, timeZone: 'Asia/Tokyo' });
});

test('a .env that cannot work gets a message that names the cause, and not the token', () => {
  expect(() => load(PLAIN, '.env.txt')).toThrow('Rename it');
  expect(() => load('\n$env:DISCORD_TOKEN="secret"')).toThrow(/^Line 2 of .* NAME=value(?!.*secret)/);
  expect(() => load(`${'a'.repeat(24)}.bbbbbb.${'c'.repeat(30)}`)).toThrow('Line 1');
});

test('the example explains every setting, and sets none', () => {
  expect(EXAMPLE.match(/(?<=^#.*\n)\w+(?==$)/gm).sort()).toEqual(
    SETTING_NAMES.filter((name) => name !== 'NODE_ENV').sort(),
  );
  expect(load(EXAMPLE)).toEqual({
    database: { sqlite: 'data/tuft.db' },
    playgroundFile: 'data/tuft.playground.db',
    timeZone: 'UTC',
    links: {},
    logLevel: 'info',
    isProduction: false,
  });
});

test('the environment wins over the file, unless it is empty', () => {
  const settings = readSettings(
    { TIME_ZONE: 'Asia/Tokyo', LOG_LEVEL: '' },
    { TIME_ZONE: 'UTC', LOG_LEVEL: 'WARN' },
  );
  expect(settings).toMatchObject({ timeZone: 'Asia/Tokyo', logLevel: 'warn' });
});

test('shards are a list with ranges, and all of them by default', () => {
  const shards = (more) => readSettings({ DISCORD_TOKEN: 'x', SHARD_COUNT: '5', ...more }).access.shards.ids;
  expect([shards({ SHARD_IDS: '0, 2-4' }), shards({})]).toEqual([
    [0, 2, 3, 4],
    [0, 1, 2, 3, 4],
  ]);
});

test.each([
  ['DATABASE_URL', 'postgres://user:secret@host/db'],
  ['DATABASE_URL', 'sqlite://'],
  ['DATABASE_URL', 'sqlite://:memory:'],
  ['DISCORD_API_URL', 'localhost'],
  ['DISCORD_TOKEN', 'secret…'],
  ['TIME_ZONE', 'Garden/Shed'],
  ['METRICS_PORT', '70000'],
  ['PLAYGROUND_PORT', '0x10'],
  ['SHARD_COUNT', '0'],
  ['SHARD_IDS', '1'],
  ['SHARD_IDS', '3-1'],
  ['LOG_LEVEL', 'loud'],
  ['PRIVACY_URL', 'javascript:secret()'],
  ['SUPPORT_URL', 'ask me'],
  ['REDIS_IS_DURABLE', 'maybe'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*secret)`));
});

test.for([
  ['DATABASE_URL="C:\\Users\\nick\\robots\\tuft.db"', /^DATABASE_URL holds a line break.*single quotes/],
  [Buffer.from('DATABASE_URL=données/tuft.db', 'latin1'), /^DATABASE_URL holds a character.*UTF-8/],
  ['TIME_ZONE=Europe/\u0007London', /^TIME_ZONE holds .* control character/],
])('%s is refused with its cause', ([line, words]) => {
  expect(() => load(line)).toThrow(words);
});

test.for([
  "DATABASE_URL='C:\\Users\\nick\\tuft.db'",
  'DATABASE_URL=C:\\Users\\nick\\tuft.db',
  Buffer.from('DATABASE_URL=C:\\Users\\nick\\tuft.db # données', 'latin1'),
])('%s is that path', (line) => expect(load(line).database).toEqual({ sqlite: 'C:\\Users\\nick\\tuft.db' }));
