import { createHash } from 'node:crypto';
import { DiscordAPIError, PermissionFlagsBits, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Message, Obstacle, Outbound } from './app.ts';
import type { Attachment } from './multipart.ts';
import { bodyOf, requestOf } from './payload.ts';
import { allows } from './request.ts';
import { byToken, hasCode, isPastAnswering, WithId, type Written } from './responder.ts';
import type { Api } from './rest.ts';
import { Uploads } from './uploads.ts';

/** A token lives for 15 minutes. */
const TOKEN_MS = 14 * 60_000;
/** How far this machine's clock may be ahead of Discord's. */
const SKEW_MS = 5 * 60_000;

const History = z.array(z.object({ author: WithId, components: z.unknown().optional() }));
const Roles = z.array(z.object({ id: z.string(), position: z.number(), permissions: z.string() }));
const Holder = z.object({ roles: z.array(z.string()) });

/** The bot's one way out, beside its answers. */
export class Outbox implements Outbound {
  readonly hears: Outbound['hears'];
  readonly #api: Api;
  readonly #uploads: Uploads;
  /** By message, the route of the latest interaction that wrote it. It holds a token, and so is never stored. */
  readonly #routes = new LRUCache<string, Written['route']>({ max: 10_000, ttl: TOKEN_MS });

  constructor(api: Api, log: Logger, hears: Outbound['hears']) {
    this.hears = hears;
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

  /** Discord drops a second post with the same nonce for a few minutes only, so a further try looks first. */
  readonly post: Outbound['post'] = (channel, message, { key, firstTriedAt }) => {
    const send = async (): Promise<void> => {
      if (firstTriedAt !== undefined && (await this.#isPosted(channel, message, firstTriedAt))) return;
      const nonce = createHash('sha256').update(`${channel}:${key}`).digest('hex').slice(0, 25);
      const to = { channel, mayAttach: false };
      await this.#uploads.send(message, await this.#uploads.prepare(message, to), to, (payload) =>
        this.#api.asBot.post(
          Routes.channelMessages(channel),
          requestOf({ ...bodyOf(payload, 'post'), nonce, enforce_nonce: true }, payload.file),
        ),
      );
    };
    return obstacleTo(send());
  };

  readonly setRole: Outbound['setRole'] = async ({ server, member, role, held }) => {
    try {
      await this.#api.asBot[held ? 'put' : 'delete'](Routes.guildMemberRole(server, member, role));
      return undefined;
    } catch (error) {
      return hasCode(error, RESTJSONErrorCodes.UnknownMember) ? 'away' : obstacleIn(error);
    }
  };

  readonly whoCannotGrant: Outbound['whoCannotGrant'] = async (server, role, held) => {
    const roles = Roles.parse(await this.#api.asBot.get(Routes.guildRoles(server)));
    const self = Holder.parse(await this.#api.asBot.get(Routes.guildMember(server, await this.#self())));
    const { position = Number.POSITIVE_INFINITY } = roles.find(({ id }) => id === role) ?? {};
    const outranks = (ids: readonly string[]): boolean =>
      roles.some((one) => ids.includes(one.id) && one.position > position);
    const mayManage = roles.some(
      ({ id, permissions }) =>
        [server, ...self.roles].includes(id) && allows(permissions, PermissionFlagsBits.ManageRoles),
    );
    if (!mayManage || !outranks(self.roles)) return 'bot';
    return held && !outranks(held) ? 'member' : undefined;
  };

  async #self(): Promise<string> {
    return WithId.parse(await this.#api.asBot.get(Routes.user())).id;
  }

  /** A post is known by its buttons. Without Read Message History, Discord gives no messages. */
  async #isPosted(channel: string, { components }: Message, since: number): Promise<boolean> {
    const buttonsIn = (parts: unknown): string =>
      String(JSON.stringify(parts ?? []).match(/"custom_id":"[^"]*"/g));
    const after = String(SnowflakeUtil.generate({ timestamp: Math.floor(since - SKEW_MS) }));
    const query = new URLSearchParams({ after, limit: '100' });
    const history = History.parse(await this.#api.asBot.get(Routes.channelMessages(channel), { query }));
    const self = await this.#self();
    return history.some(
      (old) => old.author.id === self && buttonsIn(old.components) === buttonsIn(components),
    );
  }
}

const obstacleTo = (request: Promise<unknown>): Promise<Obstacle | undefined> =>
  request.then(() => undefined, obstacleIn);

/** A body that Discord cannot take is the bot's own fault, and too many edits pass, so neither is an obstacle. */
function obstacleIn(error: unknown): Obstacle {
  if (isPastAnswering(error)) return 'forbidden';
  const { InvalidFormBodyOrContentType, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } =
    RESTJSONErrorCodes;
  if (
    !(error instanceof DiscordAPIError) ||
    error.status === 401 ||
    hasCode(error, InvalidFormBodyOrContentType, MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
  )
    throw error;
  return error.status === 404 ? 'gone' : 'forbidden';
}
