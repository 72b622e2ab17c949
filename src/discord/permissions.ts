// What the bot may do in a server, asked of Discord.

import { ChannelType, PermissionFlagsBits, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { z } from 'zod';
import type { PostFault, RoleFault } from './app.ts';
import { allows, isClosedThread, toSendIn } from './request.ts';
import { hasCode, WithId } from './responder.ts';

const Role = z.object({ id: z.string(), position: z.number(), permissions: z.string() });
type Role = z.infer<typeof Role>;
const Holder = z.object({ roles: z.array(z.string()) });
const Owned = z.object({ owner_id: z.string() });
const Channel = z.object({
  type: z.enum(ChannelType),
  parent_id: z.string().nullish(),
  thread_metadata: z.object({ locked: z.boolean().optional() }).optional(),
  permission_overwrites: z
    .array(z.object({ id: z.string(), allow: z.string(), deny: z.string() }))
    .default([]),
});

const { UnknownGuild, UnknownChannel, MissingAccess } = RESTJSONErrorCodes;

/** Of two roles at one position, the older is the higher. */
const isAbove = (one: Role, other: Role): boolean =>
  one.position > other.position || (one.position === other.position && BigInt(one.id) < BigInt(other.id));

/** A server's roles, and the bot's own among them, @everyone included. Nothing, if the bot's user is not there. */
async function standingIn(
  rest: REST,
  server: string,
): Promise<{ self: string; all: Role[]; own: Role[] } | undefined> {
  try {
    const all = z.array(Role).parse(await rest.get(Routes.guildRoles(server)));
    const { id: self } = WithId.parse(await rest.get(Routes.user()));
    const { roles } = Holder.parse(await rest.get(Routes.guildMember(server, self)));
    return { self, all, own: all.filter(({ id }) => id === server || roles.includes(id)) };
  } catch (error) {
    if (hasCode(error, UnknownGuild, MissingAccess)) return undefined;
    throw error;
  }
}

const permissionsOf = (roles: readonly Role[]): bigint =>
  roles.reduce((all, { permissions }) => all | BigInt(permissions), 0n);

/** Only a server's owner is above the order of roles. An administrator is not. */
export async function whoCannotGrant(
  rest: REST,
  server: string,
  id: string,
  member?: { readonly id: string; readonly roles: readonly string[] },
): Promise<RoleFault | undefined> {
  const standing = await standingIn(rest, server);
  if (!standing) return 'no-bot';
  const { all, own } = standing;
  const role = all.find((one) => one.id === id);
  if (!role) return 'gone';
  if (!allows(permissionsOf(own), PermissionFlagsBits.ManageRoles) || !own.some((one) => isAbove(one, role)))
    return 'bot';
  if (!member || all.some((one) => member.roles.includes(one.id) && isAbove(one, role))) return undefined;
  return Owned.parse(await rest.get(Routes.guild(server))).owner_id === member.id ? undefined : 'member';
}

/** A thread has its channel's permissions. These are the roles', overwritten for @everyone, the other roles and the bot in turn. */
export async function whyCannotPost(rest: REST, server: string, id: string): Promise<PostFault | undefined> {
  const standing = await standingIn(rest, server);
  if (!standing) return 'no-bot';
  try {
    const channel = Channel.parse(await rest.get(Routes.channel(id)));
    if (isClosedThread(channel)) return 'closed-thread';
    const { permission_overwrites: overwrites } =
      channel.thread_metadata && channel.parent_id
        ? Channel.parse(await rest.get(Routes.channel(channel.parent_id)))
        : channel;
    const others = standing.own.map((role) => role.id).filter((role) => role !== server);
    let permissions = permissionsOf(standing.own);
    for (const ids of [[server], others, [standing.self]]) {
      const layer = overwrites.filter((overwrite) => ids.includes(overwrite.id));
      for (const { deny } of layer) permissions &= ~BigInt(deny);
      for (const { allow } of layer) permissions |= BigInt(allow);
    }
    return allows(permissions, PermissionFlagsBits.ViewChannel | toSendIn(channel.type))
      ? undefined
      : 'forbidden';
  } catch (error) {
    if (!hasCode(error, UnknownChannel, MissingAccess)) throw error;
    return hasCode(error, UnknownChannel) ? 'gone' : 'forbidden';
  }
}
