// The routes by which a bot acts unasked: posts, edits, threads and roles.

import { PermissionFlagsBits } from 'discord.js';
import type { ApiRequest } from './api-request.ts';
import { type Backstage, BOT } from './backstage.ts';
import { ArchiveBody, check, MessageBody, PostBody, Refused, ThreadBody } from './limits.ts';
import { blankMessage, type Message, snowflake, write } from './messages.ts';
import type { Channel, Role } from './model.ts';
import { channelWithOverwrites, everyoneRole, hasBot, messagePayload, rolePayload } from './payloads.ts';

const NONCE_MS = 3 * 60_000;

const noAccess = (): Refused => new Refused(403, 50001, 'Missing Access');
const noPermission = (): Refused => new Refused(403, 50013, 'Missing Permissions');
/** For a route that Discord does not have. */
export const notFound = (): Refused => new Refused(404, 0, '404: Not Found');

/** A thread has its channel's permissions. */
function openThread(stage: Backstage, channel: Channel, body: unknown): Channel {
  if (channel.parent || !channel.server)
    throw new Refused(400, 50024, 'Cannot execute action on this channel type');
  if (channel.denies === 'threads' || channel.denies === 'send') throw noPermission();
  const thread = {
    ...channel,
    id: snowflake(),
    name: check(ThreadBody, body).name,
    parent: channel.id,
    isBots: true,
  };
  stage.channels.set(thread.id, thread);
  return thread;
}

/** `/channels/{id}`, its messages and its threads. */
export function inChannel(stage: Backstage, { method, path, query, body, uploads }: ApiRequest): unknown {
  const [, , id = '', collection, messageId] = path.split('/');
  const channel = stage.channels.get(id);
  if (!channel) throw new Refused(404, 10003, 'Unknown Channel');
  if (channel.isUserInstall || channel.denies === 'view' || !hasBot(stage, channel)) throw noAccess();
  if (method === 'GET' && !collection) return channelWithOverwrites(channel);
  if (method === 'PATCH' && !collection) {
    if (!channel.isBots) throw noPermission();
    stage.channels.set(id, { ...channel, isArchived: check(ArchiveBody, body).archived });
    return channelWithOverwrites(channel);
  }
  if (method === 'POST' && collection === 'threads')
    return channelWithOverwrites(openThread(stage, channel, body));
  if (collection !== 'messages') throw notFound();
  const isHere = (message: Message): boolean => message.channel.id === id && !message.isPrivate;

  if (messageId) {
    const message = stage.messages.get(messageId);
    if (!message || !isHere(message)) throw new Refused(404, 10008, 'Unknown Message');
    if (method === 'DELETE') return void stage.messages.delete(messageId);
    if (method === 'GET' && channel.denies === 'history') throw noAccess();
    if (method === 'GET') return messagePayload(message);
    if (method !== 'PATCH') throw notFound();
    if (channel.isArchived) throw new Refused(400, 50083, 'Thread is archived');
    stage.countEdit(id);
    write(message, { body: check(MessageBody, body), uploads });
    return messagePayload(message);
  }
  if (method === 'GET') {
    return (channel.denies === 'history' ? [] : [...stage.messages.values()])
      .filter((message) => isHere(message) && BigInt(message.id) > BigInt(query.get('after') ?? 0))
      .sort((a, b) => b.id.localeCompare(a.id))
      .slice(-Number(query.get('limit') ?? 50))
      .map(messagePayload);
  }
  if (method !== 'POST') throw notFound();
  if (channel.denies === 'send') throw noPermission();
  if (channel.closed === 'locked') throw new Refused(403, 160005, 'Thread is locked');
  const post = check(PostBody, body);
  const earlier = post.enforce_nonce && post.nonce && stage.nonces.get(post.nonce);
  if (earlier && stage.clocks.long() - earlier.at < NONCE_MS) return messagePayload(earlier.message);
  const message = blankMessage({ channel, member: undefined, command: undefined, isPrivate: false });
  write(message, { body: post, uploads });
  stage.messages.set(message.id, message);
  if (channel.isArchived) stage.channels.set(id, { ...channel, isArchived: false });
  if (post.nonce) stage.nonces.set(post.nonce, { message, at: stage.clocks.long() });
  return messagePayload(message);
}

/** `/guilds/{id}`, its roles, and a member with theirs. */
export function inServer(stage: Backstage, { method, path }: ApiRequest): unknown {
  const { roles, members } = stage;
  const [, , server = '', collection, member = '', , roleId] = path.split('/');
  if (!hasBot(stage, { server })) throw new Refused(404, 10004, 'Unknown Guild');
  if (method === 'GET' && !collection)
    return { id: server, owner_id: stage.servers.get(server)?.owner ?? '1' };
  const rolesOf = (id: string): Role[] => roles.filter(({ holders }) => holders.includes(id));
  if (method === 'GET' && collection === 'roles') return [everyoneRole(server), ...roles.map(rolePayload)];
  if (collection !== 'members') throw notFound();
  if (!members.has(member)) throw new Refused(404, 10007, 'Unknown Member');
  if (method === 'GET' && !roleId) return { roles: rolesOf(member).map(({ id }) => id) };

  const role = roles.find(({ id }) => id === roleId);
  if (!role) throw new Refused(404, 10011, 'Unknown Role');
  const own = rolesOf(BOT.id);
  const isHigher = ({ id, position }: Role): boolean =>
    position > role.position || (position === role.position && BigInt(id) < BigInt(role.id));
  const mayManage = own.some(({ permissions }) => BigInt(permissions) & PermissionFlagsBits.ManageRoles);
  if (!mayManage || !own.some(isHigher)) throw noPermission();
  if (method !== 'PUT' && method !== 'DELETE') throw notFound();
  const others = role.holders.filter((id) => id !== member);
  role.holders.splice(0, role.holders.length, ...others, ...(method === 'PUT' ? [member] : []));
  return undefined;
}
