import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { commentaryOn } from './commentary.ts';
import { controlsOf } from './controls.ts';
import type { Moment } from './moment.ts';
import { gameScene } from './scene.ts';
import { statusOf } from './status.ts';
import type { View } from './view.ts';

/** A game's one message. */
export function boardView(say: Say, shown: Shown, moment: Moment): View {
  const scene = gameScene(say, shown, moment);
  return {
    text: statusOf(say, shown, moment),
    picture: { scene: { ...scene, detail: commentaryOn(say, shown, moment) } },
    rows: controlsOf(say, shown, moment),
  };
}
