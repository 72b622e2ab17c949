import { DefaultRestOptions, DefaultUserAgent, REST, type RESTOptions } from 'discord.js';
import type { Logger } from 'pino';
import { Pool } from 'undici';
import { causeOf } from '../causes.ts';

/** A rate limit longer than this is an outage: nobody waits that long for a press. */
const LONG_LIMIT_MS = 3000;
/** Enough for 1,000 a second to a Discord that is 100 ms away. */
const BRUSH_OFF_CONNECTIONS = 128;
const FAILURES_IN_AN_OUTAGE = 8;
/** With no further request to tell, an outage is taken to be over after this long. */
const OUTAGE_MS = 60_000;

/** What kind of thing went wrong on the way to Discord. */
export type Trouble = 'gateway' | 'network' | 'server-error' | 'rate-limit';

/** Discord's REST API, and how it is doing. */
export class Api {
  /** For the bot's own routes, which share 50 requests a second. */
  readonly asBot: REST;
  /** For answering interactions. Discord exempts those from that limit, and the library does not. */
  readonly answers: REST;
  readonly #log: Logger;
  readonly #onTrouble: (trouble: Trouble) => void;
  readonly #base: URL;
  readonly #pool: Pool;
  #failures = 0;
  #downUntil = 0;

  constructor(token: string, api: string | undefined, log: Logger, onTrouble: (trouble: Trouble) => void) {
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
    this.asBot = new REST(options).setToken(token);
    this.answers = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  }

  get isUp(): boolean {
    return performance.now() >= this.#downUntil;
  }

  /**
   * One try at a POST, for the rush in which the library's own work on a request would crowd out the turns that
   * could be served. Gives whether Discord took it.
   */
  postOnce(route: string, body: string): Promise<boolean> {
    if (this.#pool.stats.queued > 2 * BRUSH_OFF_CONNECTIONS) return Promise.resolve(false);
    const headers = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
    return new Promise((resolve) => {
      this.#pool.dispatch(
        { path: this.#base.pathname + route, method: 'POST', headers, body, headersTimeout: LONG_LIMIT_MS },
        {
          onConnect: () => undefined,
          onHeaders: (status) => {
            if (status === 429) this.#failed('rate-limit', '429');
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
    for (const rest of [this.asBot, this.answers]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  readonly #request: RESTOptions['makeRequest'] = async (url, init) => {
    const response = await DefaultRestOptions.makeRequest(url, init).catch((error: unknown) => {
      this.#failed('network', causeOf(error));
      const isClosed =
        error instanceof Error && 'code' in error && ['UND_ERR_SOCKET', 'EPIPE'].includes(String(error.code));
      // The library retries a connection that was reset, but not one that was closed.
      throw isClosed ? Object.assign(error, { code: 'ECONNRESET' }) : error;
    });
    const { status } = response;
    if (status === 429) {
      const seconds = Number(response.headers.get('retry-after'));
      this.#failed('rate-limit', `429, for ${seconds} s`, 1000 * seconds);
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
