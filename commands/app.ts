import type { Logger } from 'pino';
import type { App, Attempt, Outbound, Request } from '../src/discord/app.ts';
import type { Context } from '../src/games/context.ts';
import { createCostlyQueue } from '../src/games/costly.ts';
import { KEPT_DAYS } from '../src/games/limits.ts';
import { DM, type Server } from '../src/games/model.ts';
import { followServers, notePresent } from '../src/games/people/presence.ts';
import { chosenLanguages } from '../src/games/people/profile.ts';
import { createThrottle } from '../src/games/throttle.ts';
import { Renderer } from '../src/render/renderer.ts';
import { UnreadableRecord } from '../src/store/kind.ts';
import type { Languages } from '../src/views/catalogue.ts';
import { paragraph } from '../src/views/components.ts';
import type { HostLinks } from '../src/views/guide.ts';
import { press } from './buttons.ts';
import type { Call, Voice } from './call.ts';
import { definitions } from './definitions.ts';
import { runJob } from './jobs.ts';
import { Messages } from './message.ts';
import { runCommand } from './slash.ts';

/** What the game is made of. */
export interface Parts {
  readonly context: Context;
  readonly languages: Languages;
  readonly outbound: Outbound;
  readonly log: Logger;
  readonly links: HostLinks;
}

/** The game, as the Discord layer and the job runner see it. */
export interface LastTuft extends App {
  /** Does one step of a stored job, if it is due. Gives `false` if it is left to another process for now. */
  runJob(id: string): Promise<boolean>;
}

/** Puts the game together. */
export function createApp({ context, languages, outbound, log, links }: Parts): LastTuft {
  const [throttle, queue] = [createThrottle(context.clock), createCostlyQueue()];
  const renderer = new Renderer();
  const voiceOf = (locale: string): Voice => ({ locale, say: languages.sayIn(locale) });

  function callOf(
    request: Request,
    messages: Messages,
    attempt: Attempt,
    chosen: { own?: string; shared?: string },
  ): Call {
    const { id, user, name, server, channel, parent, locale, serverLocale, mayPost, mayEdit } = request;
    const { own = locale, shared = serverLocale } = chosen;
    const actor = { id: user, name, place: server ?? DM, channel, parent, locale: own };
    const voices = { own: voiceOf(own), shared: (starter = own) => voiceOf(shared ?? starter) };
    return {
      id,
      context,
      actor,
      venue: { hasTables: server !== undefined, hasCompany: mayPost && !request.isAlone, mayEdit },
      mayPost,
      voices,
      say: voices.own.say,
      named: request.kind === 'command' ? request.named : { users: {}, channels: {}, roles: {} },
      throttle,
      queue,
      draw: messages.draw,
      attempt: (reply) =>
        attempt(
          reply === 'defer'
            ? reply
            : { how: reply.how, message: messages.of(voices.own.say, reply.view, id) },
        ),

      pressed: request.kind === 'press' ? request.message : undefined,
      origin: request,
      languages,
      outbound,
      log,
      links,
      isAdmin: request.managesServer && server !== undefined,
      onPrivateMessage: request.kind === 'press' && request.onPrivateMessage,
    };
  }

  /** A server's record is made by its first request, after the gateway has told of it. */
  async function noteUse(server: string, record: Server | undefined): Promise<void> {
    const hasBot = outbound.servers.hasBot(server) === true;
    if (record?.removedAt === undefined && (record?.hasBot || !hasBot)) return;
    await context.store
      .transact((tx) => notePresent(context, tx, server, hasBot))
      .catch((err: unknown) => log.warn({ err }, 'A server could not be noted as having the bot'));
  }

  return {
    async serversChanged(ids) {
      for (const server of await followServers(context, ids, (id) => outbound.servers.hasBot(id)))
        log.info({ server }, `Removed from a server, whose data goes in ${KEPT_DAYS.removed} days`);
    },
    commands: (allowsUserInstall) => definitions(languages, allowsUserInstall),
    async handle(request, isRush, attempt) {
      const messages = new Messages(renderer, isRush);
      const { record, ...chosen } = await chosenLanguages(context, {
        id: request.user,
        place: request.server ?? DM,
      });
      const call = callOf(request, messages, attempt, chosen);
      const {
        how,
        view,
        aside,
        voice = call.voices.own,
        retract,
        onSent,
        isSent,
      } = await (request.kind === 'press' ? press(call, request.customId) : runCommand(call, request));
      if (request.server) await noteUse(request.server, record);
      if (isSent) return undefined;
      return {
        how: how === 'post' && !call.mayPost ? 'whisper' : how,
        message: messages.of(voice.say, view, request.id),
        aside: aside && messages.of(call.say, aside, request.id),
        retract,
        onSent,
      };
    },
    notice(notice, locale, error) {
      const isUnreadable = notice === 'failed' && error instanceof UnreadableRecord;
      return {
        components: [paragraph(languages.sayIn(locale)(`notice.${isUnreadable ? 'unreadable' : notice}`))],
      };
    },
    runJob: (id) =>
      runJob({ context, languages, outbound, log, messages: new Messages(renderer, false) }, id),
  };
}
