import { setTimeout } from 'node:timers/promises';
import { DefaultRestOptions, DefaultUserAgent, REST, type RESTOptions, type ResponseLike } from 'discord.js';
import type { Logger } from 'pino';
import { Pool } from 'undici';
import { z } from 'zod';
import { causeOf } from '../causes.ts';
import { send } from './send.ts';

/** A rate limit longer than this is an outage: nobody waits that long for a press. */
const LONG_LIMIT_MS = 3000;
/** Enough for 1,000 a second to a Discord that is 100 ms away. */
const BRUSH_OFF_CONNECTIONS = 128;
/** Two seconds' worth on a slow machine. Any more would be sent too late. */
const MAX_WAITING = 2400;
const FAILURES_IN_AN_OUTAGE = 8;
/** With no further request to tell, an outage is taken to be over after this long. */
const OUTAGE_MS = 60_000;
/** Discord allows all of a bot's processes 50 a second. This leaves room for requests that overtake each other. */
const PACE = { requests: 45, ms: 1100 };

/** How to reach Discord. */
export interface Access {
  readonly token: string;
  /** Stands in for `https://discord.com/api`. */
  readonly api: string | undefined;
  /** Without this, one process runs as many shards as Discord recommends. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | undefined;
}

/** What kind of thing went wrong on the way to Discord. */
export type Trouble = 'gateway' | 'network' | 'server-error' | 'rate-limit';

/** Discord's REST API, and how it is doing. */
export class Api {
  /** For the bot's own routes, which share 50 requests a second. */
  readonly asBot: REST;
  /** For answering interactions. Discord exempts those from that limit, and the library does not. */
  readonly answers: REST;
  /** The same with no second try, for a follow-up: it has no nonce, so one whose answer was lost would be doubled. */
  readonly followUps: REST;
  /** Resolves if Discord stops taking the token. The library then drops it, and no later request could succeed. */
  readonly revoked: Promise<void>;
  readonly #log: Logger;
  readonly #onTrouble: (trouble: Trouble) => void;
  readonly #base: URL;
  readonly #pool: Pool;
  /** When each of the bot's own latest requests was let go. */
  readonly #sent: number[];
  #failures = 0;
  #downUntil = 0;

  constructor({ token, api, shards }: Access, log: Logger, onTrouble: (trouble: Trouble) => void) {
    this.#log = log;
    this.#onTrouble = onTrouble;
    const options: Partial<RESTOptions> = {
      ...(api && { api }),
      makeRequest: (url, init) => this.#request(url, init),
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONG_LIMIT_MS,
      // There is one for each interaction that was edited.
      handlerSweepInterval: 60_000,
    };
    this.#base = new URL(`${api ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}`);
    this.#pool = new Pool(this.#base.origin, { connections: BRUSH_OFF_CONNECTIONS });
    const share = shards ? shards.ids.length / shards.count : 1;
    this.#sent = Array(Math.max(1, Math.floor(share * PACE.requests))).fill(Number.NEGATIVE_INFINITY);
    this.asBot = new REST({
      ...options,
      makeRequest: (url, init) => this.#inTurn().then(() => this.#request(url, init)),
    }).setToken(token);
    this.revoked = new Promise((resolve) =>
      this.asBot.on('response', (_, { status }) => status === 401 && resolve()),
    );
    this.followUps = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY, retries: 0 });
    this.answers = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  }

  get isUp(): boolean {
    return performance.now() >= this.#downUntil;
  }

  /** How many single tries are waiting for a connection. */
  get waiting(): number {
    return this.#pool.stats.queued;
  }

  /**
   * One try at a POST, for the rush in which the library's own work on a request would crowd out the turns that
   * could be served. Gives whether Discord took it.
   */
  postOnce(route: string, body: string): Promise<boolean> {
    if (this.waiting > MAX_WAITING) return Promise.resolve(false);
    const headers = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
    return new Promise((resolve) => {
      this.#pool.dispatch(
        { path: this.#base.pathname + route, method: 'POST', headers, body, headersTimeout: LONG_LIMIT_MS },
        {
          onConnect: () => undefined,
          onHeaders: (status) => {
            if (status === 429) this.#onTrouble('rate-limit');
            resolve(status < 300);
            return true;
          },
          onData: () => true,
          onComplete: () => undefined,
          onError: () => resolve(false),
        },
      );
    });
  }

  close(): void {
    void this.#pool.destroy();
    for (const rest of [this.asBot, this.answers, this.followUps]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  /** The library counts by whole seconds and leaves retries out, and so can send half as many again. */
  async #inTurn(): Promise<void> {
    const at = Math.max(performance.now(), (this.#sent.shift() ?? 0) + PACE.ms);
    this.#sent.push(at);
    if (at > performance.now()) await setTimeout(at - performance.now());
  }

  readonly #request: RESTOptions['makeRequest'] = async (url, init) => {
    const response = await send(url, init).catch((error: unknown) => {
      this.#failed('network', causeOf(error));
      const isClosed =
        error instanceof Error && 'code' in error && ['UND_ERR_SOCKET', 'EPIPE'].includes(String(error.code));
      // The library retries a connection that was reset, but not one that was closed.
      throw isClosed ? Object.assign(error, { code: 'ECONNRESET' }) : error;
    });
    const { status } = response;
    if (status === 429) {
      const seconds = Number(response.headers.get('retry-after'));
      if (await isOfOneRoute(response)) this.#onTrouble('rate-limit');
      else this.#failed('rate-limit', `429, for ${seconds} s`, 1000 * seconds);
    } else if (status >= 500) this.#failed('server-error', String(status));
    else {
      if (!this.isUp) this.#log.info("Discord's API is back");
      [this.#failures, this.#downUntil] = [0, 0];
    }
    return response;
  };

  #failed(trouble: Trouble, cause: string, blockedFor = 0): void {
    this.#onTrouble(trouble);
    if (++this.#failures < FAILURES_IN_AN_OUTAGE && !(blockedFor > LONG_LIMIT_MS)) return;
    if (this.isUp) this.#log.error({ trouble, cause }, "Discord's API is not taking requests");
    this.#downUntil = performance.now() + Math.max(OUTAGE_MS, blockedFor);
  }
}

/** A 429 is about one route and channel, unless it says that it is global, or is Cloudflare's and so no JSON. */
async function isOfOneRoute(response: ResponseLike): Promise<boolean> {
  const body = z
    .object({ global: z.boolean().optional() })
    .safeParse(await response.json().catch(() => undefined));
  return body.success && !body.data.global && response.headers.get('x-ratelimit-scope') !== 'global';
}
