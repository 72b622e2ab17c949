import { hyperlink, subtext } from 'discord.js';
import { readTheme } from '../../core/people/members.ts';
import { ephemeral, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { sayFor } from '../../core/ui/by-ear.ts';
import { example } from '../../core/ui/example.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { control, rowsFrom } from '../../core/ui/view.ts';
import { type Mode, RULES } from '../../engine/modes.ts';
import { POINTS, SAFE_TELEPORTS } from '../../engine/step.ts';

/** The game in one picture and a few lines, with what the mode of a game under way adds, or its type's `own` in place of its buttons. */
export async function showRules(request: RequestContext, playing: Mode, own?: string): Promise<Reply> {
  const theme = await readTheme(request.context, request.actor.id);
  const [say, { shortcuts }] = [sayFor(theme, request.say), request.registry];
  const { tools, push, teleport, fatalSteps } = RULES[playing];
  return ephemeral({
    text: lines(
      say('help.rules'),
      sentences(say(fatalSteps ? 'help.fatal-on' : 'help.fatal-off'), !push && say('help.wrecks')),
      !own && sentences(say('help.buttons'), teleport && say('help.teleport')),
      ...(tools
        ? [say('help.tools', { kills: SAFE_TELEPORTS.killsEach }), say('help.points', POINTS)]
        : [say('help.par'), own]),
      push &&
        !tools &&
        (['lawn', 'bog', 'meadow', 'corner'] as const).map((garden) => say(`tip.${garden}`)).join(' '),
      smallPrint(request),
    ),
    picture: example(say, theme, say('strip.advice')),
    rows: rowsFrom([
      [shortcuts.lessons !== undefined && control(say('button.lessons'), shortcuts.lessons, 'good')],
    ]),
  });
}

/** What else there is, what is kept, and the host's links. */
export const smallPrint = ({ say, links }: RequestContext): string =>
  lines(
    subtext(say('help.more')),
    dotted(...Object.entries(links).map(([name, url]) => url && hyperlink(say(`help.${name}`), `<${url}>`))),
  );
