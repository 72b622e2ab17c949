import { setTimeout } from 'node:timers/promises';
import { SimpleIdentifyThrottler } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  calculateShardId,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { causeOf } from '../causes.ts';
import type { App, Outbound, Request } from './app.ts';
import { ConnectionError, refuseIfLasting, waitAfter } from './faults.ts';
import { Outbox } from './outbox.ts';
import { register } from './register.ts';
import { Api, type Trouble } from './rest.ts';
import { type Result, Router } from './router.ts';
import { type Gateway, Shard } from './shard.ts';

/** How long a shutdown waits for the requests in flight. */
const DRAIN_MS = 8000;
const Application = z.object({
  id: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});
const GatewayInfo: z.ZodType<APIGatewayBotInfo> = z.object({
  url: z.string(),
  shards: z.int(),
  session_start_limit: z.object({
    total: z.int(),
    remaining: z.int(),
    reset_after: z.number(),
    max_concurrency: z.int(),
  }),
});

/** How to reach Discord. */
export interface Access {
  readonly token: string;
  /** Stands in for `https://discord.com/api`. */
  readonly api: string | undefined;
  /** Without this, one process runs as many shards as Discord recommends. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | undefined;
}

/** The links that add the bot to a server and, if the Developer Portal allows it, to an account. */
export interface Links {
  readonly invite: string;
  readonly userInstall: string | undefined;
}

/** Told what happens. */
export interface Observer {
  request(request: Request, result: Result, seconds: number): void;
  trouble(trouble: Trouble): void;
}

/**
 * The bot's side of Discord. It uses discord.js's gateway and REST without its `Client`, which reads settings from
 * the environment, hides a thread's parent, and reconnects by rules of its own.
 */
export class Connection<Served extends App> {
  readonly app: Served;
  readonly #access: Access;
  readonly #log: Logger;
  readonly #observer: Observer;
  readonly #api: Api;
  readonly #router: Router;
  #shards = new Map<number, Shard>();
  #shardCount = 1;
  #isListening = true;

  /** `makeApp` is given the way by which the app can speak unasked. */
  constructor(makeApp: (outbound: Outbound) => Served, access: Access, log: Logger, observer: Observer) {
    this.#access = access;
    this.#log = log;
    this.#observer = observer;
    this.#api = new Api(access.token, access.api, log, observer.trouble);
    const outbox = new Outbox(this.#api, log, (server) => this.#hears(server));
    this.app = makeApp(outbox);
    this.#router = new Router(this.app, this.#api, outbox, log, observer.request);
  }

  get isRush(): boolean {
    return this.#router.isRush;
  }

  get health(): { gateway: boolean; api: boolean } {
    return {
      gateway: this.#shards.size > 0 && [...this.#shards.values()].every(({ isReady }) => isReady),
      api: this.#api.isUp,
    };
  }

  /**
   * Registers the commands if they have changed, and goes online, however long Discord takes. Throws a
   * `ConnectionError` for what waiting cannot mend; `lost` resolves with one if that happens later.
   */
  async open(): Promise<Links & { lost: Promise<unknown> }> {
    const { token, shards } = this.#access;
    const fetchInfo = async (): Promise<APIGatewayBotInfo> =>
      GatewayInfo.parse(await this.#api.asBot.get(Routes.gatewayBot()));
    const links = await this.#patiently(() => this.#introduce());
    const info = await this.#patiently(fetchInfo);
    this.#shardCount = shards?.count ?? info.shards;
    const gateway: Gateway = {
      token,
      shardCount: this.#shardCount,
      throttler: new SimpleIdentifyThrottler(info.session_start_limit.max_concurrency),
      log: this.#log,
      info: fetchInfo,
      onInteraction: (interaction) => this.#isListening && this.#router.receive(interaction),
      onTrouble: this.#observer.trouble,
    };
    for (const id of shards?.ids ?? Array(info.shards).keys())
      this.#shards.set(id, new Shard(id, gateway, info));

    const runs: Promise<void>[] = [];
    const ready = [...this.#shards.values()].map(
      (shard) => new Promise<void>((onReady) => runs.push(shard.run(onReady))),
    );
    const ended = Promise.all(runs);
    await Promise.race([Promise.all(ready), ended]);

    return {
      ...links,
      lost: ended.then(
        () => undefined,
        (error: unknown) => error,
      ),
    };
  }

  /** Resolves when everything received so far has been answered. */
  drain(): Promise<void> {
    return this.#router.drain();
  }

  /** Stops listening, answers what it has heard, and hangs up. */
  async close(): Promise<void> {
    this.#isListening = false;
    await Promise.race([this.#router.drain(), setTimeout(DRAIN_MS, undefined, { ref: false })]);
    await Promise.all([...this.#shards.values()].map((shard) => shard.stop()));
    this.#api.close();
  }

  /** DMs come by shard 0. */
  #hears(server: string | undefined): boolean {
    return this.#shards.has(server ? calculateShardId(server, this.#shardCount) : 0);
  }

  async #introduce(): Promise<Links> {
    const { id, interactions_endpoint_url, integration_types_config } = Application.parse(
      await this.#api.asBot.get(Routes.currentApplication()),
    );
    if (interactions_endpoint_url) {
      throw new ConnectionError(
        "Discord sends this application's commands to an Interactions Endpoint URL. Clear that field in the Developer Portal, under General Information.",
      );
    }
    const allowsUserInstall = ApplicationIntegrationType.UserInstall in (integration_types_config ?? {});
    if (await register(this.#api.asBot, id, (registered) => this.app.commands(registered, allowsUserInstall)))
      this.#log.info('Registered the slash commands');
    const authorize = `https://discord.com/oauth2/authorize?client_id=${id}`;
    const permissions = PermissionFlagsBits.AttachFiles | PermissionFlagsBits.EmbedLinks;
    return {
      invite: `${authorize}&scope=bot+applications.commands&permissions=${permissions}`,
      userInstall: allowsUserInstall
        ? `${authorize}&integration_type=1&scope=applications.commands`
        : undefined,
    };
  }

  async #patiently<T>(request: () => Promise<T>): Promise<T> {
    for (let failures = 1; ; failures++) {
      try {
        return await request();
      } catch (error) {
        refuseIfLasting(error);
        const cause = causeOf(error);
        // An address of the host's own at which nothing listens is a wrong setting, and not an outage.
        if (this.#access.api && failures === 1 && /ECONNREFUSED|ENOTFOUND|AggregateError/.test(cause)) {
          throw new ConnectionError(`Could not connect to Discord (${cause}). Check DISCORD_API_URL.`);
        }
        const wait = waitAfter(error, failures);
        this.#log.warn({ cause, retryInSeconds: Math.ceil(wait / 1000) }, 'Discord cannot be reached yet');
        await setTimeout(wait);
      }
    }
  }
}
