import { isOver, levelOf } from '../games/game.ts';
import type { Shown } from '../games/outcome.ts';
import { afterwards } from './afterwards.ts';
import type { Say } from './catalogue.ts';
import { commentaryOn } from './commentary.ts';
import { controlsOf } from './controls.ts';
import type { Moment } from './moment.ts';
import { gameScene } from './scene.ts';
import { statusOf } from './status.ts';
import type { View } from './view.ts';

/**
 * A game's one message. Once it is over for good, the pad goes and the picture comes last. Then it is the picture
 * that lies under the thumb, whether Discord keeps the message's top in place or its bottom.
 */
export function boardView(say: Say, shown: Shown, moment: Moment): View {
  const isFinal = isOver(shown.game) && !levelOf(shown.game);
  const scene = gameScene(say, shown, moment);
  return {
    text: statusOf(say, shown, moment),
    picture: { scene: { ...scene, detail: commentaryOn(say, shown, moment) } },
    rows: isFinal ? afterwards(say, shown, moment) : controlsOf(say, shown, moment),
    rowsFirst: isFinal,
  };
}
