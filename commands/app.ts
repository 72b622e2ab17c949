import type { App, Message, Request } from '../src/discord/app.ts';
import type { Context } from '../src/games/context.ts';
import { createCostlyQueue } from '../src/games/costly.ts';
import { DM } from '../src/games/model.ts';
import { createThrottle } from '../src/games/throttle.ts';
import { Renderer } from '../src/render/renderer.ts';
import { UnreadableRecord } from '../src/store/kind.ts';
import type { Say } from '../src/views/catalogue.ts';
import { paragraph } from '../src/views/components.ts';
import type { View } from '../src/views/view.ts';
import { press } from './buttons.ts';
import type { Call } from './call.ts';
import { definitions } from './definitions.ts';
import { Messages } from './message.ts';
import { runCommand } from './slash.ts';

/** What the game is made of. */
export interface Parts {
  readonly context: Context;
  readonly say: Say;
  /** Whether to register the first release's commands. Unset, they stay as they are. */
  readonly oldCommands: boolean | undefined;
}

/** The game, as the Discord layer sees it. */
export function createApp({ context, say, oldCommands }: Parts): App {
  const [throttle, queue] = [createThrottle(context.clock), createCostlyQueue()];

  const renderer = new Renderer();

  function callOf(request: Request, messages: Messages): Call {
    const { id, user, name, server, channel, parent, managesServer } = request;
    return {
      id,
      context,
      say,
      throttle,
      queue,
      draw: messages.draw,
      actor: { id: user, name, place: server ?? DM, channel, parent },
      isAdmin: managesServer && server !== undefined,
      onPrivateMessage: request.kind === 'press' && request.onPrivateMessage,
    };
  }

  return {
    commands: (registered) => definitions(say, registered, oldCommands),
    async handle(request, isRush) {
      const messages = new Messages(renderer, isRush);
      const call = callOf(request, messages);
      const { how, view, aside, retract } = await (request.kind === 'press'
        ? press(call, request.customId)
        : runCommand(call, request));
      const message = (of: View): Message => messages.of(say, of, request.id);
      return { how, message: message(view), aside: aside && message(aside), retract };
    },
    notice(notice, _, error) {
      const isUnreadable = notice === 'failed' && error instanceof UnreadableRecord;
      return { components: [paragraph(say(`notice.${isUnreadable ? 'unreadable' : notice}`))] };
    },
  };
}
