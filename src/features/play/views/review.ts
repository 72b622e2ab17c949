// Looking back on a game that is over.

import { aboutOf } from '../../../core/games/game.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import { sayFor } from '../../../core/ui/by-ear.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { arrows, dayName, dotted, lines } from '../../../core/ui/format.ts';
import { filmOf, sceneOf, stageScenes, targetOf } from '../../../core/ui/scene.ts';
import { type Control, control, note, type View } from '../../../core/ui/view.ts';
import { makeBoardCode } from '../../../engine/board-code.ts';
import type { Review } from '../../../engine/coach.ts';
import { modeOf, type Puzzle } from '../../../engine/puzzle.ts';
import { ANY_SEED } from '../../../engine/random.ts';
import { begin } from '../../../engine/state.ts';
import { MAX_FRAMES, type ThemeName } from '../../../render/scene.ts';
import { copyButton, newButton } from '../buttons.ts';
import { nameOfGame } from './status.ts';

/** A forced win uses no teleport and no tool, so the words claim no more than that. */
export function reviewView(say: Translate, { game, theme }: Shown, review: Review): View {
  const { campaign, status } = game.state;
  const result = status === 'won' ? 'won' : 'lost';
  const copy = control(say('button.copy'), copyButton({ game: game.id }));
  const heading = campaign
    ? say('review.heading-level', { level: campaign.level })
    : say(`review.heading-${result}`);
  if (review.kind !== 'slip') {
    const quarry = control(
      say('button.play-quarry'),
      newButton({ mode: 'quarry', audience: 'public' }),
      'main',
    );
    return note(
      lines(heading, say(`review.${review.kind}`)),
      copy,
      ...(review.kind === 'hopeless' ? [quarry] : []),
    );
  }
  const { state, played, line } = review;
  const turn = state.turn + 1;
  const verdict = played
    ? say(`review.slip-${result}`, { turn, deed: say(`deed.${played}`, { who: say('hero') }) })
    : say('review.left', { turn });
  const scene = {
    ...sceneOf(say, state, undefined, theme),
    advice: targetOf(state, line[0]),
    mistake: targetOf(state, played),
    counter: say('strip.before', { turn }),
    message: sayFor(theme, say)('strip.slip'),
    detail: verdict,
  };
  return {
    text: lines(heading, say('review.forced', { turn, turns: line.length }), arrows(line), verdict),
    picture: { scene },
    rows: [[copy]],
  };
}

/** The game as a GIF. */
export function replayView(say: Translate, { game, theme }: Shown): View {
  // A stage has at least one picture, so earlier ones than these could not be shown.
  const scenes = [...game.cleared, game.stage]
    .slice(-MAX_FRAMES)
    .flatMap((stage) => stageScenes(say, stage, theme))
    .map((scene) => ({ ...scene, garden: aboutOf(game).garden }));
  const { day } = aboutOf(game);
  const about = { mode: dotted(nameOfGame(say, game), day && dayName(say, day)), turns: game.state.turn };
  return {
    text: say(scenes.length > MAX_FRAMES ? 'replay.end' : 'replay.whole', about),
    picture: filmOf(scenes),
  };
}

/** The best line of a puzzle, as a GIF. */
export const bestLineView = (
  say: Translate,
  title: string,
  { board, line, idea }: Puzzle,
  theme: ThemeName,
  controls: Control[],
): View => ({
  text: lines(title, arrows(line), say('board-code', { code: makeBoardCode(board) })),
  picture: filmOf(
    stageScenes(say, { start: begin(modeOf({ idea }), board, ANY_SEED), actions: line }, theme),
  ),
  rows: [controls],
});
