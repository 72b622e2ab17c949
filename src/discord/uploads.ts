import { DiscordAPIError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Message } from './app.ts';
import { isRefusal } from './faults.ts';
import type { Attachment } from './multipart.ts';
import type { Payload } from './payload.ts';
import { isPastAnswering } from './responder.ts';

/** Where a message goes. */
export interface Destination {
  readonly channel: string;
  readonly mayAttach: boolean;
}

/** Sends pictures, or their text where Discord refuses them. */
export class Uploads {
  readonly #log: Logger;
  /** By channel, whether the bot had Attach Files when it was refused. Asking on every press would get its address banned. */
  readonly #refusing = new LRUCache<string, boolean>({ max: 10_000, ttl: 10 * 60_000 });

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Makes the picture, if it is going to be tried. */
  async prepare({ upload }: Message, { channel, mayAttach }: Destination): Promise<Attachment | undefined> {
    if (!upload || this.#refusing.get(channel) === mayAttach) return undefined;
    return { name: upload.name, bytes: await upload.make() };
  }

  /** Discord's docs leave open whether a reply needs Attach Files, so the upload is tried before it is given up. */
  async send<T>(
    { components, notifies, upload }: Message,
    file: Attachment | undefined,
    to: Destination,
    send: (payload: Payload) => Promise<T>,
  ): Promise<T> {
    if (!upload) return send({ components, notifies });
    const asText = (): Promise<T> =>
      send({ notifies, components: upload.fallback(to.mayAttach ? 'refused' : 'forbidden') });
    if (!file) return asText();
    try {
      return await send({ components, notifies, file });
    } catch (err) {
      if (!(err instanceof DiscordAPIError) || isPastAnswering(err)) throw err;
      const sent = await asText();
      this.#log.warn({ err }, 'Discord refused a picture, and the board was sent as text');
      if (err.status === 403 && isRefusal(err)) this.#refusing.set(to.channel, to.mayAttach);
      return sent;
    }
  }
}
