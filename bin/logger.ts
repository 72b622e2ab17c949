import { type DestinationStream, destination, type Logger, pino } from 'pino';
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

const standardOutput = (): DestinationStream =>
  process.stdout.isTTY ? pretty({ sync: true, ignore: 'pid,hostname' }) : destination({ sync: true });

/** Picks from an error and never logs it whole: discord.js's carry the interaction's token and the picture. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack } = error;
  return { type, message, stack, code: 'code' in error ? error.code : undefined };
}
