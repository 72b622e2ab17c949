import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Deed, Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { listen, sendJson } from './loopback.ts';
import { createMessages, type Message } from './messages.ts';
import type { CommandOption } from './model.ts';
import { interactionPayload } from './payloads.ts';
import { type ApiRequest, type ApiResponse, type Backstage, decode, respond } from './rest.ts';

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
  /** What the bot has registered. */
  commands(): readonly CommandOption[];
  /** Tells the bot what a member did. */
  interact(deed: Deed): Exchange;
  close(): Promise<void>;
}

/** Listens on a free port. */
export async function startStandIn(
  middleware: Middleware = (_, proceed) => proceed(),
  clock: () => number = Date.now,
): Promise<StandIn> {
  const token = `stand-in-${randomBytes(24).toString('hex')}`;
  const messages = createMessages();
  const exchanges = new LRUCache<string, Exchange>({ max: 4000 });

  const http = await listen(0, async (incoming, outgoing) => {
    const request = await decode(incoming);
    const response = await middleware(request, () => respond(stage, request));
    if (response === 'hang-up') incoming.socket.end();
    else sendJson(outgoing, response.status, response.body, response.headers);
  });
  const gateway = new Gateway(http, token);
  const stage: Backstage = {
    token,
    gatewayUrl: gateway.url,
    commands: [],
    exchange: (key) => exchanges.get(key),
  };

  return {
    token,
    api: `http://${http.host}/api`,
    gateway,
    messages,
    commands: () => stage.commands,
    interact(deed) {
      const exchange = new Exchange(deed, messages, clock);
      exchanges.set(exchange.token, exchange);
      gateway.dispatch(
        'INTERACTION_CREATE',
        interactionPayload(exchange, stage.commands),
        deed.channel.server,
      );
      return exchange;
    },
    async close() {
      gateway.drop();
      await http.close();
    },
  };
}
