import {
  type APIInteraction,
  DiscordAPIError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Delivery, Message } from './app.ts';
import { type File, multipart } from './multipart.ts';
import type { Api } from './rest.ts';

/** A message as the API takes it. */
export interface Payload {
  readonly components: Message['components'];
  readonly file?: File | undefined;
}

/** Whether a request failed with this code of Discord's. */
export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

const NO_PINGS = { parse: [] };

/**
 * Speaks for one interaction, and knows which request says a thing at each point of its life. Its stage changes
 * before any await, so a deferral and an answer that race still make exactly one callback.
 */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #placeholder: () => Payload;
  /** `thinking` and `thinking-aloud` are a loading message, private or public, that must be edited first. */
  #stage: 'new' | 'acknowledged' | 'thinking' | 'thinking-aloud' | 'answered' = 'new';
  #deferral: Promise<unknown> | undefined;

  constructor(rest: REST, interaction: APIInteraction, placeholder: () => Payload) {
    this.#placeholder = placeholder;
    this.#rest = rest;
    this.#interaction = interaction;
  }

  /** Buys time, unless an answer is already under way. A command's reply is private unless known to be public. */
  defer(expected: Delivery | undefined): void {
    if (this.#stage !== 'new') return;
    const isPress = this.#interaction.type === InteractionType.MessageComponent;
    this.#stage = isPress ? 'acknowledged' : expected === 'post' ? 'thinking-aloud' : 'thinking';
    const type =
      InteractionResponseType[isPress ? 'DeferredMessageUpdate' : 'DeferredChannelMessageWithSource'];
    const data = this.#stage === 'thinking' ? { flags: MessageFlags.Ephemeral } : undefined;
    this.#deferral = this.#callback({ type, data }).catch((error: unknown) => {
      // discord.js retries a request whose reply was lost, and so may be told that its own first try arrived.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    });
    this.#deferral.catch(() => {
      // `send` awaits the deferral, and fails with it.
    });
  }

  /** Rejects if the bot has deferred and Discord did not take that: then no answer can be shown. */
  async deferred(): Promise<void> {
    await this.#deferral;
  }

  /** After a refusal it may be called again, since a refused request changes nothing on Discord's side. */
  async send(how: Delivery, payload: Payload): Promise<void> {
    const stage = this.#stage;
    this.#stage = 'answered';
    try {
      await this.#deferral;
      if (stage === 'new') {
        const type = InteractionResponseType[how === 'update' ? 'UpdateMessage' : 'ChannelMessageWithSource'];
        await this.#callback({ type, data: bodyOf(payload, how) }, payload.file);
      } else if (stage === 'acknowledged' || stage === 'answered') {
        await (how === 'update' ? this.#edit(payload) : this.#followUp(how, payload));
      } else if ((stage === 'thinking-aloud') === (how === 'post')) {
        await this.#edit(payload);
      } else {
        // A deferral fixes who sees the reply, and a follow-up sent straight after it would only edit it.
        await this.#edit(this.#placeholder());
        await this.#followUp(how, payload);
        await this.#rest.delete(this.#original, { auth: false });
      }
    } catch (error) {
      this.#stage = stage;
      throw error;
    }
  }

  get #original(): `/${string}` {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token);
  }

  #callback(body: object, file?: File): Promise<unknown> {
    const { id, token } = this.#interaction;
    return this.#rest.post(Routes.interactionCallback(id, token), requestOf(body, file));
  }

  #edit(payload: Payload): Promise<unknown> {
    return this.#rest.patch(this.#original, requestOf(bodyOf(payload, 'update'), payload.file));
  }

  #followUp(how: Delivery, payload: Payload): Promise<unknown> {
    const route = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    return this.#rest.post(route, requestOf(bodyOf(payload, how), payload.file));
  }
}

/** An interaction's token is in the route, so the bot's own is not sent. */
const requestOf = (body: object, file: File | undefined): RequestData => ({
  ...(file ? multipart(body, file) : { body }),
  auth: false,
});

/** `attachments` is the complete list afterwards, so the picture before is always dropped. */
const bodyOf = ({ components, file }: Payload, how: Delivery): object => ({
  flags: MessageFlags.IsComponentsV2 | (how === 'whisper' ? MessageFlags.Ephemeral : 0),
  components,
  attachments: file ? [{ id: '0', filename: file.name }] : [],
  allowed_mentions: NO_PINGS,
});

/** The token is dead or the interaction is someone else's by now. The next press shows the saved board. */
export const isPastAnswering = (error: unknown): boolean =>
  hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
  );

/** Whispers a first response as cheaply as can be. Gives whether it arrived. */
export function brushOff(api: Api, { id, token }: APIInteraction, payload: Payload): Promise<boolean> {
  const body = { type: InteractionResponseType.ChannelMessageWithSource, data: bodyOf(payload, 'whisper') };
  return api.postOnce(Routes.interactionCallback(id, token), JSON.stringify(body));
}
