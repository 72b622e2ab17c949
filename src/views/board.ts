import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { type Asking, controlsOf } from './controls.ts';
import { gameScene } from './scene.ts';
import { statusOf } from './status.ts';
import type { View } from './view.ts';

/** A game's one message. */
export const boardView = (say: Say, shown: Shown, asking?: Asking): View => ({
  text: statusOf(say, shown, asking),
  picture: { scene: gameScene(say, shown.game, shown.theme) },
  rows: controlsOf(say, shown, asking),
});
