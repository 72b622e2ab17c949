import type { Shown } from '../games/outcome.ts';
import type { Scene } from '../render/scene.ts';
import { altText } from './alt-text.ts';
import { type Asking, controlsOf } from './controls.ts';
import { gameScene } from './scene.ts';
import { statusOf } from './status.ts';
import type { Picture, View } from './view.ts';

/** A scene, with the same in words. */
export const pictureOf = (scene: Scene): Picture => ({ scene, alt: altText(scene) });

/** A game's one message. */
export const boardView = (shown: Shown, asking?: Asking): View => ({
  text: statusOf(shown, asking),
  picture: pictureOf(gameScene(shown.game, shown.theme)),
  rows: controlsOf(shown, asking),
});
