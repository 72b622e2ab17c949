import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { SETTING_NAMES, SettingError } from './settings.ts';

/** A line that was surely meant as a setting: it names one, or has the shape of a bare token. */
const MEANT = new RegExp(`${SETTING_NAMES.join('|')}|^\\S{20,}\\.\\S{5,}\\.\\S{20,}$`, 'i');

/** Reads a `.env` as people and their editors save it. Empty values are left out, and a missing file has none. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) {
    if (!existsSync(`${path}.txt`)) return {};
    throw new SettingError(
      `There is a ${path}.txt but no ${path}: the editor added ".txt". Rename it to ${path}.`,
    );
  }
  const values: Record<string, string> = {};
  for (const [index, raw] of decode(read(path))
    .split(/\r\n|\r|\n/)
    .entries()) {
    const line = raw
      .replace(/\p{Cf}/gu, '')
      .replace(/[“”„]/g, '"')
      .replace(/[‘’]/g, "'")
      .trim();
    const [[name, value] = []] = Object.entries(parse(line));
    // Quoted again, so that a `#` which was inside quotes is not taken for a comment later.
    if (name && value?.trim()) values[name.toUpperCase()] = `"${value}"`;
    // The line itself is not repeated, since it may hold the token.
    if (!name && !line.startsWith('#') && MEANT.test(line)) {
      throw new SettingError(
        `Line ${index + 1} of ${path} is not a setting. Write it as NAME=value, such as DISCORD_TOKEN=abc.`,
      );
    }
  }
  return values;
}

function read(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new SettingError(
      `${path} cannot be read (${error instanceof Error ? error.message : error}). Make it a file that this user can read.`,
    );
  }
}

/** Windows saves UTF-16. With no byte order mark, as when `>>` adds a line, it is plain text with zeros between. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll('\0', '');
}
