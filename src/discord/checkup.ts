// Each thing that the bot needs of Discord, tried once. A trial gives a word on what it found, or throws what to do.

import { EventEmitter, once } from 'node:events';
import { SimpleIdentifyThrottler } from '@discordjs/ws';
import { ComponentType, DiscordAPIError, RESTJSONErrorCodes, type RequestData, Routes } from 'discord.js';
import pTimeout from 'p-timeout';
import { pino } from 'pino';
import { z } from 'zod';
import { causeOf } from '../causes.ts';
import type { App, Message } from './app.ts';
import { type Application, fetchApplication, fetchGateway } from './application.ts';
import { BAD_TOKEN, ConnectionError } from './faults.ts';
import { bodyOf, requestOf } from './payload.ts';
import { changeOfCommands } from './register.ts';
import { WithId } from './responder.ts';
import { type Access, Api } from './rest.ts';
import { Shard } from './shard.ts';

const LOGIN_MS = 20_000;
/** An HTTP date is in whole seconds, and takes a moment to arrive. */
const MAX_SKEW_SECONDS = 5;

const { UnknownChannel, MissingAccess, MissingPermissions } = RESTJSONErrorCodes;
const Gallery = z.object({
  type: z.literal(ComponentType.MediaGallery),
  items: z.array(z.object({ media: z.object({ url: z.string() }) })),
});

/** What went wrong, and what to do. `needs` are the permissions without which it would. It repeats no request. */
export function adviceOn(error: unknown, needs?: string): string {
  if (error instanceof ConnectionError) return error.message;
  if (!(error instanceof DiscordAPIError))
    return `Discord did not answer as it should (${causeOf(error)}). Check the network, DISCORD_API_URL and discordstatus.com.`;
  if (error.status === 401) return BAD_TOKEN;
  const refusal = `Discord refused it (${error.status}, code ${error.code}).`;
  if (error.code === UnknownChannel) return `${refusal} There is no such channel: copy its id again.`;
  return needs && (error.code === MissingAccess || error.code === MissingPermissions)
    ? `${refusal} Add the bot to that server, and give it ${needs} in that channel.`
    : `${refusal} Try again, and if it stays so, report it with this output.`;
}

/** The trials, in the order in which each needs the one before. */
export class Checkup {
  readonly #access: Access;
  readonly #api: Api;
  readonly #log = pino({ level: 'warn' }, { write: (line) => (this.#lastTrouble = JSON.parse(line).cause) });
  #lastTrouble: string | undefined;
  #application: Application | undefined;
  #skew = Number.NaN;
  #posted: `/${string}` = '/';

  constructor(access: Access) {
    this.#access = access;
    this.#api = new Api(access, this.#log, () => undefined);
  }

  async token(): Promise<string> {
    this.#api.asBot.once('response', (_, { headers }) => {
      this.#skew = Math.round((Date.now() - Date.parse(headers.get('date') ?? '')) / 1000);
    });
    return `bot ${WithId.parse(await this.#api.asBot.get(Routes.user())).id}`;
  }

  async clock(): Promise<string> {
    if (Number.isNaN(this.#skew))
      throw new ConnectionError('The answer had no date to compare with. Check DISCORD_API_URL.');
    if (Math.abs(this.#skew) <= MAX_SKEW_SECONDS) return `within ${MAX_SKEW_SECONDS} s of Discord's`;
    throw new ConnectionError(
      `It is ${Math.abs(this.#skew)} s ${this.#skew > 0 ? 'ahead of' : 'behind'} Discord's, so deadlines show wrongly. Turn on this machine's time synchronisation.`,
    );
  }

  async installs(): Promise<string> {
    this.#application = await fetchApplication(this.#api.asBot);
    const { allowsServers, defaultScopes, userInstall } = this.#application;
    if (!allowsServers)
      throw new ConnectionError(
        'No server can add the bot. In the Developer Portal, under Installation, turn on Guild Install.',
      );
    if (defaultScopes && !defaultScopes.includes('bot')) {
      throw new ConnectionError(
        'The Add App button gives a server the commands without the bot, which then cannot post or give a role. In the Developer Portal, under Installation, add "bot" to the scopes of Guild Install.',
      );
    }
    return userInstall ? 'servers and members' : 'servers';
  }

  async commands(wanted: App['commands']): Promise<string> {
    const { id, userInstall } = this.#application ?? (await fetchApplication(this.#api.asBot));
    if (await changeOfCommands(this.#api.asBot, id, wanted(Boolean(userInstall))))
      throw new ConnectionError(
        "Those that Discord has are not this version's. Start the bot, which registers them.",
      );
    return 'as this version has them';
  }

  /** It spends one of the day's logins. */
  async gateway(): Promise<string> {
    const info = await fetchGateway(this.#api.asBot);
    const { token, shards } = this.#access;
    const outcome = new EventEmitter();
    const settle = (): void => void outcome.emit('settled');
    const shard = new Shard(
      shards?.ids[0] ?? 0,
      {
        token,
        shardCount: shards?.count ?? info.shards,
        throttler: new SimpleIdentifyThrottler(1),
        loggingIn: new Set(),
        log: this.#log,
        info: async () => info,
        onEvent: () => undefined,
        onTrouble: settle,
      },
      info,
    );
    try {
      await pTimeout(Promise.race([once(outcome, 'settled'), shard.run(settle)]), {
        milliseconds: LOGIN_MS,
        message: false,
      });
      if (shard.isReady) return `${info.session_start_limit.remaining - 1} of today's logins are left`;
      throw new ConnectionError(
        `It cannot log in (${this.#lastTrouble ?? 'no answer'}). See that this machine may open WebSockets, and try again later.`,
      );
    } finally {
      await shard.stop();
    }
  }

  async post(channel: string, message: Message): Promise<string> {
    const { id } = WithId.parse(
      await this.#api.asBot.post(Routes.channelMessages(channel), await withPicture(message)),
    );
    this.#posted = Routes.channelMessage(channel, id);
    return 'a board with its picture';
  }

  async edit(message: Message): Promise<string> {
    await this.#api.asBot.patch(this.#posted, await withPicture(message));
    return 'a second picture';
  }

  async read({ upload }: Message): Promise<string> {
    const { components } = z
      .object({ components: z.array(z.unknown()) })
      .parse(await this.#api.asBot.get(this.#posted));
    const urls = components.flatMap(
      (part) => Gallery.safeParse(part).data?.items.map(({ media }) => media.url) ?? [],
    );
    if (urls.length === 1 && urls[0]?.includes(`/${upload?.name}`)) return 'the second picture, alone';
    throw new ConnectionError(
      'The message does not show the second picture alone, so boards would not change. Report it with this output.',
    );
  }

  async delete(): Promise<string> {
    await this.#api.asBot.delete(this.#posted);
    return 'the board is gone';
  }

  close(): void {
    this.#api.close();
  }
}

async function withPicture({ components, upload }: Message): Promise<RequestData> {
  const file = upload && { name: upload.name, bytes: await upload.make() };
  return requestOf(bodyOf({ components, file }, 'post'), file);
}
