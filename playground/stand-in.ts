import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type ApiRequest, type ApiResponse, decode } from './api-request.ts';
import { type Backstage, createBackstage } from './backstage.ts';
import { type Clocks, type Deed, Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { listen, sendJson } from './loopback.ts';
import { type Message, snowflake, type Upload } from './messages.ts';
import type { CommandOption } from './model.ts';
import { interactionPayload } from './payloads.ts';
import { respond } from './rest.ts';

/** Sits between the bot and the API, to watch requests or to spoil them. One that gives `hang-up` closes the socket. */
export type Middleware = (
  request: ApiRequest,
  proceed: () => ApiResponse,
) => Promise<ApiResponse | 'hang-up'> | ApiResponse | 'hang-up';

/** Discord on loopback, as strict as its documentation. It knows nothing of the bot that it serves. */
export interface StandIn {
  /** What to give the bot as its token, and as the API's address. */
  readonly token: string;
  readonly api: string;
  readonly gateway: Gateway;
  readonly messages: LRUCache<string, Message>;
  readonly stage: Backstage;
  /** Tells of each request that has been served. */
  readonly events: EventEmitter<{ request: [] }>;
  /** What the bot has registered. */
  commands(): readonly CommandOption[];
  /**
   * Tells the bot what a member did. So that a script need not wait as a thumb does, Discord's clock first skips
   * ahead until `gap` milliseconds have passed since that member last pressed.
   */
  interact(deed: Deed, gap?: number): Exchange;
  /** Keeps a member's file, and gives its id for a command's option. */
  attach(file: Upload): string;
  /** Adds the bot's user to a server, or removes it. */
  setBotIn(server: string, hasBot: boolean): void;
  close(): Promise<void>;
}

/** Listens on a free port. */
export async function startStandIn(
  middleware: Middleware = (_, proceed) => proceed(),
  clocks: Clocks = { short: Date.now, long: Date.now },
): Promise<StandIn> {
  const token = `stand-in-${randomBytes(24).toString('hex')}`;
  const events = new EventEmitter<{ request: [] }>();

  const http = await listen(0, async (incoming, outgoing) => {
    const file = stage.attachments.get(/^.attachments.(\d+)$/.exec(incoming.url ?? '')?.[1] ?? '');
    if (file) return void outgoing.end(file.bytes);
    const request = await decode(incoming);
    const response = await middleware(request, () => respond(stage, request));
    if (response === 'hang-up') incoming.socket.end();
    else sendJson(outgoing, response.status, response.body, response.headers);
    events.emit('request');
  });
  const gateway = new Gateway(http, token, () =>
    [...stage.servers].flatMap(([id, { hasBot }]) => (hasBot ? [id] : [])),
  );
  const stage: Backstage = createBackstage(token, gateway, clocks);
  const pressedAt = new LRUCache<string, number>({ max: 4000 });
  let skipped = 0;

  function timeOf(deed: Deed, gap: number): number {
    const now = Date.now() + skipped;
    if (!('customId' in deed)) return now;
    const time = Math.max(now, (pressedAt.get(deed.member.id) ?? 0) + gap);
    skipped += time - now;
    pressedAt.set(deed.member.id, time);
    return time;
  }

  function setBotIn(id: string, hasBot: boolean): void {
    stage.servers.set(id, { ...stage.servers.get(id), hasBot });
    gateway.dispatch(hasBot ? 'GUILD_CREATE' : 'GUILD_DELETE', { id }, id);
  }

  return {
    setBotIn,
    token,
    api: `http://${http.host}/api`,
    gateway,
    stage,
    events,
    messages: stage.messages,
    commands: () => stage.commands,
    attach(file) {
      const id = snowflake();
      stage.attachments.set(id, { ...file, url: `http://${http.host}/attachments/${id}` });
      return id;
    },
    interact(deed, gap = 0) {
      const { server, isUserInstall } = deed.channel;
      if (server && !isUserInstall && !stage.servers.has(server)) setBotIn(server, true);
      const exchange = new Exchange(snowflake(timeOf(deed, gap)), deed, stage.messages, clocks);
      stage.exchanges.set(exchange.token, exchange);
      stage.members.set(deed.member.id, deed.member);
      if (!stage.channels.has(deed.channel.id)) stage.channels.set(deed.channel.id, deed.channel);
      gateway.dispatch('INTERACTION_CREATE', interactionPayload(exchange, stage), deed.channel.server);
      return exchange;
    },
    async close() {
      gateway.drop();
      await http.close();
    },
  };
}
