// Help, and the choice of a theme. Both show one small example board.

import { hyperlink, subtext } from 'discord.js';
import { knownBoard } from '../engine/board-code.ts';
import { type Mode, RULES } from '../engine/modes.ts';
import { ANY_SEED } from '../engine/random.ts';
import { begin } from '../engine/state.ts';
import { POINTS, SAFE_TELEPORTS, step } from '../engine/step.ts';
import type { ThemeName } from '../games/model.ts';
import { LOOKS } from '../render/scene.ts';
import { sayFor } from './by-ear.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import { sceneOf } from './scene.ts';
import { control, inRows, type Picture, type View } from './view.ts';

/** The host's privacy policy, and where to report a problem to them. */
export type HostLinks = Readonly<Partial<Record<'privacy' | 'support', string>>>;

/** After one step up, two mowers have met, a third has hit a rock, and a fourth is close. */
const EXAMPLE = '2m1m3/8/8/mr6/3@4/8/6m1/6r1';

/** The example board, with a `message` in its strip. */
export function example(say: Say, theme: ThemeName, message: string): Picture {
  const turn = step(begin('classic', knownBoard(EXAMPLE), ANY_SEED), 'n');
  if (!turn) throw new Error('The example board cannot be played');
  return {
    scene: {
      ...sceneOf(say, turn.state, turn.report, theme),
      counter: say('strip.example'),
      message,
      detail: sayFor(theme, say)('tip.opening'),
    },
  };
}

/** The game in one picture and a few lines, with what the mode of a game under way adds. */
export const helpView = (sayAsWritten: Say, theme: ThemeName, links: HostLinks, playing?: Mode): View => {
  const say = sayFor(theme, sayAsWritten);
  const { tools, push, teleport, fatalSteps } = RULES[playing ?? 'classic'];
  const play = control(say('button.play'), { kind: 'new', mode: 'classic', audience: 'public' }, 'main');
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
    rows: [[control(say('button.lessons'), { kind: 'lessons' }, 'good'), ...(playing ? [] : [play])]],
  };
};

/** The member's theme on the example board, with a button for each. */
export const themeView = (say: Say, theme: ThemeName): View => ({
  text: lines(say(`theme-chosen.${theme}`), subtext(say('theme-chosen.when'))),
  picture: example(say, theme, say(`theme.${theme}`)),
  rows: inRows(
    LOOKS.map((name) =>
      control(say(`theme.${name}`), { kind: 'theme', theme: name }, name === theme ? 'good' : 'plain'),
    ),
    2,
  ),
});
