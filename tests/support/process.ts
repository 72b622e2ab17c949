import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { scratch } from './scratch.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** An address where nothing listens, so that no test can reach Discord by mistake. */
const NOWHERE = 'http://127.0.0.1:9/api';

/** The built executable as a process of its own, in an empty folder and a bare environment. */
export function launch({
  args = [],
  env = {},
  cwd = scratch(),
  program = `${ROOT}dist/bin/last-tuft.js`,
  node = [],
} = {}) {
  const child = spawn(process.execPath, [...node, program, ...args], {
    cwd,
    env: { DISCORD_API_URL: NOWHERE, ...env },
  });
  const bot = { child, cwd, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (text) => Object.assign(bot, { [stream]: bot[stream] + text }));
  bot.exited = once(child, 'close').then(([code]) => Object.assign(bot, { code }));
  bot.kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return bot.exited;
  };
  bot.says = async (pattern) => {
    await expect.poll(() => bot.stdout + bot.stderr, { timeout: 20_000 }).toMatch(pattern);
    return pattern.exec(bot.stdout + bot.stderr)[0];
  };
  onTestFinished(() => bot.kill());
  return bot;
}

/** The settings that point a bot at a stand-in. */
export const envFor = ({ standIn }) => ({ DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.api });

/** Launches a bot on a stand-in, and waits until it is online. */
export async function launchOn(discord, options = {}) {
  const bot = launch({ ...options, env: { ...envFor(discord), ...options.env } });
  await bot.says(/Last Tuft is online/);
  return bot;
}
