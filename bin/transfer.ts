// `export` and `import`: between a database and a file or a pipe.

import { createReadStream, createWriteStream, lstatSync, readlinkSync, statSync } from 'node:fs';
import { open, realpath, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Backend, DamagedDatabase, DatabaseError, type Entry, type Role } from '../src/store/backend.ts';
import {
  halfImported,
  isBackup,
  makeBackup,
  parseBackup,
  recordsOf,
  refuseHalfImported,
} from '../src/store/backup.ts';
import { type Location, loadSqlite, openBackend } from '../src/store/open.ts';

const REPORT_EVERY = 5000;

/** `last-tuft export FILE`. A file appears only once it is complete; a pipe or a device is written as it is. */
export async function runExport(database: Location, file: string): Promise<void> {
  const progress = new Progress('Exported');
  await using(database, 'export', async (backend) => {
    await refuseHalfImported(backend);
    const lines = makeBackup(progress.of(recordsOf(backend)));
    try {
      const isFile = statSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
      await (isFile ? replaceFile(await followLinks(file), lines) : pipeline(lines, createWriteStream(file)));
      // The pipe may be standard output itself.
      console[isFile ? 'log' : 'error'](`Exported ${progress.count} records to ${file}.`);
    } catch (error) {
      throw blame(file, 'written', error);
    }
  });
}

/** `last-tuft import FILE`. The file is read once, and the database changes only if all of it is good. */
export async function runImport(database: Location, file: string, replace: boolean): Promise<void> {
  const progress = new Progress('Read');
  const handle = await open(file).catch((error: unknown) => Promise.reject(blame(file, 'read', error)));
  async function* entries(): AsyncGenerator<Entry> {
    try {
      yield* progress.of(parseBackup(file, handle.createReadStream({ encoding: 'utf8' })));
    } catch (error) {
      throw blame(file, 'read', error);
    }
  }
  try {
    await using(database, 'import', async (backend) => {
      if (!replace && !(await backend.isEmpty()) && !(await halfImported(backend))) {
        throw new DatabaseError(
          'The database already has records. Add --replace to put the backup in their place.',
        );
      }
      await backend.replaceAll(entries());
    });
  } catch (error) {
    if (!(error instanceof DamagedDatabase && replace && 'sqlite' in database)) throw error;
    console.log(
      `The damaged database is kept as ${await (await loadSqlite()).restoreOver(database.sqlite, entries())}.`,
    );
  }
  console.log(`Imported ${progress.count} records from ${file}.`);
}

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

async function using(
  database: Location,
  role: Role,
  work: (backend: Backend) => Promise<void>,
): Promise<void> {
  const backend = await openBackend(database, role);
  try {
    await work(backend);
  } catch (error) {
    throw backend.explain(error);
  } finally {
    // What was committed is safe by now, and a failure to tidy up must not hide the one before it.
    await backend.close().catch((error: unknown) => console.error(backend.explain(error).message));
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
