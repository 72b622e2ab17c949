// `export` and `import`: between a database and a file or a pipe.

import { createReadStream, createWriteStream, lstatSync, readlinkSync, statSync } from 'node:fs';
import { open, realpath, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { FEATURES } from '../commands/features.ts';
import { causeOf } from '../src/causes.ts';
import type { Context } from '../src/core/context.ts';
import { createRegistry } from '../src/core/registry.ts';
import type { Erasures } from '../src/core/restore.ts';
import { finishRestore, notingErasures, withErasures } from '../src/core/restore.ts';
import type { Backend, Entry } from '../src/store/backend.ts';
import { DamagedDatabase, DatabaseError } from '../src/store/backend.ts';
import {
  halfImported,
  isBackup,
  makeBackup,
  parseBackup,
  recordsOf,
  refuseHalfImported,
} from '../src/store/backup.ts';
import type { Location } from '../src/store/open.ts';
import { loadSqlite } from '../src/store/open.ts';
import { usingDatabase } from './database.ts';
import type { Settings } from './settings.ts';

const REPORT_EVERY = 5000;

/** `last-tuft export FILE`. A file appears only once it is complete; a pipe or a device is written as it is. */
export const runExport = (settings: Settings, file: string): Promise<void> =>
  usingDatabase(settings, 'export', async (backend) => {
    await refuseHalfImported(backend);
    if (await backend.isEmpty()) {
      throw new DatabaseError(
        `${backend.name} has 0 records, so ${file} was left alone. Run this from the bot's folder, or set DATABASE_URL.`,
      );
    }
    const progress = new Progress('Exported');
    const lines = makeBackup(progress.of(recordsOf(backend)));
    try {
      const isFile = statSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
      await (isFile ? replaceFile(await followLinks(file), lines) : pipeline(lines, createWriteStream(file)));
      // The pipe may be standard output itself.
      console[isFile ? 'log' : 'error'](
        `Exported ${progress.count} records from ${backend.name} to ${file}.`,
      );
    } catch (error) {
      throw blame(file, 'written', error);
    }
  });

/** `last-tuft import FILE`. The file is read once, and the database changes only if all of it is good. */
export async function runImport(settings: Settings, file: string, replace: boolean): Promise<void> {
  const { database } = settings;
  const registry = createRegistry(FEATURES);
  const [progress, erasures]: [Progress, Erasures] = [new Progress('Read'), new Map()];
  const handle = await open(file).catch((error: unknown) => Promise.reject(blame(file, 'read', error)));
  async function* entries(): AsyncGenerator<Entry> {
    try {
      yield* withErasures(
        progress.of(parseBackup(file, handle.createReadStream({ encoding: 'utf8' }), registry.records)),
        erasures,
        registry,
      );
    } catch (error) {
      throw blame(file, 'read', error);
    }
  }
  async function finish(backend: Backend, context: Context): Promise<void> {
    console.log(`Imported ${progress.count} records from ${file} into ${backend.name}.`);
    const {
      members = 0,
      servers = 0,
      posts = 0,
    } = (await finishRestore(context, (error) => console.error(causeOf(error)))) ?? {};
    if (members + servers > 0)
      console.log(`Erased again, as they were since that backup: ${members} members, ${servers} servers.`);
    if (posts > 0)
      console.log('Posts that fell due between that backup and now are not sent, since they may have been.');
  }

  try {
    await usingDatabase(settings, 'import', async (backend, context) => {
      await backend.refuseIfLossy();
      const hasRecords = !(await backend.isEmpty()) && !(await halfImported(backend));
      if (hasRecords && !replace)
        throw new DatabaseError(
          `${backend.name} already has records. Add --replace to put the backup in their place.`,
        );
      const copy = hasRecords ? await keepCopy(backend, database, erasures) : undefined;
      await backend.replaceAll(entries()).catch(async (error: unknown) => {
        // Any other failure may have come after the commit.
        if (copy && error instanceof DatabaseError) await rm(copy.path);
        throw error;
      });
      if (copy) console.log(`The ${copy.count} records that ${backend.name} had are kept in ${copy.path}.`);
      await finish(backend, context);
    });
  } catch (error) {
    if (!(error instanceof DamagedDatabase && replace && 'sqlite' in database)) throw error;
    await salvage(settings, erasures);
    console.log(
      `The damaged database is kept as ${await (await loadSqlite()).restoreOver(database.sqlite, entries())}.`,
    );
    await usingDatabase(settings, 'edit', finish);
  }
}

/** Backs up what is about to be replaced: beside a SQLite file, or else in the working directory. */
async function keepCopy(
  backend: Backend,
  database: Location,
  erasures: Erasures,
): Promise<{ path: string; count: number }> {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const path = resolve(`${'sqlite' in database ? database.sqlite : 'redis'}.replaced-${stamp}.jsonl`);
  const progress = new Progress('Kept');
  await replaceFile(path, makeBackup(progress.of(notingErasures(recordsOf(backend), erasures)))).catch(
    (error: unknown) => Promise.reject(blame(path, 'written', error)),
  );
  return { path, count: progress.count };
}

/** Reads as many of a damaged database's erasures as it can. */
const salvage = (settings: Settings, erasures: Erasures): Promise<void> =>
  usingDatabase(settings, 'look', async (backend) => {
    for await (const _ of notingErasures(recordsOf(backend), erasures));
  }).catch(() =>
    console.log(
      'Not all of its erasures can be read. Anyone who was erased since the backup may be back, and must be erased again.',
    ),
  );

/** Counts records as they pass, and now and then says so. */
class Progress {
  count = 0;
  readonly #verb: string;

  constructor(verb: string) {
    this.#verb = verb;
  }

  async *of(records: AsyncIterable<Entry>): AsyncGenerator<Entry> {
    for await (const record of records) {
      if (++this.count % REPORT_EVERY === 0) console.error(`${this.#verb} ${this.count} records…`);
      yield record;
    }
  }
}

/** Where a path leads, even if there is no file there yet. */
async function followLinks(path: string): Promise<string> {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(await realpath(dirname(path)), readlinkSync(path))) : path;
}

async function replaceFile(path: string, lines: AsyncIterable<string>): Promise<void> {
  if (
    statSync(path, { throwIfNoEntry: false })?.size &&
    !isBackup(await text(createReadStream(path, { end: 1000 })))
  ) {
    throw new DatabaseError(`${path} exists and is not a backup. Choose another name.`);
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    const handle = await open(partial, 'w', 0o600);
    await pipeline(lines, handle.createWriteStream({ flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

const CURES: Readonly<Record<string, string>> = {
  'read ENOENT': 'There is no such file.',
  'written ENOENT': 'Its folder does not exist: make it first.',
  'written ENOSPC': 'The disk is full: free some space.',
  'written EFBIG': 'It is larger than this system allows a file to be.',
  'written EPIPE': 'The program that was reading it has stopped.',
};

/** Puts a failure of the file system into a plain line, and passes any other on. */
function blame(file: string, verb: 'read' | 'written', error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error) || 'address' in error) return error;
  const cure = CURES[`${verb} ${error.code}`] ?? 'Check its path and permissions.';
  return new DatabaseError(`${file} cannot be ${verb} (${error.code}). ${cure}`);
}
