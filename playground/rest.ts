import type { ApiRequest, ApiResponse } from './api-request.ts';
import type { Backstage } from './backstage.ts';
import { BOT } from './backstage.ts';
import { LOGINS_A_DAY } from './gateway.ts';
import { CommandsBody, check, INVALID_BODY, RateLimited, Refused } from './limits.ts';
import { snowflake } from './messages.ts';
import type { CommandOption } from './model.ts';
import { messagePayload, userPayload } from './payloads.ts';
import { inChannel, inServer, notFound } from './servers.ts';

/** The part of Discord's API that a bot of slash commands and buttons uses. */
export function respond(stage: Backstage, request: ApiRequest): ApiResponse {
  try {
    const body = /^\/(interactions|webhooks)\//.test(request.path)
      ? byToken(stage, request)
      : asBot(stage, request);
    return { status: body === undefined ? 204 : 200, body };
  } catch (error) {
    if (error instanceof RateLimited) {
      const body = { message: error.message, retry_after: error.seconds, global: error.scope === 'global' };
      const headers = { 'retry-after': String(error.seconds), 'x-ratelimit-scope': error.scope };
      return {
        status: 429,
        body,
        headers: body.global ? { ...headers, 'x-ratelimit-global': 'true' } : headers,
      };
    }
    if (!(error instanceof Refused)) throw error;
    return { status: error.status, body: { code: error.code, message: error.message } };
  }
}

function byToken(stage: Backstage, { method, path, query, body, uploads }: ApiRequest): unknown {
  const [, root, id, token = '', ...rest] = path.split('/');
  const exchange = stage.exchanges.get(token);
  if (root === 'interactions' && exchange?.id !== id) throw new Refused(404, 10062, 'Unknown interaction');
  if (!exchange || (root === 'webhooks' && id !== BOT.id)) throw new Refused(404, 10015, 'Unknown Webhook');
  if (method === 'PATCH' && rest[0] === 'messages' && rest[1]) {
    stage.countEdit(token);
    return messagePayload(exchange.edit(rest[1], body, uploads));
  }
  switch ([method, root, ...rest].join(' ')) {
    case 'POST interactions callback': {
      const message = exchange.callback(body, uploads);
      return message && query.get('with_response') === 'true'
        ? { resource: { message: messagePayload(message) } }
        : undefined;
    }
    case 'POST webhooks':
      return messagePayload(exchange.followUp(body, uploads));

    case 'DELETE webhooks messages @original':
      return exchange.deleteOriginal();
    default:
      throw notFound();
  }
}

function asBot(stage: Backstage, request: ApiRequest): unknown {
  const { method, path, query, authorization, body } = request;
  if (authorization !== `Bot ${stage.token}`) throw new Refused(401, 0, '401: Unauthorized');
  stage.countRequest();
  if (path.startsWith('/channels/')) return inChannel(stage, request);
  if (path.startsWith('/guilds/')) return inServer(stage, request);
  switch (`${method} ${path}`) {
    case 'GET /users/@me':
      return userPayload(BOT);
    case 'GET /gateway/bot':
      return {
        url: stage.gateway.url,
        shards: stage.shards,
        session_start_limit: {
          total: LOGINS_A_DAY,
          remaining: LOGINS_A_DAY - stage.gateway.logins,
          reset_after: 3_600_000,
          max_concurrency: 16,
        },
      };
    case 'GET /applications/@me':
      return {
        id: BOT.id,
        name: BOT.name,
        interactions_endpoint_url: null,
        integration_types_config: {
          0: { oauth2_install_params: { scopes: stage.defaultScopes, permissions: '0' } },
          ...(stage.allowsUserInstall && { 1: {} }),
        },
      };
    case `GET /applications/${BOT.id}/commands`:
      return query.get('with_localizations') === 'true'
        ? stage.commands
        : JSON.parse(
            JSON.stringify(stage.commands, (key, value) =>
              key.endsWith('_localizations') ? undefined : value,
            ),
          );
    case `PUT /applications/${BOT.id}/commands`: {
      const added = {
        type: 1,
        application_id: BOT.id,
        default_member_permissions: null,
        nsfw: false,
        dm_permission: true,
        version: snowflake(),
        name_localizations: null,
      };
      const commands = check(CommandsBody, body);
      if (!stage.allowsUserInstall && commands.some((command) => command.integration_types?.includes(1)))
        throw new Refused(400, INVALID_BODY, 'This application cannot be installed by users');
      const hasEntryPoint = (list: readonly CommandOption[]): boolean => list.some(({ type }) => type === 4);
      if (hasEntryPoint(stage.commands) && !hasEntryPoint(commands))
        throw new Refused(400, 50240, "You cannot remove this app's Entry Point command");
      stage.commands = commands.map((command) => ({
        id: snowflake(),
        ...added,
        ...asStored(command),
      }));
      return stage.commands;
    }
    default:
      throw notFound();
  }
}

/** Discord keeps no empty list and no `required: false`. */
const asStored = ({ options, required, ...rest }: CommandOption): CommandOption => ({
  ...rest,
  ...(required && { required }),
  ...(options?.length && { options: options.map(asStored) }),
});
