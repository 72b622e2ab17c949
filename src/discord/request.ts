import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import type { Origin, Request } from './app.ts';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** Gives nothing for the kinds of interaction that this bot never asks for. */
export function requestFrom(interaction: APIInteraction): Request | undefined {
  const { id, member, channel } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user || !channel) return undefined;
  const origin: Origin = {
    id,
    user: user.id,
    server: interaction.guild_id,
    channel: channel.id,
    parent: (THREADS.includes(channel.type) && 'parent_id' in channel && channel.parent_id) || undefined,
    managesServer: new PermissionsBitField(BigInt(member?.permissions ?? 0)).has(
      PermissionFlagsBits.ManageGuild,
    ),
  };

  if (interaction.type === InteractionType.MessageComponent) {
    const onPrivateMessage = Boolean((interaction.message.flags ?? 0) & MessageFlags.Ephemeral);
    return { ...origin, kind: 'press', customId: interaction.data.custom_id, onPrivateMessage };
  }
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  const { data } = interaction;
  return { ...origin, kind: 'command', ...flatten(data.name, 'options' in data ? data.options : []) };
}

/** Follows subcommands down to their options. The path is the names on the way: `tuft play`. */
function flatten(
  path: string,
  options: readonly APIApplicationCommandInteractionDataOption<InteractionType.ApplicationCommand>[] = [],
): { path: string; options: Record<string, unknown> } {
  const [first] = options;
  if (
    first?.type === ApplicationCommandOptionType.Subcommand ||
    first?.type === ApplicationCommandOptionType.SubcommandGroup
  ) {
    return flatten(`${path} ${first.name}`, first.options);
  }
  return {
    path,
    options: Object.fromEntries(options.map((option) => [option.name, 'value' in option && option.value])),
  };
}
