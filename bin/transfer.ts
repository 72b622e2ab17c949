import { type Backend, DatabaseError, type Role } from '../src/store/backend.ts';
import { checkBackup, exportTo, importFrom, type Progress } from '../src/store/backup.ts';
import { type Location, openBackend } from '../src/store/open.ts';

const REPORT_EVERY = 5000;

const progress =
  (verb: string, total?: number): Progress =>
  (done) => {
    if (done % REPORT_EVERY === 0) console.error(`${verb} ${done}${total ? ` of ${total}` : ''} records…`);
  };

/** `last-tuft export FILE` */
export async function runExport(database: Location, file: string): Promise<void> {
  const count = await using(database, 'export', (backend) =>
    exportTo(backend, file, progress('Exported')),
  ).catch(blame(file, 'written'));
  console.log(`Exported ${count} records to ${file}.`);
}

/** `last-tuft import FILE`. The whole file is checked before the database is so much as opened. */
export async function runImport(database: Location, file: string, replace: boolean): Promise<void> {
  const count = await checkBackup(file).catch(blame(file, 'read'));
  await using(database, 'import', (backend) =>
    importFrom(backend, file, replace, progress('Imported', count)),
  );
  console.log(`Imported ${count} records from ${file}.`);
}

async function using<T>(database: Location, role: Role, work: (backend: Backend) => Promise<T>): Promise<T> {
  const backend = await openBackend(database, role);
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** Puts a failure of the file system into a plain line. */
const blame =
  (file: string, verb: string) =>
  (error: unknown): never => {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new DatabaseError(`${file} cannot be ${verb} (${error.code}). Check its path and permissions.`);
  };
