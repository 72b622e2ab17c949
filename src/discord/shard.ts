import { setTimeout } from 'node:timers/promises';
import {
  CloseCodes,
  DefaultWebSocketManagerOptions,
  type IContextFetchingStrategy,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { type APIGatewayBotInfo, type GatewayDispatchPayload, GatewayIntentBits } from 'discord.js';
import type { Logger } from 'pino';
import { causeOf } from '../causes.ts';
import { backoff, fatalClose, refuseIfLasting, waitAfter } from './faults.ts';
import type { Trouble } from './rest.ts';

const DAY_MS = 86_400_000;
/** After this many failures in a row, the resume host is given up for the main one. */
const RESUME_TRIES = 3;
/** Logins that are left unspent: by a start, and by reconnecting, which leaves some for the host's own restarts. */
const SPARE_LOGINS = { first: 1, later: 10 };

/** What the shards of one process share. */
export interface Gateway {
  readonly token: string;
  readonly shardCount: number;
  readonly throttler: IIdentifyThrottler;
  /** The shards that have been promised a login which Discord may not have counted yet. */
  readonly loggingIn: Set<number>;
  readonly log: Logger;
  /** Asks Discord afresh. */
  info(): Promise<APIGatewayBotInfo>;
  onEvent(shard: number, event: GatewayDispatchPayload): void;
  onTrouble(trouble: Trouble): void;
}

/** One connection. The library would reconnect by itself, twice a second and without a word; this only says that it ended. */
class Link extends WebSocketShard {
  onEnd: ((how: WebSocketShardDestroyOptions) => void) | undefined;

  override destroy(how: WebSocketShardDestroyOptions = {}): Promise<void> {
    this.onEnd?.(how);
    // Closing with any other code than these would end the session.
    return super.destroy({
      code: how.recover === WebSocketShardDestroyRecovery.Resume ? CloseCodes.Resuming : CloseCodes.Normal,
    });
  }
}

/** Keeps one shard connected: resumes while that works, and otherwise logs in again, ever more slowly. */
export class Shard {
  isReady = false;
  readonly #id: number;
  readonly #gateway: Gateway;
  readonly #stopping = new AbortController();
  #info: APIGatewayBotInfo;
  #link: Link | undefined;
  #session: SessionInfo | null = null;
  #failures = 0;
  /** Those that were made since a session last held. */
  #logins = { count: 0, latestAt: 0 };

  constructor(id: number, gateway: Gateway, info: APIGatewayBotInfo) {
    this.#id = id;
    this.#gateway = gateway;
    this.#info = info;
  }

  /** Ends when it is stopped, or throws a `ConnectionError`. */
  async run(onReady: () => void): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const { cause, wait } = await this.#connectOnce(onReady).catch((error: unknown) => {
        refuseIfLasting(error);
        return { cause: causeOf(error), wait: waitAfter(error, ++this.#failures) };
      });
      if (signal.aborted) return;
      this.#gateway.onTrouble('gateway');
      this.#gateway.log.warn(
        { shard: this.#id, cause, retryInSeconds: Math.ceil(wait / 1000) },
        'The gateway is down',
      );
      await setTimeout(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  /** A dead network never finishes closing, so this waits a second at most. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.race([this.#link?.destroy(), setTimeout(1000, undefined, { ref: false })]);
  }

  async #connectOnce(onReady: () => void): Promise<{ cause: string; wait: number }> {
    if (!this.#session && this.#link) this.#info = await this.#gateway.info();
    const { total, remaining, reset_after } = this.#info.session_start_limit;
    const link = new Link(this.#strategy(), this.#id);
    this.#link = link;
    const { loggingIn } = this.#gateway;
    if (
      !this.#session &&
      remaining - loggingIn.size <= SPARE_LOGINS[this.#logins.latestAt ? 'later' : 'first']
    ) {
      return {
        cause: `Only ${remaining} of today's ${total} logins are left`,
        wait: Math.max(reset_after, backoff(++this.#failures)),
      };
    }
    if (!this.#session) loggingIn.add(this.#id);
    const { how, cause, greeted } = await this.#use(link, onReady).finally(() => loggingIn.delete(this.#id));
    this.isReady = false;
    if (this.#stopping.signal.aborted) return { cause, wait: 0 };
    if (how.recover === undefined) throw fatalClose(how.code);

    const isRefused = greeted && how.recover === WebSocketShardDestroyRecovery.Reconnect;
    if (++this.#failures > RESUME_TRIES || isRefused) this.#session = null;
    // At this pace, all shards together spend half of a day's logins at most.
    const slowest = (2 * DAY_MS * this.#gateway.shardCount) / total;
    if (performance.now() - this.#logins.latestAt > 2 * slowest) this.#logins.count = 0;
    return {
      cause,
      wait: Math.max(backoff(this.#failures), this.#session ? 0 : backoff(this.#logins.count, slowest)),
    };
  }

  #use(
    link: Link,
    onReady: () => void,
  ): Promise<{ how: WebSocketShardDestroyOptions; cause: string; greeted: boolean }> {
    let [greeted, failure]: [boolean, unknown] = [false, undefined];
    const ready = (): void => {
      if (this.#failures > 0) this.#gateway.log.info({ shard: this.#id }, 'The gateway is back');
      [this.isReady, this.#failures] = [true, 0];
      this.#gateway.loggingIn.delete(this.#id);
      onReady();
    };
    link.on(WebSocketShardEvents.Ready, ready).on(WebSocketShardEvents.Resumed, ready);
    link.on(WebSocketShardEvents.Hello, () => {
      greeted = true;
    });
    link.on(WebSocketShardEvents.Error, ({ error }) => {
      failure = error;
    });
    link.on(WebSocketShardEvents.Dispatch, ({ data }) => this.#gateway.onEvent(this.#id, data));
    return new Promise((resolve, reject) => {
      link.onEnd = (how) => {
        const closed = greeted ? `Closed with code ${how.code}` : 'Its host cannot be reached';
        resolve({ how, greeted, cause: causeOf(failure ?? how.reason ?? closed) });
      };
      link.connect().catch((error: unknown) => {
        // An error that was heard above ends the link by itself.
        if (!failure) reject(error);
      });
    });
  }

  #strategy(): IContextFetchingStrategy {
    const { token, shardCount, throttler } = this.#gateway;
    return {
      options: {
        ...DefaultWebSocketManagerOptions,
        token,
        shardCount,
        // For word of the bot's removal from a server. It is not privileged.
        intents: GatewayIntentBits.Guilds,
        gatewayInformation: this.#info,
      },
      retrieveSessionInfo: () => this.#session,
      // When a session is over is decided above.
      updateSessionInfo: (_, session) => {
        this.#session = session ?? this.#session;
      },
      waitForIdentify: async (id, signal) => {
        await throttler.waitForIdentify(id, signal);
        this.#logins = { count: this.#logins.count + 1, latestAt: performance.now() };
      },
    };
  }
}
