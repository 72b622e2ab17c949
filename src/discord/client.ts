import { setTimeout } from 'node:timers/promises';
import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  PermissionFlagsBits,
  Routes,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { App } from './app.ts';
import { register } from './register.ts';
import { type Observer, Router } from './router.ts';

/** How long a shutdown waits for the requests in flight. */
const DRAIN_MS = 8000;
const Application = z.object({ id: z.string(), interactions_endpoint_url: z.string().nullish() });

/** How to reach Discord. */
export interface Access {
  readonly token: string;
  /** Stands in for `https://discord.com/api`. */
  readonly api: string | undefined;
  /** Without this, one process runs as many shards as Discord recommends. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | undefined;
}

/** A bot that is online. */
export interface Connection {
  readonly invite: string;
  /** Resolves if Discord closes the gateway for good. */
  readonly lost: Promise<ConnectionError>;
  isReady(): boolean;
  /** Stops listening, answers what it has heard, and hangs up. */
  close(): Promise<void>;
}

/** Discord will not have the bot. The message names the cause and the cure. */
export class ConnectionError extends Error {}

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. In the Developer Portal, open Bot, press Reset Token, and put the new token in .env.';
const FATAL_CLOSES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Correct SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord wants more shards. Raise SHARD_COUNT, or leave it empty.',
};

/** Registers the app's commands if they have changed, connects, and serves it. Throws a `ConnectionError`. */
export async function connect(
  app: App,
  access: Access,
  log: Logger,
  observe?: Observer,
): Promise<Connection> {
  const client = createClient(access);
  const router = new Router(app, client.rest, log, observe);
  // The raw event, since with no intents discord.js's own drops a thread's parent, and is held back until the
  // last shard is up.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => router.receive(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway failed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway is back'));
  // `isReady()` stays true after a fatal close, so only this event tells.
  const lost = new Promise<ConnectionError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => {
      const unknown = `Discord closed the gateway for good (code ${code}). Upgrade last-tuft.`;
      resolve(new ConnectionError(FATAL_CLOSES[code] ?? unknown));
    });
  });

  try {
    const application = Application.parse(await client.rest.get(Routes.currentApplication()));
    if (application.interactions_endpoint_url) {
      throw new ConnectionError(
        "Discord sends this application's commands to an Interactions Endpoint URL. Clear that field in the Developer Portal, under General Information.",
      );
    }
    if (await register(client.rest, application.id, app.commands)) log.info('Registered the slash commands');
    await Promise.race([client.login(access.token), lost.then((error) => Promise.reject(error))]);

    const permissions = PermissionFlagsBits.AttachFiles | PermissionFlagsBits.EmbedLinks;
    return {
      invite: `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${permissions}`,
      lost,
      isReady: () => client.ws.shards.every((shard) => shard.status === Status.Ready),
      async close() {
        client.ws.removeAllListeners(GatewayDispatchEvents.InteractionCreate);
        await Promise.race([router.drain(), setTimeout(DRAIN_MS, undefined, { ref: false })]);
        await hangUp(client);
      },
    };
  } catch (error) {
    await hangUp(client);
    throw explain(error, access);
  }
}

function createClient({ token, api, shards }: Access): Client {
  const client = new Client({
    intents: [],
    ...(shards ? { shardCount: shards.count, shards: shards.ids } : { shards: 'auto' }),
    rest: api ? { api } : {},
    // Nothing reads these caches, and they would grow with every member who ever pressed a button.
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      EntitlementManager: 0,
    }),
  });
  client.rest.setToken(token);
  return client;
}

/** `destroy` waits for Discord to close the socket, which a dead network never does. */
const hangUp = (client: Client): Promise<void> => Promise.race([client.destroy(), setTimeout(1000)]);

function explain(error: unknown, { api }: Access): ConnectionError {
  if (error instanceof ConnectionError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new ConnectionError(BAD_TOKEN);
  const reason =
    error instanceof z.ZodError
      ? "the answer was not Discord's"
      : error instanceof Error
        ? error.message || error.name
        : String(error);
  const cure = api ? 'Check DISCORD_API_URL.' : "Check this machine's network, then start again.";
  return new ConnectionError(`Could not connect to Discord (${reason.replace(/\s+/g, ' ')}). ${cure}`);
}
