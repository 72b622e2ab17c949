// A bot in a process of its own, on a stand-in in this one, and members who play on it.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Deed } from '../playground/exchange.ts';
import { buttonsOf, type Message } from '../playground/messages.ts';
import { type StandIn, startStandIn } from '../playground/stand-in.ts';
import { DOUBLE_TAP_MS } from '../src/discord/taps.ts';

/** A folder under `build`, and so on the project's disk: a temporary one may be in memory, where syncing is free. */
export const scratch = (): string => mkdtempSync(join(resolve('build'), 'run-'));

// The stand-in keeps the clock, so its own full collections would count against the bot. This makes them rare.
setFlagsFromString('--heap-growing-percent=300');

// When an interaction's latest request had wholly arrived, by its token. The stand-in's own parsing is no part of any figure.
const arrivals = new LRUCache<string, number>({ max: 10_000 });
subscribe('http.server.request.start', (event) => {
  const { request } = event as { request: IncomingMessage };
  request.once('end', () => arrivals.set(request.url?.split('/')[5]?.split('?')[0] ?? '', performance.now()));
});

/** An answer, and the milliseconds from the press until the request that showed it had arrived. */
export interface Timed {
  readonly message: Message;
  readonly time: number;
}

/** A running bot. */
export class Rig {
  readonly standIn: StandIn;
  /** How many of the bot's requests have had a 429. */
  rateLimited = 0;
  readonly #child: ChildProcess;
  readonly #folder = scratch();

  private constructor(standIn: StandIn, args: string[], more: object) {
    this.standIn = standIn;
    const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.api, ...more };
    this.#child = spawn(process.execPath, args, {
      cwd: this.#folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  }

  /** Starts the real executable, or another script, and waits until it says that it is online. */
  static async start({
    script = 'dist/bin/last-tuft.js',
    args = [] as string[],
    env = {},
  } = {}): Promise<Rig> {
    const standIn = await startStandIn((_, proceed) => {
      const response = proceed();
      if (response.status === 429) rig.rateLimited++;
      return response;
    });
    const rig = new Rig(standIn, [resolve(script), ...args], env);
    await new Promise((online, failed) => {
      rig.#child.stdout?.on('data', (text) => text.includes('online') && online(true));
      rig.#child.on('exit', () => failed(new Error('The bot did not start')));
    });
    return rig;
  }

  /** Rejects if nothing is shown within 20 s. */
  async interact(deed: Deed): Promise<Timed> {
    const start = performance.now();
    const exchange = this.standIn.interact(deed, DOUBLE_TAP_MS);
    // No AbortSignal: at 1,000 presses a second it would take CPU from the bot.
    const message = await new Promise<Message>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('Nothing was shown')), 20_000);
      exchange.on('change', () => {
        if (!exchange.written[0]) return;
        clearTimeout(timer);
        resolve(exchange.written[0]);
      });
    });
    return { message, time: (arrivals.get(exchange.token) ?? Number.NaN) - start };
  }

  /** A command from the member with that number, in a channel of their own. Fifty share a server, unless told. */
  run(
    number: number,
    command: string,
    options: Record<string, string | number | boolean> = {},
    perServer = 50,
  ): Promise<Timed> {
    const member = { id: String(10n ** 17n + BigInt(number)), name: 'member' };
    const channel = {
      id: member.id,
      name: 'channel',
      server: String(10n ** 17n + BigInt(Math.floor(number / perServer))),
    };
    return this.interact({ member, channel, command: `tuft ${command}`, options });
  }

  press(message: Message, customId: string): Promise<Timed> {
    const { member, channel } = message;
    if (!member) throw new Error('A post has no owner to press it');
    return this.interact({ member, channel, message, customId });
  }

  /** In megabytes of a million bytes. */
  residentMemory(): number {
    return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#child.pid)])) * 1024) / 1e6;
  }

  /** The most that it has held since it started. Linux keeps that figure; elsewhere it is the present one. */
  peakMemory(): number {
    const file = `/proc/${this.#child.pid}/status`;
    return existsSync(file)
      ? (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1]) * 1024) / 1e6
      : this.residentMemory();
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await once(this.#child, 'exit');
    await this.standIn.close();
    rmSync(this.#folder, { recursive: true });
  }
}

/** The id of a move that is not red, or else of Next level or Teleport. Nothing once the game is over. */
export function nextPress(message: Message, others = /^(Next level|Teleport)/): string | undefined {
  const [buttons, { version }] = [buttonsOf(message), message];
  const moves = buttons.filter(({ emoji, disabled, style }) => emoji && !disabled && style !== 4);
  return (moves[(version * 7) % moves.length] ?? buttons.find(({ label }) => others.test(label ?? '')))
    ?.custom_id;
}

/** Runs `work` for each number below `count`, a few at a time. */
export async function inParallel(
  count: number,
  work: (number: number) => Promise<unknown>,
  length = 4,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length }, worker));
}

/** For presses in quick succession, where a teleport would be taken for a double tap and not played. */
export const nextStep = (message: Message): string | undefined => nextPress(message, /^Next level/);
