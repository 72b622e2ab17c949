import { knownBoard } from '../../engine/board-code.ts';
import { ANY_SEED } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import { step } from '../../engine/step.ts';
import type { ThemeName } from '../../render/scene.ts';
import { sayFor } from './by-ear.ts';
import type { Translate } from './catalogue.ts';
import { sceneOf } from './scene.ts';
import type { Picture } from './view.ts';

/** After one step up, two mowers have met, a third has hit a rock, and a fourth is close. */
const EXAMPLE = '2m1m3/8/8/mr6/3@4/8/6m1/6r1';

/** The example board, with a `message` in its strip. */
export function example(say: Translate, theme: ThemeName, message: string): Picture {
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
