import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { FIRST_RELEASE } from '../first-release.ts';
import { type Backend, DatabaseError, type Entry } from './backend.ts';
import { openEnvelope, TOMBSTONE } from './kind.ts';
import { KINDS } from './schemas.ts';

const FORMAT = { format: FIRST_RELEASE.backupFormat, version: 1 } as const;
const Header = z.object({ format: z.literal(FORMAT.format), version: z.int() });
const Body = z.union([z.object({ key: z.string(), value: z.string() }), z.object({ sha256: z.string() })]);
const BATCH = 500;

/** Present from an import's first write to its last, so that a database left in between is never played on. */
const IMPORTING = 'importing';

/** Told how many records are done. */
export type Progress = (done: number) => void;

/** Writes every record to a file, which appears only once it is complete. Gives their count. */
export async function exportTo(backend: Backend, path: string, progress: Progress): Promise<number> {
  await refuseHalfImported(backend);
  if (existsSync(path) && (await stat(path)).size > 0 && !(await isBackup(path))) {
    throw new DatabaseError(`${path} exists and is not a backup. Choose another name.`);
  }
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    yield `${JSON.stringify(FORMAT)}\n`;
    for await (const [key, value] of backend.dump()) {
      if (value === TOMBSTONE.value) continue;
      hash.update(JSON.stringify([key, value]));
      progress(++count);
      yield `${JSON.stringify({ key, value })}\n`;
    }
    yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
  }
  const partial = `${path}.partial`;
  try {
    await pipeline(lines, createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return count;
}

/** Reads a backup through to its checksum, and gives the count of its records. Touches no database. */
export async function checkBackup(path: string): Promise<number> {
  let count = 0;
  for await (const _ of entriesIn(path)) count++;
  return count;
}

/** Makes the database equal to a backup that `checkBackup` has passed. One with records needs `replace`. */
export async function importFrom(
  backend: Backend,
  path: string,
  replace: boolean,
  progress: Progress,
): Promise<void> {
  const write = (entries: Entry[]): Promise<boolean> => backend.session((session) => session.commit(entries));
  const old: string[] = [];
  for await (const [key, value] of backend.dump()) if (value !== TOMBSTONE.value) old.push(key);
  if (old.length > 0 && !replace && !old.includes(IMPORTING)) {
    throw new DatabaseError(
      `The database already has ${old.length} records. Add --replace to erase them first.`,
    );
  }

  async function* changes(): AsyncGenerator<Entry> {
    yield { key: IMPORTING, value: path };
    for (const key of old) if (key !== IMPORTING) yield { key, ...TOMBSTONE };
    let count = 0;
    for await (const entry of entriesIn(path)) {
      yield entry;
      progress(++count);
    }
    yield { key: IMPORTING, ...TOMBSTONE };
  }
  const batch: Entry[] = [];
  for await (const entry of changes()) if (batch.push(entry) === BATCH) await write(batch.splice(0));
  await write(batch);
}

/** Throws if an import began on this database and did not finish. */
export async function refuseHalfImported(backend: Backend): Promise<void> {
  const marker = await backend.session(async (session) => {
    const [value] = await session.read([IMPORTING]);
    await session.commit([]);
    return value;
  });
  if (marker !== undefined && marker !== TOMBSTONE.value) {
    throw new DatabaseError(
      `An import into this database did not finish. Run "last-tuft import ${marker}" again.`,
    );
  }
}

async function* entriesIn(path: string): AsyncGenerator<Entry> {
  const bad = (why: string): Error => new DatabaseError(`${path} ${why}`);
  const hash = createHash('sha256');
  let state: 'header' | 'records' | 'end' = 'header';

  for await (const [number, json] of jsonLines(path)) {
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
    const kind = KINDS.find(({ name }) => line.key.startsWith(`${name}:`));
    if (!kind || v > kind.version) {
      throw bad(`has a record at line ${number} that this version does not know. Upgrade last-tuft first.`);
    }
    yield { ...line, ttl: until === undefined ? undefined : Math.max(1, Math.ceil(until - Date.now())) };
  }
  if (state !== 'end') throw bad('is cut short. Copy it again, or use another backup.');
}

async function isBackup(path: string): Promise<boolean> {
  for await (const [, json] of jsonLines(path)) return Header.safeParse(json).success;
  return false;
}

/** Each line's number and value, which is `undefined` if it is not JSON. `trim` also takes a byte order mark. */
async function* jsonLines(path: string): AsyncGenerator<[number, unknown]> {
  const parse = (text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  };
  const input = createReadStream(path);
  let number = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      if (line.trim()) yield [number, parse(line.trim())];
    }
  } finally {
    input.destroy();
  }
}
