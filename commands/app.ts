import type { Logger } from 'pino';
import { type Context, DM, transact } from '../src/core/context.ts';
import { createCostlyQueue } from '../src/core/costly.ts';
import { runJob } from '../src/core/jobs/handlers.ts';
import { KEPT_DAYS } from '../src/core/limits.ts';
import { chosenLanguages } from '../src/core/people/members.ts';
import { followServers, notePresent } from '../src/core/people/presence.ts';
import type { Server } from '../src/core/people/records.ts';
import { pressButton } from '../src/core/requests/button.ts';
import type { Handler } from '../src/core/requests/reply.ts';
import type { HostLinks, Language, RequestContext } from '../src/core/requests/request.ts';
import { createThrottle } from '../src/core/throttle.ts';
import type { Languages } from '../src/core/ui/catalogue.ts';
import { paragraph } from '../src/core/ui/components.ts';
import { buttonOf } from '../src/core/ui/menus.ts';
import { Messages } from '../src/core/ui/messages.ts';
import type { App, Attempt, Outbound, Request } from '../src/discord/app.ts';
import { Renderer } from '../src/render/renderer.ts';
import { UnreadableRecord } from '../src/store/kind.ts';
import { definitions } from './definitions.ts';
import { runCommand, suggestFor } from './slash.ts';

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

const dispatch: Handler<Parameters<App['handle']>[0]> = (asked, request) =>
  request.kind === 'command'
    ? runCommand(asked, request)
    : pressButton(asked, buttonOf(request.customId, asked.picks));

/** Puts the game together. */
export function createApp({ context, languages, outbound, log, links }: Parts): LastTuft {
  const [throttle, queue] = [createThrottle(context.clock), createCostlyQueue()];
  const renderer = new Renderer();
  const languageOf = (locale: string): Language => ({ locale, say: languages.sayIn(locale) });

  function contextOf(
    request: Request,
    messages: Messages,
    attempt: Attempt,
    chosen: { own?: string; shared?: string },
  ): RequestContext {
    const { id, user, name, server, channel, parent, locale, serverLocale, mayPost, mayEdit } = request;
    const { own = locale, shared = serverLocale } = chosen;
    const actor = { id: user, name, scope: server ?? DM, channel, parent, locale: own };
    const language = languageOf(own);
    return {
      id,
      context,
      registry: context.registry,
      actor,
      abilities: { hasLeaderboards: server !== undefined, hasCompany: mayPost && !request.isAlone, mayEdit },
      mayPost,
      language,
      sharedLanguage: (starter = own) => languageOf(shared ?? starter),
      say: language.say,
      named: request.named,
      picks: request.kind === 'press' ? request.picks : [],
      fields: request.kind === 'submit' ? request.fields : {},
      throttle,
      queue,
      draw: messages.draw,
      attempt: (reply) =>
        attempt(
          reply === 'defer' ? reply : { how: reply.how, message: messages.of(language.say, reply.view, id) },
        ),
      pressed: 'message' in request ? request.message : undefined,
      origin: request,
      languages,
      outbound,
      log,
      links,
      isAdmin: request.managesServer && server !== undefined,
      onPrivateMessage: 'message' in request && request.onPrivateMessage,
    };
  }

  /** A server's record is made by its first request, after the gateway has told of it. */
  async function noteUse(server: string, record: Server | undefined): Promise<void> {
    const hasBot = outbound.servers.hasBot(server) === true;
    if (record?.removedAt === undefined && (record?.hasBot || !hasBot)) return;
    await transact(context, (tx) => notePresent(tx, server, hasBot)).catch((err: unknown) =>
      log.warn({ err }, 'A server could not be noted as having the bot'),
    );
  }

  return {
    async serversChanged(ids) {
      for (const server of await followServers(context, ids, (id) => outbound.servers.hasBot(id)))
        log.info({ server }, `Removed from a server, whose data goes in ${KEPT_DAYS.removed} days`);
    },
    commands: (allowsUserInstall) => definitions(context.registry, languages, allowsUserInstall),
    async handle(request, isRush, attempt) {
      const messages = new Messages(renderer, isRush);
      const { record, ...chosen } = await chosenLanguages(context, {
        id: request.user,
        scope: request.server ?? DM,
      });
      const asked = contextOf(request, messages, attempt, chosen);
      const {
        how,
        view,
        modal,
        followUp,
        language = asked.language,
        retract,
        onSent,
        isSent,
      } = await dispatch(asked, request);
      if (request.server) await noteUse(request.server, record);
      if (isSent) return undefined;
      const isPossible = how === 'post' ? asked.mayPost : asked.pressed !== undefined;
      return {
        how: isPossible ? how : 'ephemeral',
        message: messages.of(language.say, view, request.id),
        followUp: followUp && messages.of(asked.say, followUp, request.id),
        modal,
        retract,
        onSent,
      };
    },
    async suggest(request) {
      const chosen = await chosenLanguages(context, { id: request.user, scope: request.server ?? DM });
      const cannotAttempt: Attempt = () => Promise.reject(new Error('An autocomplete has no message'));
      return suggestFor(contextOf(request, new Messages(renderer, false), cannotAttempt, chosen), request);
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
