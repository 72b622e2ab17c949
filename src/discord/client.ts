import { setTimeout } from 'node:timers/promises';
import { SimpleIdentifyThrottler } from '@discordjs/ws';
import { type APIGatewayBotInfo, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { Logger } from 'pino';
import { causeOf } from '../causes.ts';
import type { App, Outbound, Request } from './app.ts';
import { type Application, fetchApplication, fetchGateway } from './application.ts';
import { BAD_TOKEN, ConnectionError, refuseIfLasting, waitAfter } from './faults.ts';
import { Outbox } from './outbox.ts';
import { register } from './register.ts';
import { type Access, Api, type Trouble } from './rest.ts';
import { type Result, Router } from './router.ts';
import { ServerList } from './servers.ts';
import { type Gateway, Shard } from './shard.ts';

/** How long a shutdown waits for the requests in flight. */
const DRAIN_MS = 8000;

/** The links that add the bot. */
export type Links = Pick<Application, 'invite' | 'userInstall'>;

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
  readonly #servers = new ServerList();
  #following: Promise<unknown> = Promise.resolve();
  #shards = new Map<number, Shard>();
  #isListening = true;

  /** `makeApp` is given the way by which the app can speak unasked. */
  constructor(makeApp: (outbound: Outbound) => Served, access: Access, log: Logger, observer: Observer) {
    this.#access = access;
    this.#log = log;
    this.#observer = observer;
    this.#api = new Api(access, log, observer.trouble);
    const outbox = new Outbox(this.#api, log, this.#servers);
    this.app = makeApp(outbox);
    this.#router = new Router(this.app, this.#api, outbox, log, observer.request);
  }

  get isBusy(): boolean {
    return this.#router.isBusy;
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
    const fetchInfo = (): Promise<APIGatewayBotInfo> => fetchGateway(this.#api.asBot);
    const links = await this.#patiently(() => this.#introduce());
    const info = await this.#patiently(fetchInfo);
    const { count, ids } = shards ?? { count: info.shards, ids: [...Array(info.shards).keys()] };
    this.#servers.assign(ids, count);
    this.#servers.invite = links.invite;
    const gateway: Gateway = {
      token,
      shardCount: count,
      loggingIn: new Set(),
      throttler: new SimpleIdentifyThrottler(info.session_start_limit.max_concurrency),
      log: this.#log,
      info: fetchInfo,
      onEvent: (shard, event) => this.#isListening && this.#receive(shard, event),
      onTrouble: this.#observer.trouble,
    };
    for (const id of ids) this.#shards.set(id, new Shard(id, gateway, info));

    const runs: Promise<void>[] = [];
    const ready = [...this.#shards.values()].map(
      (shard) => new Promise<void>((onReady) => runs.push(shard.run(onReady))),
    );
    const revoked = this.#api.revoked.then(() => Promise.reject(new ConnectionError(BAD_TOKEN)));
    const ended = Promise.race([Promise.all(runs), revoked]);
    await Promise.race([Promise.all(ready), ended]);
    await this.#following;

    return {
      ...links,
      lost: ended.then(
        () => undefined,
        (error: unknown) => error,
      ),
    };
  }

  /** Resolves when everything received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.all([this.#router.drain(), this.#following]);
  }

  /** Stops listening, answers what it has heard, and hangs up. */
  async close(): Promise<void> {
    this.#isListening = false;
    await Promise.race([this.drain(), setTimeout(DRAIN_MS, undefined, { ref: false })]);
    await Promise.all([...this.#shards.values()].map((shard) => shard.stop()));
    this.#api.close();
  }

  #receive(shard: number, event: GatewayDispatchPayload): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate) this.#router.receive(event.d);
    const changed = this.#servers.follow(shard, event);
    if (!changed) return;
    this.#following = this.#following
      .then(() => this.app.serversChanged(changed))
      .catch((err: unknown) =>
        this.#log.warn({ err }, 'A change of servers could not be stored, and is seen to at the next login'),
      );
  }

  async #introduce(): Promise<Links> {
    const { id, invite, userInstall } = await fetchApplication(this.#api.asBot);
    if (await register(this.#api.asBot, id, this.app.commands(Boolean(userInstall))))
      this.#log.info('Registered the slash commands');
    return { invite, userInstall };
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
