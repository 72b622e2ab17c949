// The backup format: JSON lines, with a header first and a checksum last.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FIRST_RELEASE } from '../first-release.ts';
import { type Backend, DatabaseError, type Entry } from './backend.ts';
import { CLAIM } from './claim.ts';
import type { Kind } from './kind.ts';
import { openEnvelope, TOMBSTONE } from './kind.ts';

const FORMAT = { format: FIRST_RELEASE.backupFormat, version: 1 } as const;
const Header = z.object({ format: z.literal(FORMAT.format), version: z.int() });
const Body = z.union([z.object({ key: z.string(), value: z.string() }), z.object({ sha256: z.string() })]);

/** In characters. The longest record is a campaign, at about 600 a level. */
export const MAX_LINE = 8_000_000;

/** The first release imported in steps, and left this key behind if it was cut off. */
const IMPORTING = 'importing';

/** Every record of a database. */
export async function* recordsOf(backend: Backend): AsyncGenerator<Entry> {
  for await (const [key, value] of backend.dump())
    if (value !== TOMBSTONE.value && key !== CLAIM) yield { key, value };
}

/** The file whose import did not finish, if there is one. */
export async function halfImported(backend: Backend): Promise<string | undefined> {
  const marker = await backend.session(async (session) => {
    const [value] = await session.read([IMPORTING]);
    await session.commit([]);
    return value;
  });
  return marker === TOMBSTONE.value ? undefined : marker;
}

/** Throws if an import began on this database and did not finish. */
export async function refuseHalfImported(backend: Backend): Promise<void> {
  const file = await halfImported(backend);
  if (file)
    throw new DatabaseError(
      `An import into this database did not finish. Run "last-tuft import ${file}" again.`,
    );
}

/** The text of a backup, a line at a time. */
export async function* makeBackup(records: AsyncIterable<Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  yield `${JSON.stringify(FORMAT)}\n`;
  for await (const { key, value } of records) {
    const line = JSON.stringify({ key, value });
    if (line.length > MAX_LINE)
      throw new DatabaseError(`The record ${key} is too long for a backup. Delete it, and export again.`);
    hash.update(JSON.stringify([key, value]));
    yield `${line}\n`;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** Reads its text once, and throws at the first fault: the entries are good only when it has ended. */
export async function* parseBackup(
  name: string,
  text: AsyncIterable<string>,
  kinds: ReadonlyMap<string, Kind<unknown>>,
): AsyncGenerator<Entry> {
  const bad = (why: string): Error => new DatabaseError(`${name} ${why}`);
  const hash = createHash('sha256');
  let isEmpty = true;
  let state: 'header' | 'records' | 'end' = 'header';

  for await (const [number, json] of jsonLines(text, bad)) {
    if (state === 'header') {
      const header = Header.safeParse(json).data;
      if (!header)
        throw bad('is not a backup. Give a file that "last-tuft export" wrote, as UTF-8 and unzipped.');
      if (header.version > FORMAT.version) throw bad('comes from a newer last-tuft. Upgrade this one first.');
      state = 'records';
      continue;
    }
    const line = state === 'records' ? Body.safeParse(json).data : undefined;
    if (!line) throw bad(`is damaged at line ${number}. Use another backup.`);
    if ('sha256' in line) {
      if (line.sha256 !== hash.digest('hex'))
        throw bad('was changed after it was written. Use another backup.');
      state = 'end';
      continue;
    }
    hash.update(JSON.stringify([line.key, line.value]));
    // A record that was already damaged is carried over as it is: it must not cost the rest of the backup.
    const { v = 1, until } = openEnvelope(line.value) ?? {};
    const kind = kinds.get(line.key.slice(0, line.key.indexOf(':')));
    if (!kind || v > kind.version) {
      throw bad(`has a record at line ${number} that this version does not know. Upgrade last-tuft first.`);
    }
    isEmpty = false;
    yield { ...line, ttl: until === undefined ? undefined : Math.max(1, Math.ceil(until - Date.now())) };
  }
  if (state !== 'end') throw bad('is cut short. Copy it again, or use another backup.');
  if (isEmpty) throw bad('is the backup of an empty database. Use another backup.');
}

/** Whether a text begins as a backup does. */
export const isBackup = (beginning: string): boolean =>
  Header.safeParse(parseJson(beginning.trim().split(/[\r\n]/, 1)[0] ?? '')).success;

/** `trim` also takes a byte order mark. */
function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

/** Each line's number and value, which is `undefined` if it is not JSON. `readline` would hold a line of any length. */
async function* jsonLines(
  text: AsyncIterable<string>,
  bad: (why: string) => Error,
): AsyncGenerator<[number, unknown]> {
  let [number, rest] = [0, ''];
  for await (const chunk of text) {
    const [first = '', ...others] = chunk.split(/\r{0,2}\n|\r(?!$)/);
    const lines = [rest + first, ...others];
    if (rest.length + first.length > MAX_LINE) {
      throw bad(
        `has over ${MAX_LINE.toLocaleString('en')} characters in line ${number + 1}, so it is not a backup or is damaged.`,
      );
    }
    rest = lines.pop() ?? '';
    for (const line of lines) {
      number++;
      if (line.trim()) yield [number, parseJson(line)];
    }
  }
  if (rest.trim()) yield [number + 1, parseJson(rest)];
}
