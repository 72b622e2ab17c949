import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Request } from './app.ts';

/** Presses by one member on one message that are closer together than this count once. */
export const DOUBLE_TAP_MS = 300;

/** Tells a thumb that bounced from a second press. It goes by Discord's clock, which no delay of the bot's can stretch. */
export class Taps {
  readonly #latest = new LRUCache<string, number>({ max: 10_000 });

  /** Notes a request, and says whether it is the tail of a double tap. */
  isRepeat(request: Request): boolean {
    if (request.kind !== 'press') return false;
    const [key, time] = [`${request.user}:${request.message}`, SnowflakeUtil.timestampFrom(request.id)];
    const before = this.#latest.get(key);
    this.#latest.set(key, time);
    return before !== undefined && Math.abs(time - before) < DOUBLE_TAP_MS;
  }
}
