import type { App, Message, Request } from '../src/discord/app.ts';
import type { Context } from '../src/games/context.ts';
import { DM } from '../src/games/model.ts';
import type { Throttle } from '../src/games/throttle.ts';
import type { Renderer } from '../src/render/renderer.ts';
import { UnreadableRecord } from '../src/store/kind.ts';
import type { Say } from '../src/views/catalogue.ts';
import { note, type View } from '../src/views/view.ts';
import { press } from './buttons.ts';
import type { Call } from './call.ts';
import { definitions } from './definitions.ts';
import { messageOf } from './message.ts';
import { runCommand } from './slash.ts';

/** What the game is made of. */
export interface Parts {
  readonly context: Context;
  readonly throttle: Throttle;
  readonly renderer: Renderer;
  readonly say: Say;
  /** Whether to register the first release's commands. Unset, they stay as they are. */
  readonly oldCommands: boolean | undefined;
}

/** The game, as the Discord layer sees it. */
export function createApp({ context, throttle, renderer, say, oldCommands }: Parts): App {
  function callOf(request: Request): Call {
    const { id, user, server, channel, parent, managesServer } = request;
    return {
      id,
      context,
      say,
      throttle,
      actor: { id: user, place: server ?? DM, channel, parent },
      isAdmin: managesServer && server !== undefined,
      onPrivateMessage: request.kind === 'press' && request.onPrivateMessage,
    };
  }

  return {
    commands: (registered) => definitions(say, registered, oldCommands),
    async handle(request) {
      const call = callOf(request);
      const { how, view, aside } = await (request.kind === 'press'
        ? press(call, request.customId)
        : runCommand(call, request));
      const message = (of: View): Message => messageOf(renderer, say, of, request.id);
      return { how, message: message(view), aside: aside && message(aside) };
    },
    notice(request, notice, error) {
      const isUnreadable = notice === 'failed' && error instanceof UnreadableRecord;
      return messageOf(
        renderer,
        say,
        note(say(`notice.${isUnreadable ? 'unreadable' : notice}`)),
        request.id,
      );
    },
  };
}
