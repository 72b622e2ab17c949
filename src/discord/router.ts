import { type APIInteraction, PermissionFlagsBits, type REST, RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { App, Delivery, Message, Request } from './app.ts';
import { requestFrom } from './request.ts';
import { hasCode, Responder } from './responder.ts';

/** Half of Discord's 3 seconds: the upload has to fit into the rest. */
export const DEFER_AFTER_MS = 1500;

/** `failed` was answered with an apology; `lost` could not be answered at all. */
export type Result = 'answered' | 'failed' | 'lost';

/** Told of each request when it is over. */
export type Observer = (kind: Request['kind'], result: Result, seconds: number) => void;

/** Takes each interaction to the app and its answer back. Every error of a request ends here. */
export class Router {
  readonly #app: App;
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #observe: Observer | undefined;
  readonly #inFlight = new Set<Promise<void>>();
  /** Channels that refused an upload. Asking again on every press would get the bot's address banned. */
  readonly #refusing = new LRUCache<string, true>({ max: 10_000, ttl: 10 * 60_000 });

  constructor(app: App, rest: REST, log: Logger, observe?: Observer) {
    this.#app = app;
    this.#rest = rest;
    this.#log = log;
    this.#observe = observe;
  }

  receive(interaction: APIInteraction): void {
    const work: Promise<void> = this.#serve(interaction)
      .catch((err: unknown) => this.#log.error({ err }, 'An interaction could not be read'))
      .finally(() => this.#inFlight.delete(work));
    this.#inFlight.add(work);
  }

  /** Resolves when everything received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #serve(interaction: APIInteraction): Promise<void> {
    const request = requestFrom(interaction);
    if (!request) return;
    const started = performance.now();
    const responder = new Responder(this.#rest, interaction, () => this.#app.notice(request, 'placeholder'));
    const deliver = (how: Delivery, message: Message): Promise<void> =>
      this.#deliver(responder, how, message, request.channel, BigInt(interaction.app_permissions));
    const about =
      request.kind === 'command' ? { command: request.path } : { button: request.customId.split(':')[0] };
    let expected: Delivery | undefined;
    let result: Result = 'answered';

    const timer = setTimeout(() => responder.defer(expected), DEFER_AFTER_MS);
    try {
      const { how, message, aside } = await this.#app.handle(request);
      expected = how;
      await deliver(how, message);
      if (aside) await deliver('whisper', aside);
    } catch (err) {
      result = isPastAnswering(err) ? 'lost' : 'failed';
      this.#log[result === 'lost' ? 'warn' : 'error']({ err, ...about }, 'A request failed');
      if (result === 'failed') {
        await deliver('whisper', this.#app.notice(request, expected ? 'unshown' : 'failed', err)).catch(
          (err: unknown) => {
            result = 'lost';
            this.#log.warn({ err, ...about }, 'An apology could not be sent');
          },
        );
      }
    }
    clearTimeout(timer);
    const seconds = (performance.now() - started) / 1000;
    this.#log.debug({ ...about, result, seconds }, 'A request is over');
    this.#observe?.(request.kind, result, seconds);
  }

  /** Discord's docs leave open whether a reply needs Attach Files, so the upload is tried before it is given up. */
  async #deliver(
    responder: Responder,
    how: Delivery,
    message: Message,
    channel: string,
    permissions: bigint,
  ): Promise<void> {
    const { components, upload } = message;
    if (!upload) return responder.send(how, { components });
    if (permissions & PermissionFlagsBits.AttachFiles || !this.#refusing.has(channel)) {
      try {
        return await responder.send(how, {
          components,
          file: { name: upload.name, bytes: await upload.make() },
        });
      } catch (error) {
        if (!hasCode(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
        this.#refusing.set(channel, true);
      }
    }
    return responder.send(how, { components: upload.fallback() });
  }
}

/** The token is dead or the interaction is someone else's by now. The next press shows the saved board. */
const isPastAnswering = (error: unknown): boolean =>
  hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
  );
