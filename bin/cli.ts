import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { cannotLoad } from '../src/causes.ts';
import { ConnectionError } from '../src/discord/faults.ts';
import { DatabaseError } from '../src/store/backend.ts';
import { readEnvFile } from './env-file.ts';
import { runExportMember, runForget } from './members.ts';
import { readSettings, SETTING_NAMES, SettingError, type Settings } from './settings.ts';
import { runExport, runImport } from './transfer.ts';

const HELP = `Last Tuft: lure the robot mowers into each other. A turn-based game, as a Discord bot.

Usage:
  last-tuft                          Run the bot. With no DISCORD_TOKEN, serve the playground.
  last-tuft export FILE              Write a backup. On SQLite the bot may keep running.
  last-tuft import FILE [--replace]  Load a backup, with the bot stopped. --replace first keeps a copy of what is there.
  last-tuft export-member ID         Print all that is kept about one member, as JSON.
  last-tuft forget ID                Erase one member. On SQLite, stop the bot first.
  last-tuft check [--channel ID]     Test the set-up against Discord, and in that channel a board.
  last-tuft --help | --version

Settings come from the environment, and from .env in the working directory:
  ${SETTING_NAMES.join(', ')}`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  replace: { type: 'boolean' },
  channel: { type: 'string' },
} as const;

interface Command {
  readonly takes?: 'the name of one file' | "one member's id";
  readonly options?: readonly string[];
  run(settings: Settings, argument: string, options: Readonly<Record<string, unknown>>): Promise<void>;
}

const misuse = (why: string): Error =>
  new SettingError(`${why} Run "last-tuft --help" to see how it is used.`);

/** An id as Discord's Copy ID gives it, or as a mention has it. */
function idFrom(typed: unknown): string {
  const [, id] = /^(?:<(?:@!?|#))?(\d{1,20})>?$/.exec(String(typed).trim()) ?? [];
  if (!id) throw misuse('An id is a long number: turn on Developer Mode in Discord, and use Copy ID.');
  return id;
}

/** Whatever draws is loaded on demand, so that a backup needs no canvas. */
const withCanvas = (): Promise<unknown> =>
  import('@napi-rs/canvas').catch((error: unknown) => {
    throw new SettingError(cannotLoad('@napi-rs/canvas', error));
  });

const COMMANDS = new Map<string | undefined, Command>([
  [
    undefined,
    { run: (settings) => withCanvas().then(async () => (await import('./serve.ts')).serve(settings)) },
  ],
  ['export', { takes: 'the name of one file', run: runExport }],
  [
    'import',
    {
      takes: 'the name of one file',
      options: ['replace'],
      run: (settings, file, { replace }) => runImport(settings, file, replace === true),
    },
  ],
  [
    'export-member',
    { takes: "one member's id", run: (settings, id) => runExportMember(settings, idFrom(id)) },
  ],
  ['forget', { takes: "one member's id", run: (settings, id) => runForget(settings, idFrom(id)) }],
  [
    'check',
    {
      options: ['channel'],
      async run(settings, _, { channel }) {
        await withCanvas();
        return (await import('./check.ts')).runCheck(
          settings,
          channel === undefined ? undefined : idFrom(channel),
          version(),
        );
      },
    },
  ],
]);

const version = (): string =>
  z.object({ version: z.string() }).parse(createRequire(import.meta.url)('#package')).version;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true, strict: false });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version());

  const [name, ...given] = positionals;
  const command = COMMANDS.get(name);
  if (!command) throw misuse(`The commands are ${[...COMMANDS.keys()].filter(Boolean).join(', ')}.`);
  const unknown = Object.keys(values).find((option) => !command.options?.includes(option));
  if (unknown) throw misuse(`There is no option "${unknown}" here.`);
  if (given.filter(Boolean).length !== Number(Boolean(command.takes)))
    throw misuse(`${name} needs ${command.takes ?? 'nothing after it'}.`);
  return command.run(readSettings(process.env, readEnvFile('.env')), given[0] ?? '', values);
}

try {
  await main();
  process.exit();
} catch (error) {
  const isExpected = [SettingError, DatabaseError, ConnectionError].some((type) => error instanceof type);
  console.error(error instanceof Error ? (isExpected ? error.message : error.stack) : error);
  process.exit(1);
}
