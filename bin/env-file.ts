import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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
  for (const [index, raw] of legacyHookDecode(read(path))
    .split(/\r\n|\r|\n/)
    .entries()) {
    // A line that PowerShell adds with `>>` has zeros between its letters.
    const line = raw
      .replace(/[\p{Cf}\0]/gu, '')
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
