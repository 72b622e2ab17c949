import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { cannotLoad } from '../src/causes.ts';
import { ConnectionError } from '../src/discord/faults.ts';
import { DatabaseError } from '../src/store/backend.ts';
import { readEnvFile } from './env-file.ts';
import { readSettings, SETTING_NAMES, SettingError } from './settings.ts';
import { runExport, runImport } from './transfer.ts';

const HELP = `Last Tuft: lure the robot mowers into each other. A turn-based game, as a Discord bot.

Usage:
  last-tuft                          Run the bot. With no DISCORD_TOKEN, serve the playground.
  last-tuft export FILE              Write a backup. On SQLite the bot may keep running.
  last-tuft import FILE [--replace]  Load a backup, with the bot stopped. --replace puts it in place of what is there.
  last-tuft --help | --version

Settings come from the environment, and from .env in the working directory:
  ${SETTING_NAMES.join(', ')}`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  replace: { type: 'boolean' },
} as const;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true, strict: false });
  const [command, file, ...extra] = positionals;
  const misuse = (why: string): Error =>
    new SettingError(`${why} Run "last-tuft --help" to see how it is used.`);
  const unknown = Object.keys(values).find(
    (name) => !(name in OPTIONS) || (name === 'replace' && command !== 'import'),
  );

  if (values.help) return console.log(HELP);
  if (values.version)
    return console.log(
      z.object({ version: z.string() }).parse(createRequire(import.meta.url)('#package')).version,
    );
  if (unknown) throw misuse(`There is no option "${unknown}" here.`);
  if (command && command !== 'export' && command !== 'import')
    throw misuse('The only commands are export and import.');
  if (command && (!file || extra.length > 0)) throw misuse(`${command} needs the name of one file.`);

  const settings = readSettings(process.env, readEnvFile('.env'));
  if (!file) {
    await import('@napi-rs/canvas').catch((error: unknown) => {
      throw new SettingError(cannotLoad('@napi-rs/canvas', error));
    });
    return (await import('./serve.ts')).serve(settings);
  }
  return command === 'export'
    ? runExport(settings.database, file)
    : runImport(settings.database, file, values.replace === true);
}

try {
  await main();
  process.exit(0);
} catch (error) {
  const isExpected = [SettingError, DatabaseError, ConnectionError].some((type) => error instanceof type);
  console.error(error instanceof Error ? (isExpected ? error.message : error.stack) : error);
  process.exit(1);
}
