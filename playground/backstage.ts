import { PermissionFlagsBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Clocks, Exchange } from './exchange.ts';
import type { Message, Upload } from './messages.ts';
import type { Channel, CommandOption, Member, Role } from './model.ts';
import { createEditLimit, createGlobalLimit, type EditLimit } from './rate-limits.ts';

/** The bot's user and its application share this id. */
export const BOT: Member = { id: '100000000000000001', name: 'Bot', isBot: true };

/** The role of those who manage a server. */
export const MODERATOR = '600000000000000003';

/** What the routes act on. A test may change any of it, as an admin or the Developer Portal would. */
export interface Backstage {
  readonly token: string;
  readonly gateway: { readonly url: string; readonly logins: number };
  readonly messages: LRUCache<string, Message>;
  /** The channels and members that have been seen. A channel that is not here has been deleted. */
  readonly channels: LRUCache<string, Channel>;
  readonly members: LRUCache<string, Member>;
  /** What members have attached to commands, and where the bot gets it. */
  readonly attachments: LRUCache<string, Upload & { url: string }>;
  /** Every server has the same roles. */
  readonly roles: Role[];
  readonly exchanges: LRUCache<string, Exchange>;
  /** By nonce, the post that was made with it, and when. */
  readonly nonces: LRUCache<string, { message: Message; at: number }>;
  readonly clocks: Clocks;
  readonly countEdit: EditLimit;
  readonly countRequest: () => void;
  /** The servers that have the bot's user. It joins one that is not yet known when somebody there is heard. */
  readonly servers: Map<string, { hasBot: boolean; owner?: string }>;
  /** What the Developer Portal's Add App button asks for. */
  defaultScopes: readonly string[];
  shards: number;
  commands: readonly CommandOption[];
  allowsUserInstall: boolean;
}

/** Discord before anything has happened, with a role of the bot's own, one below it and one above. */
export function createBackstage(token: string, gateway: Backstage['gateway'], clocks: Clocks): Backstage {
  const kept = { max: 4000 };
  return {
    token,
    gateway,
    clocks,
    messages: new LRUCache(kept),
    channels: new LRUCache(kept),
    members: new LRUCache<string, Member>(kept).set(BOT.id, BOT),
    attachments: new LRUCache({ max: 20 }),
    exchanges: new LRUCache(kept),
    nonces: new LRUCache(kept),
    roles: [
      { id: '600000000000000001', name: 'Champion', position: 1, permissions: '0', holders: [] },
      {
        id: '600000000000000002',
        name: 'Bot',
        position: 2,
        permissions: String(PermissionFlagsBits.ManageRoles),
        holders: [BOT.id],
      },
      {
        id: MODERATOR,
        name: 'Moderator',
        position: 3,
        permissions: String(PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageRoles),
        holders: [],
      },
    ],
    countEdit: createEditLimit(clocks.long),
    countRequest: createGlobalLimit(),
    servers: new Map(),
    defaultScopes: ['applications.commands', 'bot'],
    shards: 1,
    commands: [],
    allowsUserInstall: true,
  };
}
