import { aboutOf, isOver } from '../../../core/games/game.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { sceneOf, targetOf } from '../../../core/ui/scene.ts';
import { type Picture, rowsFrom, type View } from '../../../core/ui/view.ts';
import { replay } from '../../../engine/step.ts';
import type { Scene } from '../../../render/scene.ts';
import { commentaryOn } from './commentary.ts';
import { controlsOf } from './controls.ts';
import { type Moment, reportOf } from './moment.ts';
import { statusOf } from './status.ts';

/** The picture of a game as it stands, or of the move that has just cleared a level. */
function gameScene(say: Translate, { game, theme }: Shown, { lingers }: Moment): Scene {
  const cleared = lingers && game.cleared.at(-1);
  const won = cleared && replay(cleared.start, cleared.actions).at(-1);
  if (won) return sceneOf(say, won.state, game.last, theme);
  const { par, garden } = aboutOf(game);
  const scene = {
    ...sceneOf(say, game.state, reportOf(game), theme),
    garden,
    ...(par && { counter: say('strip.par', { turn: game.state.turn, par }) }),
  };
  if (game.stopped) return { ...scene, deadly: [], safe: undefined, message: say(`stopped.${game.stopped}`) };
  return { ...scene, advice: targetOf(game.state, game.hint?.line[0]) };
}

/** What a game's message shows of it. */
export function boardPicture(say: Translate, shown: Shown, moment: Moment): Picture {
  const scene = shown.game.type.scene?.(say, shown) ?? {
    ...gameScene(say, shown, moment),
    detail: commentaryOn(say, shown, moment),
  };
  // Only a set board has a par, and many members come by the same positions on it.
  return { scene, recurs: aboutOf(shown.game).par !== undefined };
}

/**
 * A game's one message. Once it is over for good, the pad goes and the picture comes last. Then it is the picture
 * that lies under the thumb, whether Discord keeps the message's top in place or its bottom.
 */
export function boardView(
  say: Translate,
  shown: Shown,
  moment: Moment,
  picture = boardPicture(say, shown, moment),
): View {
  const { game } = shown;
  const ending = isOver(game) && game.type.endButtons?.(say, shown, moment);
  return {
    picture,
    text: statusOf(say, shown, moment),
    rows: ending ? rowsFrom(ending) : controlsOf(say, shown, moment),
    rowsFirst: Boolean(ending),
  };
}
