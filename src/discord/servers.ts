import { calculateShardId, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { Servers } from './app.ts';

/** The servers that the bot's user is in, as far as this process's shards have told. */
export class ServerList implements Servers {
  invite = '';
  #shardCount = 1;
  #shards: readonly number[] = [];
  readonly #byShard = new Map<number, Set<string>>();

  /** Says which of so many shards this process runs. */
  assign(shards: readonly number[], count: number): void {
    [this.#shards, this.#shardCount] = [shards, count];
  }

  /** DMs come by shard 0. */
  hears(server: string | undefined): boolean {
    return this.#shards.includes(server ? calculateShardId(server, this.#shardCount) : 0);
  }

  hasBot(server: string): boolean | undefined {
    return this.#byShard.get(calculateShardId(server, this.#shardCount))?.has(server);
  }

  /** Follows a shard's event, and gives the servers that it may have changed. */
  follow(shard: number, { t, d }: GatewayDispatchPayload): readonly string[] | 'all' | undefined {
    if (t === GatewayDispatchEvents.Ready) {
      this.#byShard.set(shard, new Set(d.guilds.map(({ id }) => id)));
      return 'all';
    }
    const servers = this.#byShard.get(shard);
    if (t === GatewayDispatchEvents.GuildCreate && !servers?.has(d.id)) return servers?.add(d.id) && [d.id];
    // A server that is `unavailable` has an outage, and still has the bot.
    const isRemoval = t === GatewayDispatchEvents.GuildDelete && !d.unavailable;
    return isRemoval && servers?.delete(d.id) ? [d.id] : undefined;
  }
}
