// What Discord tells of the application, before the bot logs in.

import {
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { ConnectionError } from './faults.ts';

const Install = z.object({ oauth2_install_params: z.object({ scopes: z.array(z.string()) }).nullish() });
const Described = z.object({
  id: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), Install).nullish(),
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

/** The application, as the Developer Portal has it. */
export interface Application {
  readonly id: string;
  /** The links that add the bot to a server and, if that is allowed, to an account. */
  readonly invite: string;
  readonly userInstall: string | undefined;
  readonly allowsServers: boolean;
  /** What its profile's Add App button installs in a server, if it has such a button. */
  readonly defaultScopes: readonly string[] | undefined;
}

/** Throws a `ConnectionError` if its commands would never reach the gateway. */
export async function fetchApplication(rest: REST): Promise<Application> {
  const {
    id,
    interactions_endpoint_url,
    integration_types_config: installs,
  } = Described.parse(await rest.get(Routes.currentApplication()));
  if (interactions_endpoint_url) {
    throw new ConnectionError(
      "Discord sends this application's commands to an Interactions Endpoint URL. Clear that field in the Developer Portal, under General Information.",
    );
  }
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const authorize = `https://discord.com/oauth2/authorize?client_id=${id}`;
  return {
    id,
    invite: `${authorize}&scope=bot+applications.commands&permissions=${PermissionFlagsBits.AttachFiles}`,
    userInstall: installs?.[UserInstall] && `${authorize}&integration_type=1&scope=applications.commands`,
    allowsServers: !installs || GuildInstall in installs,
    defaultScopes: installs?.[GuildInstall]?.oauth2_install_params?.scopes,
  };
}

/** Where the gateway is, how many shards it wants, and how many logins are left. */
export const fetchGateway = async (rest: REST): Promise<APIGatewayBotInfo> =>
  GatewayInfo.parse(await rest.get(Routes.gatewayBot()));
