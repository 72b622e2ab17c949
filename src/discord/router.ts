import {
  type APIInteraction,
  PermissionFlagsBits,
  RateLimitError,
  RESTJSONErrorCodes,
  SnowflakeUtil,
} from 'discord.js';
import type { Logger } from 'pino';
import { Admission } from './admission.ts';
import type { App, Delivery, Message, Notice, Request } from './app.ts';
import type { File } from './multipart.ts';
import { requestFrom } from './request.ts';
import { brushOff, hasCode, isPastAnswering, Responder } from './responder.ts';
import type { Api } from './rest.ts';
import { Uploads } from './uploads.ts';

const DEADLINE_MS = 3000;
/** The upload has to fit into the other half. */
export const DEFER_AFTER_MS = DEADLINE_MS / 2;
const BEHIND_MS = 400;
/** Beyond this many unanswered, Discord is not taking answers, and even "press again" would only add to them. */
const MAX_IN_FLIGHT = 2000;

/** `failed` was answered with an apology, `busy` with "press again"; `lost` could not be answered at all. */
export type Result = 'answered' | 'failed' | 'busy' | 'lost';

/** Told of each request when it is over. */
type Observe = (kind: Request['kind'], result: Result, seconds: number) => void;

/** Takes each interaction to the app and its answer back. Every error of a request ends here. */
export class Router {
  readonly #app: App;
  readonly #api: Api;
  readonly #log: Logger;
  readonly #observe: Observe | undefined;
  readonly #uploads: Uploads;
  readonly #admission = new Admission();
  readonly #inFlight = new Set<Promise<void>>();
  /** The least that a request has seemed to take to arrive, which is mostly this machine's clock being off. */
  #skew = 0;
  /** How long a request seemed to take when the bot last had nothing else to do. */
  #lagAtRest = 0;
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(app: App, api: Api, log: Logger, observe?: Observe) {
    this.#app = app;
    this.#api = api;
    this.#log = log;
    this.#observe = observe;
    this.#uploads = new Uploads(log);
  }

  get isRush(): boolean {
    return this.#admission.isRush;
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
    const about =
      request.kind === 'command' ? { command: request.path } : { button: request.customId.split(':')[0] };
    this.#lagAtRest = this.#inFlight.size === 0 ? lagOf(request) : Math.min(this.#lagAtRest, lagOf(request));
    const hasRoom = this.#inFlight.size < MAX_IN_FLIGHT && this.#admission.hasRoom();
    const result = await (hasRoom
      ? this.#answer(interaction, request, about)
      : this.#turnAway(interaction, request));
    const seconds = (performance.now() - started) / 1000;
    this.#log.debug({ ...about, result, seconds }, 'A request is over');
    this.#observe?.(request.kind, result, seconds);
  }

  async #turnAway(interaction: APIInteraction, request: Request): Promise<Result> {
    if (performance.now() - this.#warnedAt > 10_000) {
      this.#warnedAt = performance.now();
      this.#log.warn('More requests are arriving than can be served, and some are turned away');
    }
    // Even saying so takes time. A bot that has fallen behind lets requests go until it has caught up.
    const canTell =
      this.#inFlight.size < MAX_IN_FLIGHT && this.#api.isUp && lagOf(request) - this.#lagAtRest < BEHIND_MS;
    return canTell && (await brushOff(this.#api, interaction, this.#app.notice('busy'))) ? 'busy' : 'lost';
  }

  async #answer(interaction: APIInteraction, request: Request, about: object): Promise<Result> {
    const notice = (which: Notice, error?: unknown): Message => this.#app.notice(which, error);
    const responder = new Responder(this.#api.answers, interaction, () => notice('placeholder'));
    const to = {
      channel: request.channel,
      mayAttach: Boolean(BigInt(interaction.app_permissions) & PermissionFlagsBits.AttachFiles),
    };
    const deliver = (how: Delivery, message: Message, file?: File): Promise<void> =>
      this.#uploads.send(message, file, to, (payload) => responder.send(how, payload));
    let expected: Delivery | undefined;

    const lag = lagOf(request);
    this.#skew = Math.min(this.#skew, lag);
    const left = DEFER_AFTER_MS - (lag - this.#skew);
    const timer = setTimeout(() => responder.defer(expected), Math.max(left, 0));
    try {
      const { how, message, aside, retract, file } = await this.#admission.enter(async () => {
        // Nothing is played unless it can be shown. When that is in doubt, Discord must take a deferral first.
        if (left <= 0 || !this.#api.isUp) responder.defer(undefined);
        await responder.deferred();
        // Discord takes none after its deadline, so only a wrong clock can make a request seem older than that.
        if (lag - this.#skew > DEADLINE_MS) this.#skew = lag;
        const answer = await this.#app.handle(request, this.#admission.isRush);
        expected = answer.how;
        return { ...answer, file: await this.#uploads.prepare(answer.message, to) };
      });
      await deliver(how, message, file).catch(async (error: unknown) => {
        // "Already acknowledged" may mean that it did arrive.
        if (retract && !hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) {
          await retract();
          expected = undefined;
        }
        throw error;
      });
      if (aside) await deliver('whisper', aside);
      return 'answered';
    } catch (err) {
      const isLost = isPastAnswering(err) || err instanceof RateLimitError;
      this.#log[isLost ? 'warn' : 'error']({ err, ...about }, 'A request failed');
      if (isLost) return 'lost';
      return await deliver('whisper', notice(expected ? 'unshown' : 'failed', err)).then(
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

/** How long ago Discord made a request, by this machine's clock. */
const lagOf = ({ id }: Request): number => Date.now() - SnowflakeUtil.timestampFrom(id);
