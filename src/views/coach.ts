// Looking back on a game or a daily that is over.

import { makeBoardCode } from '../engine/board-code.ts';
import type { Review } from '../engine/coach.ts';
import type { Puzzle } from '../engine/puzzle.ts';
import { ANY_SEED } from '../engine/random.ts';
import { begin } from '../engine/state.ts';
import type { Day } from '../games/calendar.ts';
import { dayOf, levelOf } from '../games/game.ts';
import type { ThemeName } from '../games/model.ts';
import type { PastPuzzle, Shown } from '../games/outcome.ts';
import { MAX_FRAMES, type Scene } from '../render/scene.ts';
import { sayFor } from './by-ear.ts';
import type { Say } from './catalogue.ts';
import { arrows, dayName, dotted, lines } from './format.ts';
import { sceneOf, stageScenes, targetOf } from './scene.ts';
import { nameOfGame } from './status.ts';
import { type Control, control, note, type Picture, type View } from './view.ts';

/** A forced win uses no teleport and no tool, so the words claim no more than that. */
export function reviewView(say: Say, { game, theme }: Shown, review: Review): View {
  const { campaign, status } = game.state;
  const result = status === 'won' ? 'won' : 'lost';
  const copy = control(say('button.copy'), { kind: 'copy', game: game.id });
  const heading = campaign
    ? say('review.heading-level', { level: campaign.level })
    : say(`review.heading-${result}`);
  if (review.kind !== 'slip') {
    const quarry = control(
      say('button.play-quarry'),
      { kind: 'new', mode: 'quarry', audience: 'public' },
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

function filmOf(film: readonly Scene[]): Picture {
  const scene = film.at(-1);
  if (!scene) throw new RangeError('A film needs a scene');
  return { scene, film };
}

/** The game as a GIF. */
export function replayView(say: Say, { game, theme }: Shown): View {
  // A stage has at least one picture, so earlier ones than these could not be shown.
  const scenes = [...game.cleared, game.stage]
    .slice(-MAX_FRAMES)
    .flatMap((stage) => stageScenes(say, stage, theme))
    .map((scene) => ({ ...scene, garden: levelOf(game)?.garden }));
  const day = dayOf(game);
  const about = { mode: dotted(nameOfGame(say, game), day && dayName(say, day)), turns: game.state.turn };
  return {
    text: say(scenes.length > MAX_FRAMES ? 'replay.end' : 'replay.whole', about),
    picture: filmOf(scenes),
  };
}

const pastTitle = (say: Say, { day, puzzle }: PastPuzzle): string =>
  dotted(`**${say('mode.daily')}**`, dayName(say, day), say('title.par', { par: puzzle.line.length }));

/** A past daily as it was dealt, with the way to the days beside it. */
export function pastPuzzleView(say: Say, past: PastPuzzle): View {
  const { day, puzzle, theme, earlier, later } = past;
  const scene = sceneOf(say, begin('daily', puzzle.board, ANY_SEED), undefined, theme);
  const turnTo = (label: string, to: Day | undefined): Control =>
    control(say(label), { kind: 'past', day: to ?? day }, 'plain', to !== undefined);
  return {
    text: pastTitle(say, past),
    picture: {
      scene: { ...scene, counter: dayName(say, day), detail: say('tip.past', { par: puzzle.line.length }) },
    },
    rows: [
      [turnTo('button.earlier', earlier), turnTo('button.later', later)],
      [
        control(say('button.play'), { kind: 'copy-daily', day }, 'main'),
        control(say('button.solution'), { kind: 'solution', day }),
      ],
    ],
  };
}

/** The best line of a puzzle, as a GIF. */
export const bestLineView = (
  say: Say,
  title: string,
  { board, line }: Puzzle,
  theme: ThemeName,
  controls: Control[],
): View => ({
  text: lines(title, arrows(line), say('board-code', { code: makeBoardCode(board) })),
  picture: filmOf(stageScenes(say, { start: begin('daily', board, ANY_SEED), actions: line }, theme)),
  rows: [controls],
});

/** That of a past daily. */
export const solutionView = (say: Say, past: PastPuzzle): View =>
  bestLineView(say, pastTitle(say, past), past.puzzle, past.theme, [
    control(say('button.copy'), { kind: 'copy-daily', day: past.day }),
    ...(past.own ? [control(say('button.review-mine'), { kind: 'review', game: past.own })] : []),
  ]);
