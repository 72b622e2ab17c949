// Help, and the choice of a theme. Both show one small example board.
import { subtext } from 'discord.js';
import { parseBoardCode } from '../engine/board-code.ts';
import { begin } from '../engine/state.ts';
import { SAFE_TELEPORTS, step } from '../engine/step.ts';
import type { Theme } from '../games/outcome.ts';
import { THEME_NAMES } from '../render/scene.ts';
import { pictureOf } from './board.ts';
import { sceneOf } from './scene.ts';
import { control, type Picture, type View } from './view.ts';

/** After one step up, two Daleks have met, a third has hit a rock, and a fourth is close. */
const EXAMPLE = '2d1d3/8/8/dr6/3@4/8/6d1/6r1';

function example(theme: Theme, message: string): Picture {
  const parsed = parseBoardCode(EXAMPLE);
  const turn = 'board' in parsed && step(begin('classic', parsed.board, [1, 0, 0, 0]), 'n');
  if (!turn) throw new Error('The example board cannot be played');
  return pictureOf({ ...sceneOf(turn.state, turn.report, theme), counter: 'Example', message });
}

/** The game in one picture and a few lines. */
export const helpView = (theme: Theme): View => ({
  text: [
    '**How to play.** You are the green Doctor. Each turn, every Dalek steps straight at you. Those that hit each other, a wreck or a rock are destroyed. **Wreck them all**, and keep off the striped squares.',
    subtext(
      `Campaign: winged Daleks step twice, and wrecks can be pushed. Sonic destroys the Daleks beside you. Last stand waits to the end for double points, and a Safe teleport for every ${SAFE_TELEPORTS.killsEach} kills.`,
    ),
    subtext(
      'Type `/daleks` for the modes, the daily and the rest. I keep your id, games and results until you use `forget-me`.',
    ),
  ].join('\n'),
  picture: example(theme, 'Make them crash!'),
  rows: [[control('Play', { kind: 'new', mode: 'classic', audience: 'public' }, 'main')]],
});

const THEMES: Readonly<Record<Theme, { name: string; about: string }>> = {
  illustrated: { name: 'Illustrated', about: 'the full cast' },
  pegs: { name: 'Pegs', about: 'plain green, black, red and yellow' },
  contrast: { name: 'Contrast', about: 'readable with any colour blindness, and in greyscale' },
};

/** The member's theme on the example board, with a button for each. */
export const themeView = (theme: Theme): View => ({
  text: `Your theme is **${THEMES[theme].name}**: ${THEMES[theme].about}.\n${subtext('It applies to all your boards, from their next press.')}`,
  picture: example(theme, THEMES[theme].name),
  rows: [
    THEME_NAMES.map((name) =>
      control(THEMES[name].name, { kind: 'theme', theme: name }, name === theme ? 'good' : 'plain'),
    ),
  ],
});
