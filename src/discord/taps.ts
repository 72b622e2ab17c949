import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Request } from './app.ts';

/** Presses by one member on one message that are closer together than this count once. */
export const DOUBLE_TAP_MS = 300;

/** Tells a thumb that bounced from a second press. It goes by Discord's clock, which no delay of the bot's can stretch. */
export class Taps {
  /** By member, and by member and message, when they last pressed. */
  readonly #latest = new LRUCache<string, number>({ max: 20_000 });

  /** Notes a request, and says whether it is the tail of a double tap. */
  isRepeat(request: Request): boolean {
    if (request.kind !== 'press') return false;
    const { id, user, message } = request;
    const [time, here] = [SnowflakeUtil.timestampFrom(id), `${user}:${message}`];
    const anywhere = this.#latest.get(user);
    // The first tap may have made a new message, which has slid under the thumb.
    const isNew = anywhere !== undefined && SnowflakeUtil.timestampFrom(message) >= anywhere;
    const before = isNew ? anywhere : this.#latest.get(here);
    this.#latest.set(user, time).set(here, time);
    return before !== undefined && Math.abs(time - before) < DOUBLE_TAP_MS;
  }
}
