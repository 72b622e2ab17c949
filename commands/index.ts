import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { App, CommandDefinition, Message, Request } from '../src/discord/app.ts';
import { type Context, DM } from '../src/games/context.ts';
import { think } from '../src/games/think.ts';
import type { Throttle } from '../src/games/throttle.ts';
import { animate } from '../src/render/gif.ts';
import type { Renderer } from '../src/render/renderer.ts';
import { UnreadableRecord } from '../src/store/kind.ts';
import { NOTES } from '../src/views/refusals.ts';
import { componentsOf, fileName, note, type View } from '../src/views/view.ts';
import { admin } from './admin.ts';
import { press } from './buttons.ts';
import { type Call, type Reply, whisper } from './call.ts';
import { daily } from './daily.ts';
import { forgetMe } from './forget-me.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { play } from './play.ts';
import { resume } from './resume.ts';
import { stats } from './stats.ts';
import type { Subcommand } from './subcommand.ts';
import { theme } from './theme.ts';

const COMMANDS: readonly (CommandDefinition & { subcommands: readonly Subcommand[] })[] = [
  {
    name: 'daleks',
    description: 'Lure the Daleks into each other',
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    subcommands: [play, daily, resume, leaderboard, stats, theme, help, forgetMe],
  },
  {
    name: 'daleks-admin',
    description: 'Manage Daleks in this server',
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    subcommands: admin,
  },
];

/** The game, as the Discord layer sees it. */
export function createApp(context: Context, throttle: Throttle, renderer: Renderer): App {
  const byPath = new Map<string, Subcommand>(
    COMMANDS.flatMap(({ name, subcommands }) =>
      subcommands.map((sub) => [`${name} ${sub.definition.name}`, sub] as const),
    ),
  );

  function dispatch(request: Request): Promise<Reply> | Reply {
    const { id, user, server, channel, parent, managesServer } = request;
    const call: Call = {
      id,
      context,
      throttle,
      actor: { id: user, place: server ?? DM, channel, parent },
      isAdmin: managesServer && server !== undefined,
      onPrivateMessage: request.kind === 'press' && request.onPrivateMessage,
    };
    if (request.kind === 'press') return press(call, request.customId);
    return byPath.get(request.path)?.run(call, request.options) ?? whisper(NOTES.outdated);
  }

  function messageOf(view: View): Message {
    const { picture } = view;
    return {
      components: componentsOf(view, 'file'),
      upload: picture && {
        name: fileName(picture),
        make: () => (picture.film ? think(animate(renderer, picture.film)) : renderer.png(picture.scene)),
        fallback: () => componentsOf(view, 'text'),
      },
    };
  }

  return {
    commands: COMMANDS.map(({ subcommands, ...command }) => ({
      ...command,
      integration_types: [ApplicationIntegrationType.GuildInstall],
      options: subcommands.map(({ definition }) => definition),
    })),
    async handle(request) {
      const { how, view, aside } = await dispatch(request);
      return { how, message: messageOf(view), aside: aside && messageOf(aside) };
    },
    apology(error, handled) {
      const failure = error instanceof UnreadableRecord ? NOTES.unreadable : NOTES.failed;
      return messageOf(note(handled ? NOTES.unshown : failure));
    },
  };
}
