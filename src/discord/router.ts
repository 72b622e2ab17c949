import { type APIInteraction, PermissionFlagsBits, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from 'pino';
import { Admission } from './admission.ts';
import type { App, Delivery, Message, Notice, Request } from './app.ts';
import { DEADLINE_MS, Lag, type Timing } from './lag.ts';
import type { Attachment } from './multipart.ts';
import type { Outbox } from './outbox.ts';
import { requestFrom } from './request.ts';
import {
  acknowledge,
  brushOff,
  hasCode,
  isPastAnswering,
  offer,
  Responder,
  type Written,
} from './responder.ts';
import type { Api } from './rest.ts';
import { Taps } from './taps.ts';
import { Uploads } from './uploads.ts';

/** The upload has to fit into the other half. */
export const DEFER_AFTER_MS = DEADLINE_MS / 2;
/** By how much the bot may be behind with reading requests before it takes on no more, and before it cannot even say so. */
const BEHIND_MS = { toWork: 250, toTell: 2000 };
/** The same, by how many have yet to be told. */
const BEHIND_WITH_TELLING = 128;
/** Beyond this many unanswered, Discord is not taking answers, and even "press again" would only add to them. */
const MAX_IN_FLIGHT = 3000;

/**
 * A `repeat` was the tail of a double tap. `failed` was answered with an apology, `busy` with "press again"; `lost`
 * could not be answered at all.
 */
export type Result = 'answered' | 'repeat' | 'failed' | 'busy' | 'lost';

/** Told of each request when it is over. */
type Observe = (request: Request, result: Result, seconds: number) => void;

/** Takes each interaction to the app and its answer back. Every error of a request ends here. */
export class Router {
  readonly #app: App;
  readonly #api: Api;
  readonly #outbox: Outbox;
  readonly #log: Logger;
  readonly #observe: Observe;
  readonly #uploads: Uploads;
  readonly #admission = new Admission();
  readonly #inFlight = new Set<Promise<void>>();
  readonly #lag = new Lag();
  readonly #taps = new Taps();
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(app: App, api: Api, outbox: Outbox, log: Logger, observe: Observe) {
    this.#outbox = outbox;
    this.#app = app;
    this.#api = api;
    this.#log = log;
    this.#observe = observe;
    this.#uploads = new Uploads(log);
  }

  get isBusy(): boolean {
    return this.#admission.isBusy || this.#api.waiting > 0;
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
    const about = 'path' in request ? { command: request.path } : { button: request.customId.split(':')[0] };
    const timing = this.#lag.measure(request.id);
    const isBehind = timing.backlog > BEHIND_MS.toWork || this.#api.waiting > BEHIND_WITH_TELLING;
    const hasRoom = this.#inFlight.size < MAX_IN_FLIGHT && this.#admission.hasRoom(isBehind);
    let result: Result;
    if (request.kind === 'autocomplete')
      result = hasRoom ? await this.#suggest(interaction, request) : 'lost';
    else if (this.#taps.isRepeat(request))
      result = await acknowledge(this.#api, interaction).then(() => 'repeat');
    else if (hasRoom) result = await this.#answer(interaction, request, timing, about);
    else result = await this.#turnAway(interaction, request, timing);
    const seconds = (performance.now() - started) / 1000;
    this.#log.debug({ ...about, result, seconds }, 'A request is over');
    this.#observe(request, result, seconds);
  }

  async #suggest(interaction: APIInteraction, request: Parameters<App['suggest']>[0]): Promise<Result> {
    const suggestions = await this.#admission
      .enter(() => this.#app.suggest(request))
      .catch((err: unknown) => {
        this.#log.error({ err, command: request.path }, 'A request failed');
      });
    if (!(await offer(this.#api, interaction, suggestions ?? []))) return 'lost';
    return suggestions ? 'answered' : 'failed';
  }

  async #turnAway(interaction: APIInteraction, request: Request, timing: Timing): Promise<Result> {
    if (performance.now() - this.#warnedAt > 10_000) {
      this.#warnedAt = performance.now();
      this.#log.warn('More requests are arriving than can be served, and some are turned away');
    }
    // Even saying so takes time. A bot that has fallen far behind lets requests go until it has caught up.
    const canTell =
      this.#inFlight.size < MAX_IN_FLIGHT && this.#api.isUp && timing.backlog < BEHIND_MS.toTell;
    return canTell && (await brushOff(this.#api, interaction, this.#app.notice('busy', request.locale)))
      ? 'busy'
      : 'lost';
  }

  async #answer(
    interaction: APIInteraction,
    request: Parameters<App['handle']>[0],
    timing: Timing,
    about: object,
  ): Promise<Result> {
    const notice = (which: Notice, error?: unknown): Message =>
      this.#app.notice(which, request.locale, error);
    const responder = new Responder(this.#api, interaction, () => notice('placeholder'));
    const to = {
      channel: request.channel,
      mayAttach: Boolean(BigInt(interaction.app_permissions) & PermissionFlagsBits.AttachFiles),
    };
    const deliver = (
      how: Delivery,
      message: Message,
      file?: Attachment,
      needsId?: boolean,
    ): Promise<Written | undefined> =>
      this.#uploads.send(message, file, to, (payload) => responder.send(how, payload, needsId));
    let expected: Delivery | undefined;
    let isHandling = false;

    const left = DEFER_AFTER_MS - timing.age;
    const timer = setTimeout(() => responder.defer(expected), Math.max(left, 0));
    try {
      const answer = await this.#admission.enter(async () => {
        // Nothing is played unless it can be shown. When that is in doubt, Discord must take a deferral first.
        if (left <= 0 || !this.#api.isUp) responder.defer(undefined);
        await responder.deferred();
        timing.wasInTime();
        isHandling = true;
        const answer = await this.#app.handle(request, this.#admission.isRush, responder.attempt);
        isHandling = false;
        expected = answer?.how;
        return answer && { ...answer, file: await this.#uploads.prepare(answer.message, to) };
      });
      if (!answer || (answer.modal && (await responder.open(answer.modal)))) return 'answered';
      const { how, message, followUp, retract, onSent, file } = answer;
      const written = await deliver(how, message, file, onSent !== undefined).catch(
        async (error: unknown) => {
          // "Already acknowledged" may mean that it did arrive.
          if (retract && !hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) {
            await retract();
            expected = undefined;
          }
          throw error;
        },
      );
      if (written) {
        this.#outbox.remember(written);
        await onSent?.(written.id).catch((err: unknown) =>
          this.#log.warn({ err, ...about }, 'A message was sent, but cannot be kept up to date'),
        );
      }
      if (followUp) await deliver('ephemeral', followUp);
      return 'answered';
    } catch (err) {
      // What the app meets on other routes says nothing of this interaction.
      const isLost = !isHandling && (isPastAnswering(err) || err instanceof RateLimitError);
      this.#log[isLost ? 'warn' : 'error']({ err, ...about }, 'A request failed');
      if (isLost) return 'lost';
      return await deliver('ephemeral', notice(expected ? 'unshown' : 'failed', err)).then(
        (): Result => 'failed',
        (err: unknown) => {
          this.#log.warn({ err, ...about }, 'An apology could not be sent');
          return 'lost';
        },
      );
    } finally {
      clearTimeout(timer);
    }
  }
}
