// A bot in a process of its own, on a stand-in in this one, and members who play on it.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Deed } from '../playground/exchange.ts';
import type { Message } from '../playground/messages.ts';
import type { Button } from '../playground/model.ts';
import { type StandIn, startStandIn } from '../playground/stand-in.ts';

/** A folder under `build`, and so on the project's disk: a temporary one may be in memory, where syncing is free. */
export const scratch = (): string => mkdtempSync(join(resolve('build'), 'run-'));

// When each callback had wholly arrived, by interaction. The stand-in's own parsing is no part of any figure.
const arrivals = new LRUCache<string, number>({ max: 10_000 });
subscribe('http.server.request.start', (event) => {
  const { request } = event as { request: IncomingMessage };
  request.once('end', () => arrivals.set(request.url?.split('/')[4] ?? '', performance.now()));
});

/** An answer, and the milliseconds from the press until its callback had arrived. */
export interface Timed {
  readonly message: Message;
  readonly time: number;
}

/** A running bot. */
export class Rig {
  readonly standIn: StandIn;
  readonly #child: ChildProcess;
  readonly #folder = scratch();

  private constructor(standIn: StandIn, args: string[]) {
    this.standIn = standIn;
    const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.api };
    this.#child = spawn(process.execPath, args, {
      cwd: this.#folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  }

  /** Starts the real executable, or another script, and waits until it says that it is online. */
  static async start(script = 'dist/bin/last-tuft.js', ...args: string[]): Promise<Rig> {
    const rig = new Rig(await startStandIn(), [resolve(script), ...args]);
    await new Promise((online) =>
      rig.#child.stdout?.on('data', (text) => text.includes('online') && online(true)),
    );
    return rig;
  }

  /** Rejects if nothing is shown within 10 s. */
  async interact(deed: Deed): Promise<Timed> {
    const start = performance.now();
    const exchange = this.standIn.interact(deed);
    const signal = AbortSignal.timeout(10_000);
    await once(exchange, 'change', { signal });
    const time = (arrivals.get(exchange.id) ?? Number.NaN) - start;
    while (!exchange.written[0]) await once(exchange, 'change', { signal });
    return { message: exchange.written[0], time };
  }

  /** A command from the member with that number, in a channel of their own. Fifty members share a server. */
  run(number: number, command: string, options: Record<string, string | number> = {}): Promise<Timed> {
    const member = { id: String(10n ** 17n + BigInt(number)), name: 'member' };
    const channel = {
      id: member.id,
      name: 'channel',
      server: String(10n ** 17n + BigInt(Math.floor(number / 50))),
    };
    return this.interact({ member, channel, command: `tuft ${command}`, options });
  }

  press(message: Message, customId: string): Promise<Timed> {
    return this.interact({ member: message.member, channel: message.channel, message, customId });
  }

  /** In megabytes of a million bytes. */
  residentMemory(): number {
    return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#child.pid)])) * 1024) / 1e6;
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await once(this.#child, 'exit');
    await this.standIn.close();
    rmSync(this.#folder, { recursive: true });
  }
}

/** The id of a move that is not red, or else of Teleport. Nothing once the game is over. */
export function nextPress({ components, version }: Message): string | undefined {
  const buttons = components.flatMap((row): readonly Button[] => (row.type === 1 ? row.components : []));
  const moves = buttons.filter(({ emoji, disabled, style }) => emoji && !disabled && style !== 4);
  return (moves[(version * 7) % moves.length] ?? buttons.find(({ label }) => label?.startsWith('Teleport')))
    ?.custom_id;
}

/** Runs `work` for each number below `count`, a few at a time. */
export async function inParallel(count: number, work: (number: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: 4 }, worker));
}
