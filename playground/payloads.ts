// The JSON in which Discord tells a bot of itself, of a message and of an interaction.
import { ApplicationCommandOptionType, ChannelType, InteractionType, PermissionFlagsBits } from 'discord.js';
import type { Exchange } from './exchange.ts';
import { FLAGS } from './limits.ts';
import type { Message } from './messages.ts';
import type { CommandOption, Member } from './model.ts';

/** The bot's user and its application share this id. */
export const BOT: Member = { id: '100000000000000001', name: 'Bot' };

const { AttachFiles, EmbedLinks, ManageGuild, SendMessages, ViewChannel } = PermissionFlagsBits;

/** A user object. */
export const userPayload = ({ id, name }: Member): object => ({
  id,
  username: name,
  discriminator: '0',
  avatar: null,
  bot: id === BOT.id,
});

/** A message object. A file that a component shows is not listed among the attachments. */
export const messagePayload = (message: Message): object => ({
  id: message.id,
  channel_id: message.channel.id,
  type: 20,
  author: userPayload(BOT),
  content: '',
  timestamp: new Date().toISOString(),
  flags: FLAGS.componentsV2 | (message.isPrivate ? FLAGS.ephemeral : 0),
  components: message.components,
  attachments: [],
  embeds: [],
  mentions: [],
  mention_roles: [],
});

/** The data of an INTERACTION_CREATE event. */
export function interactionPayload(
  { id, token, deed }: Exchange,
  commands: readonly CommandOption[],
): object {
  const { member, channel } = deed;
  const { server, parent } = channel;
  const user = userPayload(member);
  const permissions = String(ViewChannel | SendMessages | (member.managesServer ? ManageGuild : 0n));
  const type = parent ? ChannelType.PublicThread : server ? ChannelType.GuildText : ChannelType.DM;
  return {
    id,
    token,
    version: 1,
    application_id: BOT.id,
    app_permissions: String(EmbedLinks | (channel.refusesFiles ? 0n : AttachFiles)),
    attachment_size_limit: 10 * 2 ** 20,
    authorizing_integration_owners: { 0: server ?? '0' },
    context: server ? 0 : 1,
    entitlements: [],
    locale: 'en-GB',
    channel_id: channel.id,
    channel: { id: channel.id, type, name: channel.name, guild_id: server, parent_id: parent },
    ...(server
      ? { guild_id: server, member: { user, permissions, roles: [], joined_at: '2020-01-01T00:00:00Z' } }
      : { user }),
    ...('command' in deed
      ? {
          type: InteractionType.ApplicationCommand,
          data: { id: BOT.id, ...commandData(deed.command.split(' '), deed.options, commands) },
        }
      : {
          type: InteractionType.MessageComponent,
          message: messagePayload(deed.message),
          data: { component_type: 2, custom_id: deed.customId },
        }),
  };
}

/** A chat command and a subcommand are both type 1. What is not registered is sent anyway, as a stale client would. */
function commandData(
  [name, ...rest]: readonly string[],
  values: Readonly<Record<string, string | number>>,
  known: readonly CommandOption[] = [],
): object {
  const below = known.find((option) => option.name === name)?.options;
  const typeOf = (key: string): number =>
    below?.find((option) => option.name === key)?.type ?? ApplicationCommandOptionType.String;
  const options =
    rest.length > 0
      ? [commandData(rest, values, below)]
      : Object.entries(values).map(([key, value]) => ({ name: key, type: typeOf(key), value }));
  return { type: 1, name, options };
}
