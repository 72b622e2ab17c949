import { hyperlink, subtext } from 'discord.js';
import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { readTheme } from '../../core/people/members.ts';
import { ephemeral, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { subcommand } from '../../core/requests/subcommand.ts';
import { sayFor } from '../../core/ui/by-ear.ts';
import { example } from '../../core/ui/example.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { control, rowsFrom, type View } from '../../core/ui/view.ts';
import { type Mode, RULES } from '../../engine/modes.ts';
import { POINTS, SAFE_TELEPORTS } from '../../engine/step.ts';
import type { ThemeName } from '../../render/scene.ts';
import { guideButton, PLAY_CLASSIC } from '../play/index.ts';

/** The game in one picture and a few lines, with what the mode of a game under way adds. */
function helpView(
  { say: sayAsWritten, links, registry: { shortcuts } }: RequestContext,
  theme: ThemeName,
  playing?: Mode,
): View {
  const say = sayFor(theme, sayAsWritten);
  const { tools, push, teleport, fatalSteps } = RULES[playing ?? 'classic'];
  const play = control(say('button.play'), PLAY_CLASSIC, 'main');
  return {
    text: lines(
      say('help.rules'),
      sentences(say(fatalSteps ? 'help.fatal-on' : 'help.fatal-off'), !push && say('help.wrecks')),
      sentences(say('help.buttons'), teleport && say('help.teleport')),
      ...(tools
        ? [say('help.tools', { kills: SAFE_TELEPORTS.killsEach }), say('help.points', POINTS)]
        : [say('help.par')]),
      push &&
        !tools &&
        (['lawn', 'bog', 'meadow', 'corner'] as const).map((garden) => say(`tip.${garden}`)).join(' '),
      subtext(say('help.more')),
      dotted(
        ...Object.entries(links).map(([name, url]) => url && hyperlink(say(`help.${name}`), `<${url}>`)),
      ),
    ),
    picture: example(say, theme, say('strip.advice')),
    // Under a board, Play would be where Help was just tapped.
    rows: rowsFrom([
      [
        shortcuts.lessons !== undefined && control(say('button.lessons'), shortcuts.lessons, 'good'),
        !playing && play,
      ],
    ]),
  };
}

const showHelp = async (request: RequestContext, mode?: Mode): Promise<Reply> =>
  ephemeral(helpView(request, await readTheme(request.context, request.actor.id), mode));

/** `/tuft help`, and the Help button of a board. */
export const helpFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [subcommand({ name: 'help', run: (request) => showHelp(request) })],
  buttons: [guideButton.handle((request, { mode }) => showHelp(request, mode))],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
