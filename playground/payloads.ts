// The JSON in which Discord tells a bot of itself, of a message and of an interaction.

import { ApplicationCommandOptionType, ChannelType, InteractionType, PermissionFlagsBits } from 'discord.js';
import { type Backstage, BOT, MODERATOR } from './backstage.ts';
import type { Deed, Exchange } from './exchange.ts';
import { FLAGS } from './limits.ts';
import type { Message } from './messages.ts';
import type { Channel, CommandOption, Member, Role } from './model.ts';

const {
  AttachFiles,
  CreatePublicThreads,
  ReadMessageHistory,
  EmbedLinks,
  ManageGuild,
  ManageRoles,
  SendMessages,
  SendMessagesInThreads,
  UseExternalApps,
  ViewChannel,
} = PermissionFlagsBits;

/** A user object. */
export const userPayload = ({ id, name, isBot = false }: Member): object => ({
  id,
  username: `user${id}`,
  global_name: name,
  discriminator: '0',
  avatar: null,
  bot: isBot,
});

/** An upload is given back under the address at which Discord keeps it. */
function stored({ channel, files }: Message, { url }: { url: string }): object {
  const file = files.find(({ name }) => url === `attachment://${name}`);
  return { url: `https://cdn.invalid/attachments/${channel.id}/${file?.id}/${file?.name}?ex=0` };
}

/** A message object. A file that a component shows is not listed among the attachments. */
export const messagePayload = (message: Message): object => ({
  id: message.id,
  channel_id: message.channel.id,
  type: 20,
  author: userPayload(BOT),
  content: '',
  timestamp: new Date().toISOString(),
  flags: FLAGS.componentsV2 | (message.isPrivate ? FLAGS.ephemeral : 0),
  components: message.components.map((part) =>
    part.type === 12
      ? { ...part, items: part.items.map((item) => ({ ...item, media: stored(message, item.media) })) }
      : part,
  ),
  attachments: [],
  embeds: [],
  mentions: [],
  mention_roles: [],
});

/** A role object. */
export const rolePayload = ({ holders, ...role }: Role): object => ({
  ...role,
  managed: holders.includes(BOT.id),
});

const SEND = SendMessages | SendMessagesInThreads;

/** A server can have the commands without the bot's user. */
export const hasBot = ({ servers }: Backstage, { server = '' }: Pick<Channel, 'server'>): boolean =>
  servers.get(server)?.hasBot !== false;

const botPermissionsIn = ({ refusesFiles, denies, isUserInstall }: Channel): string =>
  String(
    EmbedLinks |
      (refusesFiles ? 0n : AttachFiles) |
      (isUserInstall || denies === 'history' ? 0n : ReadMessageHistory) |
      (isUserInstall || denies === 'threads' ? 0n : CreatePublicThreads) |
      (isUserInstall || denies === 'view' ? 0n : ViewChannel) |
      (isUserInstall || denies === 'send' ? 0n : SEND),
  );

function channelPayload({ id, name, server, parent, isUserInstall, closed }: Channel): object {
  const { PrivateThread, PublicThread, GuildText, GroupDM, DM } = ChannelType;
  const type = parent
    ? closed === 'private'
      ? PrivateThread
      : PublicThread
    : server
      ? GuildText
      : isUserInstall
        ? GroupDM
        : DM;
  return {
    id,
    type,
    name,
    guild_id: server,
    parent_id: parent,
    ...(parent && { thread_metadata: { locked: closed === 'locked' } }),
  };
}

/** The role that all members have. It has its server's id. */
export const everyoneRole = (id: string): object => ({
  id,
  name: '@everyone',
  position: 0,
  permissions: String(ViewChannel | SEND),
});

/** A channel as it is fetched. */
export const channelWithOverwrites = (channel: Channel): object => ({
  ...channelPayload(channel),
  permission_overwrites:
    channel.denies === 'send' ? [{ id: BOT.id, type: 1, allow: '0', deny: String(SEND) }] : [],
});

/** The data of an INTERACTION_CREATE event. */
export function interactionPayload({ id, token, deed }: Exchange, stage: Backstage): object {
  const { member, channel } = deed;
  const { server, isUserInstall } = channel;
  const user = userPayload(member);
  const permissions = String(
    ViewChannel |
      SEND |
      (channel.refusesApps ? 0n : UseExternalApps) |
      (member.managesServer ? ManageGuild | ManageRoles : 0n) |
      (member.isAdministrator ? PermissionFlagsBits.Administrator : 0n),
  );
  return {
    id,
    token,
    version: 1,
    application_id: BOT.id,
    app_permissions: botPermissionsIn({
      ...channel,
      isUserInstall: isUserInstall || !hasBot(stage, channel),
    }),
    attachment_size_limit: 10 * 2 ** 20,
    authorizing_integration_owners: isUserInstall ? { 1: member.id } : { 0: server ?? '0' },
    context: server ? 0 : isUserInstall ? 2 : 1,
    entitlements: [],
    locale: member.locale ?? 'en-GB',
    channel_id: channel.id,
    channel: channelPayload(channel),
    ...(server
      ? {
          guild_id: server,
          guild_locale: channel.locale ?? 'en-US',
          guild: {
            id: server,
            locale: channel.locale ?? 'en-US',
            features: channel.locale ? ['COMMUNITY'] : [],
          },
          member: {
            user,
            permissions,
            roles: member.managesServer ? [MODERATOR] : [],
            joined_at: '2020-01-01T00:00:00Z',
          },
        }
      : { user }),
    ...deedPayload(deed, stage),
  };
}

function deedPayload(deed: Deed, stage: Backstage): object {
  if ('command' in deed) {
    const { command, options, focused } = deed;
    return {
      type: InteractionType[focused ? 'ApplicationCommandAutocomplete' : 'ApplicationCommand'],
      data: {
        id: BOT.id,
        resolved: resolved(stage, Object.values(options).map(String)),
        ...commandData(command.split(' '), deed, stage.commands),
      },
    };
  }
  const message = deed.message && messagePayload(deed.message);
  if ('modal' in deed) {
    const components = deed.modal.components.map(({ component: { type, custom_id } }) => {
      const values = deed.fields[custom_id] ?? [];
      return {
        type: 18,
        component: { type, custom_id, ...(type === 4 ? { value: values[0] ?? '' } : { values }) },
      };
    });
    const data = {
      custom_id: deed.modal.custom_id,
      components,
      resolved: resolved(stage, Object.values(deed.fields).flat()),
    };
    return { type: InteractionType.ModalSubmit, message, data };
  }
  const { customId: custom_id, picks: values } = deed;
  const controls = deed.message.components.flatMap((part) => (part.type === 1 ? part.components : []));
  const component_type = controls.find((one) => one.custom_id === custom_id)?.type ?? 2;
  return {
    type: InteractionType.MessageComponent,
    message,
    data: { custom_id, component_type, ...(values && { values, resolved: resolved(stage, values) }) },
  };
}

/** The users, channels, files and roles whose ids are among some values. */
function resolved(stage: Backstage, ids: readonly string[]): object {
  const { members, channels, roles } = stage;
  const found = <T>(find: (id: string) => T | undefined, payload: (one: T) => object): object =>
    Object.fromEntries(ids.flatMap((id) => [find(id)].flatMap((one) => (one ? [[id, payload(one)]] : []))));
  return {
    users: found((id) => members.get(id), userPayload),
    channels: found(
      (id) => channels.get(id),
      (channel) => ({
        ...channelPayload(channel),
        app_permissions: hasBot(stage, channel) ? botPermissionsIn(channel) : undefined,
      }),
    ),
    attachments: found(
      (id) => stage.attachments.get(id),
      ({ name, bytes, url }) => ({ filename: name, size: bytes.length, url }),
    ),
    roles: found((id) => roles.find((role) => role.id === id), rolePayload),
  };
}

/** A chat command and a subcommand are both type 1. What is not registered is sent anyway, as a stale client would. */
function commandData(
  [name, ...rest]: readonly string[],
  deed: Extract<Deed, { command: string }>,
  known: readonly CommandOption[] = [],
): object {
  const below = known.find((option) => option.name === name)?.options;
  const typeOf = (key: string): number =>
    below?.find((option) => option.name === key)?.type ?? ApplicationCommandOptionType.String;
  const options =
    rest.length > 0
      ? [commandData(rest, deed, below)]
      : Object.entries(deed.options).map(([key, value]) => ({
          name: key,
          type: typeOf(key),
          value,
          focused: key === deed.focused || undefined,
        }));
  return { type: 1, name, options };
}
