import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIInteractionDataResolvedChannel,
  type APIModalSubmissionComponent,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  GuildFeature,
  InteractionContextType,
  InteractionType,
  Locale,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import type { Named, Origin, PostFault, Request } from './app.ts';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

const { ViewChannel, SendMessages, SendMessagesInThreads, UseExternalApps, ManageGuild, ManageRoles } =
  PermissionFlagsBits;
/** What a role must not carry, if it is to be given as a prize. */
const POWERS = /^(Administrator|Manage|Kick|Ban|Moderate|Mute|Deafen|Move|MentionEveryone|ViewAuditLog)/;

/** An administrator has every permission. */
export const allows = (permissions: string | bigint | undefined, wanted: bigint): boolean =>
  new PermissionsBitField(BigInt(permissions ?? 0)).has(wanted);

/** The permission to write in a channel of that type. */
export const toSendIn = (type: ChannelType): bigint =>
  THREADS.includes(type) ? SendMessagesInThreads : SendMessages;

/** Whether it is a thread that some members cannot see, or cannot press in. */
export const isClosedThread = (channel: {
  type: ChannelType;
  thread_metadata?: { locked?: boolean };
}): boolean => channel.type === ChannelType.PrivateThread || channel.thread_metadata?.locked === true;

function postFaultIn(channel: APIInteractionDataResolvedChannel): PostFault | undefined {
  // Discord tells the bot's permissions only where the bot's user is in the server.
  if (channel.app_permissions === undefined) return 'no-bot';
  if (isClosedThread(channel)) return 'closed-thread';
  return allows(channel.app_permissions, ViewChannel | toSendIn(channel.type)) ? undefined : 'forbidden';
}

const parentOf = (channel: { type: ChannelType; parent_id?: string | null }): string | undefined =>
  (THREADS.includes(channel.type) && channel.parent_id) || undefined;

/** Gives nothing for the kinds of interaction that this bot never asks for. */
export function requestFrom(interaction: APIInteraction): Request | undefined {
  const origin = originOf(interaction);
  if (!origin) return undefined;
  if (interaction.type === InteractionType.Ping) return undefined;
  const { data, message } = interaction;
  const resolved: object = ('resolved' in data && data.resolved) || {};
  const from = { ...origin, named: namedIn(resolved, origin.server, interaction.application_id) };
  const onPrivateMessage = Boolean((message?.flags ?? 0) & MessageFlags.Ephemeral);
  if (interaction.type === InteractionType.MessageComponent) {
    const [customId, picks] = [interaction.data.custom_id, 'values' in data ? data.values : []];
    return { ...from, kind: 'press', customId, picks, message: interaction.message.id, onPrivateMessage };
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    const { custom_id: customId, components } = interaction.data;
    return {
      ...from,
      kind: 'submit',
      customId,
      fields: fieldsIn(components),
      message: message?.id,
      onPrivateMessage,
    };
  }
  if (interaction.data.type !== ApplicationCommandType.ChatInput) return undefined;
  const { focused, ...command } = flatten(interaction.data.name, interaction.data.options);
  return focused
    ? { ...from, kind: 'autocomplete', ...command, focused }
    : { ...from, kind: 'command', ...command };
}

function fieldsIn(parts: readonly APIModalSubmissionComponent[]): Record<string, string[]> {
  const fields = parts.flatMap((part) => ('component' in part ? [part.component] : []));
  return Object.fromEntries(
    fields.map((field) => [field.custom_id, 'values' in field ? field.values : [String(field.value ?? '')]]),
  );
}

function originOf(interaction: APIInteraction): Origin | undefined {
  const { id, member, channel, context } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user || !channel) return undefined;
  const isInstalled = ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners;
  const server = isInstalled ? interaction.guild_id : undefined;
  const isAlone = context === InteractionContextType.BotDM;
  return {
    id,
    user: user.id,
    name: (server && member?.nick) || user.global_name || user.username,
    server,
    channel: channel.id,
    parent: parentOf(channel),
    locale: 'locale' in interaction ? interaction.locale : Locale.EnglishGB,
    serverLocale: interaction.guild?.features.includes(GuildFeature.Community)
      ? interaction.guild_locale
      : undefined,
    managesServer: allows(member?.permissions, ManageGuild),
    managesRoles: allows(member?.permissions, ManageRoles),
    roles: member?.roles ?? [],
    botPermissions: interaction.app_permissions,
    isAlone,
    mayPost: !member || isInstalled || allows(member.permissions, UseExternalApps | toSendIn(channel.type)),
    mayEdit: isInstalled && (isAlone || allows(interaction.app_permissions, ViewChannel)),
  };
}

function namedIn(
  { users = {}, members = {}, channels = {}, roles = {}, attachments = {} }: APIInteractionDataResolved,
  server: string | undefined,
  self: string,
): Named {
  const each = <From, To>(all: Record<string, From>, read: (one: From) => To): Record<string, To> =>
    Object.fromEntries(Object.entries(all).map(([id, one]) => [id, read(one)]));
  return {
    users: each(users, ({ id, bot, global_name, username }) => ({
      name: (server && members[id]?.nick) || global_name || username,
      is: id === self ? 'this-bot' : bot ? 'another-bot' : 'human',
    })),
    channels: each(channels, (channel) => ({
      fault: postFaultIn(channel),
      parent: parentOf(channel),
    })),
    files: each(attachments, ({ url, size }) => ({ url, size })),
    roles: each(roles, ({ id, managed, permissions }) => ({
      isPlain:
        id !== server &&
        !managed &&
        !new PermissionsBitField(BigInt(permissions)).toArray().some((name) => POWERS.test(name)),
    })),
  };
}

/** Follows subcommands down to their options. The path is the names on the way: `tuft play`. */
function flatten(
  path: string,
  options: readonly APIApplicationCommandInteractionDataOption[] = [],
): { path: string; options: Record<string, unknown>; focused: string | undefined } {
  const [first] = options;
  if (
    first?.type === ApplicationCommandOptionType.Subcommand ||
    first?.type === ApplicationCommandOptionType.SubcommandGroup
  ) {
    return flatten(`${path} ${first.name}`, first.options);
  }
  return {
    path,
    focused: options.find((option) => 'focused' in option && option.focused)?.name,
    options: Object.fromEntries(options.map((option) => [option.name, 'value' in option && option.value])),
  };
}
