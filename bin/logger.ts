import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import type { Settings } from './settings.ts';

/** JSON lines, or readable ones on a terminal. */
export function createLogger(level: Settings['logLevel'], stream = standardOutput()): Logger {
  return pino(
    {
      level,
      serializers: { err: describe },
    },
    stream,
  );
}

/** A line that cannot be written, to a full disk or a closed pipe, is dropped. The game goes on. */
function standardOutput(): DestinationStream {
  const ignore = (): void => undefined;
  process.stderr.on('error', ignore);
  process.stdout
    .on('error', ignore)
    .once('error', ({ message }) => process.stderr.write(`Log lines are being lost (${message}).\n`));
  return process.stdout.isTTY ? pretty({ sync: true, ignore: 'pid,hostname' }) : process.stdout;
}

/** Picks from an error and never logs it whole: discord.js's carry the interaction's token and the picture. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack } = error;
  return { type, message, stack, code: 'code' in error ? error.code : undefined };
}
