import {
  type APIInteraction,
  DiscordAPIError,
  HTTPError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Attempt, Delivery, Modal, Suggestion } from './app.ts';
import type { Attachment } from './multipart.ts';
import { bodyOf, type Payload, requestOf } from './payload.ts';
import type { Api } from './rest.ts';

/** Stands for the code of a failure that has none. */
const NO_ANSWER = 1;

/** Whether a request failed with this code of Discord's. */
export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/**
 * Speaks for one interaction, and knows which request says a thing at each point of its life. Its stage changes
 * before any await, so a deferral and an answer that race still make exactly one callback.
 */
export class Responder {
  readonly #rest: REST;
  readonly #followUps: REST;
  readonly #interaction: APIInteraction;
  readonly #placeholder: () => Payload;
  /** `thinking` and `thinking-aloud` are a loading message, private or public, that must be edited first. */
  #stage: 'new' | 'acknowledged' | 'thinking' | 'thinking-aloud' | 'answered' = 'new';
  #deferral: Promise<unknown> | undefined;

  constructor({ answers, followUps }: Api, interaction: APIInteraction, placeholder: () => Payload) {
    this.#placeholder = placeholder;
    this.#rest = answers;
    this.#followUps = followUps;
    this.#interaction = interaction;
  }

  /** Buys time, unless an answer is already under way. A command's reply is private unless known to be public. */
  defer(expected: Delivery | undefined): void {
    if (this.#stage !== 'new') return;
    const isPress = this.#interaction.message !== undefined;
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

  /**
   * After a refusal it may be called again, since a refused request changes nothing on Discord's side.
   * Discord tells the id of a first answer only if it is asked to.
   */
  async send(how: Delivery, payload: Payload, needsId = false): Promise<Written | undefined> {
    const stage = this.#stage;
    this.#stage = 'answered';
    try {
      await this.#deferral;
      if (stage === 'new') return await this.#answer(how, payload, needsId);
      if (stage === 'acknowledged' || stage === 'answered')
        return await (how === 'update' ? this.#edit(payload) : this.#followUp(how, payload));
      if ((stage === 'thinking-aloud') === (how === 'post')) return await this.#edit(payload);
      // A deferral fixes who sees the reply, and a follow-up sent straight after it would only edit it.
      await this.#edit(this.#placeholder());
      const written = await this.#followUp(how, payload);
      await this.#rest.delete(this.#route(), { auth: false });
      return written;
    } catch (error) {
      this.#stage = stage;
      throw error;
    }
  }

  /** Gives `false`, having sent nothing, where Discord would not open one. */
  async open(modal: Modal): Promise<boolean> {
    if (this.#stage !== 'new' || this.#interaction.type === InteractionType.ModalSubmit) return false;
    this.#stage = 'answered';
    await this.#callback({ type: InteractionResponseType.Modal, data: modal }).catch((error: unknown) => {
      this.#stage = 'new';
      throw error;
    });
    return true;
  }

  readonly attempt: Attempt = async (answer) => {
    try {
      if (answer === 'defer') {
        this.defer(undefined);
        await this.deferred();
      } else {
        const { components, upload } = answer.message;
        await this.send(answer.how, {
          components,
          file: upload && { name: upload.name, bytes: await upload.make() },
        });
      }
      return 0;
    } catch (error) {
      if (answer === 'defer') [this.#stage, this.#deferral] = ['new', undefined];
      const code = error instanceof DiscordAPIError && Number(error.code);
      return (
        code || (error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : NO_ANSWER)
      );
    }
  };

  #route(message?: string): `/${string}` {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token, message);
  }

  #callback(body: object, file?: Attachment, query?: URLSearchParams): Promise<unknown> {
    const { id, token } = this.#interaction;
    return this.#rest.post(Routes.interactionCallback(id, token), { ...byToken(body, file), query });
  }

  async #answer(how: Delivery, payload: Payload, needsId: boolean): Promise<Written | undefined> {
    const isUpdate = how === 'update';
    const type = InteractionResponseType[isUpdate ? 'UpdateMessage' : 'ChannelMessageWithSource'];
    const query = needsId && !isUpdate ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const response = await this.#callback({ type, data: bodyOf(payload, how) }, payload.file, query);
    const message = isUpdate
      ? this.#interaction.message
      : query && WithMessage.safeParse(response).data?.resource.message;
    return message && { id: message.id, route: this.#route() };
  }

  async #edit(payload: Payload): Promise<Written> {
    const response = await this.#rest.patch(this.#route(), byToken(bodyOf(payload, 'update'), payload.file));
    return { id: WithId.parse(response).id, route: this.#route() };
  }

  async #followUp(how: Delivery, payload: Payload): Promise<Written> {
    const route = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    const { id } = WithId.parse(
      await this.#followUps.post(route, byToken(bodyOf(payload, how), payload.file)),
    );
    return { id, route: this.#route(id) };
  }
}

/** An interaction's token is in the route, so the bot's own is not sent. */
export const byToken = (body: object, file: Attachment | undefined): RequestData => ({
  ...requestOf(body, file),
  auth: false,
});

/** A message that an interaction has written, and the route by which its token can edit it. */
export interface Written {
  readonly id: string;
  readonly route: `/${string}`;
}

/** Any of Discord's objects. */
export const WithId = z.object({ id: z.string() });
const WithMessage = z.object({ resource: z.object({ message: WithId }) });

/** The token is dead or the interaction is someone else's by now. The next press shows the saved board. */
export const isPastAnswering = (error: unknown): boolean =>
  hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
  );

/** Sends a private first response as cheaply as can be. Gives whether it arrived. */
export function brushOff(api: Api, { id, token }: APIInteraction, payload: Payload): Promise<boolean> {
  const body = { type: InteractionResponseType.ChannelMessageWithSource, data: bodyOf(payload, 'ephemeral') };
  return api.postOnce(Routes.interactionCallback(id, token), JSON.stringify(body));
}

/** Answers an autocomplete, which cannot be deferred and is not worth a second try. Gives whether Discord heard. */
export const offer = (
  api: Api,
  { id, token }: APIInteraction,
  suggestions: readonly Suggestion[],
): Promise<boolean> =>
  api.postOnce(
    Routes.interactionCallback(id, token),
    JSON.stringify({
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: suggestions.slice(0, 25) },
    }),
  );

/** Takes a press, and changes nothing on screen. Gives whether Discord heard. */
export const acknowledge = (api: Api, { id, token }: APIInteraction): Promise<boolean> =>
  api.postOnce(
    Routes.interactionCallback(id, token),
    JSON.stringify({ type: InteractionResponseType.DeferredMessageUpdate }),
  );
