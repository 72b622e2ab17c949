import { createHash } from 'node:crypto';
import {
  ChannelType,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Obstacle, Outbound, Servers } from './app.ts';
import { isRefusal } from './faults.ts';
import type { Attachment } from './multipart.ts';
import { bodyOf, type Payload, requestOf } from './payload.ts';
import { whoCannotGrant, whyCannotPost } from './permissions.ts';
import { byToken, hasCode, isPastAnswering, WithId, type Written } from './responder.ts';
import type { Api } from './rest.ts';
import { Uploads } from './uploads.ts';

/** A token lives for 15 minutes. */
const TOKEN_MS = 14 * 60_000;
/** How far this machine's clock may be ahead of Discord's. */
const SKEW_MS = 5 * 60_000;

const DOWNLOAD_MS = 10_000;

/** A post's mark is the `id` of its first component, above any that Discord gives out by itself. */
const MIN_MARK = 1000;

const History = z.array(
  WithId.extend({ author: WithId, components: z.array(z.object({ id: z.number().optional() })).optional() }),
);

/** The bot's one way out, beside its answers. */
export class Outbox implements Outbound {
  readonly servers: Servers;
  readonly #api: Api;
  readonly #uploads: Uploads;
  /** By message, the route of the latest interaction that wrote it. It holds a token, and so is never stored. */
  readonly #routes = new LRUCache<string, Written['route']>({ max: 10_000, ttl: TOKEN_MS });

  constructor(api: Api, log: Logger, servers: Servers) {
    this.servers = servers;
    this.#api = api;
    this.#uploads = new Uploads(log);
  }

  hasToken(message: string): boolean {
    return this.#routes.has(message);
  }

  remember({ id, route }: Written): void {
    this.#routes.set(id, route);
  }

  /** A token needs no permission and reaches a private message too, so it comes first. */
  readonly edit: Outbound['edit'] = async ({ channel, id, mayEdit }, message) => {
    const route = this.#routes.get(id);
    if (!route && !mayEdit) return 'forbidden';
    const to = { channel, mayAttach: false };
    const file = await this.#uploads.prepare(message, to);
    const patch = (
      send: (body: object, file: Attachment | undefined) => Promise<unknown>,
    ): Promise<Obstacle | undefined> =>
      obstacleTo(
        this.#uploads.send(message, file, to, (payload) => send(bodyOf(payload, 'update'), payload.file)),
      );

    if (route) {
      const obstacle = await patch((...request) => this.#api.answers.patch(route, byToken(...request)));
      if (obstacle !== 'forbidden') return obstacle;
      this.#routes.delete(id);
    }
    if (!mayEdit) return 'forbidden';
    return patch((...request) =>
      this.#api.asBot.patch(Routes.channelMessage(channel, id), requestOf(...request)),
    );
  };

  /** Discord drops a second post with the same nonce for a few minutes only, so a further try looks for its mark first. */
  readonly post: Outbound['post'] = (channel, message, { key, firstTriedAt }) => {
    const hash = createHash('sha256').update(`${channel}:${key}`).digest();
    const [nonce, mark] = [hash.toString('hex').slice(0, 25), MIN_MARK + hash.readUIntBE(0, 3)];
    const write = async ({ components, ...payload }: Payload): Promise<{ id: string }> => {
      const marked = components.map((part, at) => (at === 0 ? { ...part, id: mark } : part));
      const body = { ...bodyOf({ ...payload, components: marked }, 'post'), nonce, enforce_nonce: true };
      return WithId.parse(
        await this.#api.asBot.post(Routes.channelMessages(channel), requestOf(body, payload.file)),
      );
    };
    const send = async (): Promise<{ id: string }> => {
      const earlier = firstTriedAt !== undefined && (await this.#findPost(channel, mark, firstTriedAt));
      const to = { channel, mayAttach: false };
      return earlier
        ? { id: earlier }
        : this.#uploads.send(message, await this.#uploads.prepare(message, to), to, write);
    };
    return send().catch(obstacleIn);
  };

  readonly openThread: Outbound['openThread'] = (channel, name) => {
    const body = {
      name,
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    return this.#api.asBot
      .post(Routes.threads(channel), { body })
      .then((thread) => WithId.parse(thread), obstacleIn);
  };

  readonly archiveThread: Outbound['archiveThread'] = (thread) =>
    obstacleTo(this.#api.asBot.patch(Routes.channel(thread), { body: { archived: true } }));

  async download(url: string): Promise<Uint8Array> {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok) throw new Error(`Discord answered ${response.status} for an attachment`);
    return new Uint8Array(await response.arrayBuffer());
  }

  readonly setRole: Outbound['setRole'] = async ({ server, member, role, held }) => {
    try {
      await this.#api.asBot[held ? 'put' : 'delete'](Routes.guildMemberRole(server, member, role));
      return undefined;
    } catch (error) {
      return hasCode(error, RESTJSONErrorCodes.UnknownMember) ? 'away' : obstacleIn(error);
    }
  };

  readonly whoCannotGrant: Outbound['whoCannotGrant'] = (...question) =>
    whoCannotGrant(this.#api.asBot, ...question);

  readonly whyCannotPost: Outbound['whyCannotPost'] = (...question) =>
    whyCannotPost(this.#api.asBot, ...question);

  /** Without Read Message History, Discord gives no messages. */
  async #findPost(channel: string, mark: number, since: number): Promise<string | undefined> {
    const after = String(SnowflakeUtil.generate({ timestamp: Math.floor(since - SKEW_MS) }));
    const query = new URLSearchParams({ after, limit: '100' });
    const history = History.parse(await this.#api.asBot.get(Routes.channelMessages(channel), { query }));
    const self = WithId.parse(await this.#api.asBot.get(Routes.user()));
    return history.find(({ author, components }) => author.id === self.id && components?.[0]?.id === mark)
      ?.id;
  }
}

const obstacleTo = (request: Promise<unknown>): Promise<Obstacle | undefined> =>
  request.then(() => undefined, obstacleIn);

/** A body that Discord cannot take is the bot's own fault, and so no obstacle. */
function obstacleIn(error: unknown): Obstacle {
  if (isPastAnswering(error)) return 'forbidden';
  if (!isRefusal(error) || error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw error;
  return error.status === 404 ? 'gone' : 'forbidden';
}
