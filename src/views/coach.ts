// Looking back on a game or a daily that is over.

import { subtext, userMention } from 'discord.js';
import { makeBoardCode } from '../engine/board-code.ts';
import type { Review } from '../engine/coach.ts';
import type { Move } from '../engine/moves.ts';
import { ANY_SEED } from '../engine/random.ts';
import { begin } from '../engine/state.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { DailyResult, PastPuzzle, Shown } from '../games/outcome.ts';
import { MAX_FRAMES, type Scene } from '../render/scene.ts';
import type { Say } from './catalogue.ts';
import { ARROWS, dayName, dotted, lines } from './format.ts';
import { sceneOf, stageScenes, targetOf } from './scene.ts';
import { control, note, type Picture, type View } from './view.ts';

/** A forced win uses no teleport and no tool, so the words claim no more than that. */
export function reviewView(say: Say, { game, theme }: Shown, review: Review): View {
  const { campaign } = game.state;
  const copy = control(say('button.copy'), { kind: 'copy', game: game.id });
  const heading = campaign ? say('review.heading-level', { level: campaign.level }) : say('review.heading');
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
  const scene = {
    ...sceneOf(say, state, undefined, theme),
    advice: targetOf(state, line[0]),
    message: say('strip.slip'),
  };
  const text = lines(
    heading,
    say('review.slip', { turn: state.turn, turns: line.length }),
    arrows(line),
    played
      ? say('review.instead', { deed: say(`deed.${played}`, { who: say('hero') }) })
      : say('review.left'),
  );
  return { text, picture: { scene }, rows: [[copy]] };
}

const arrows = (line: readonly Move[]): string => line.map((move) => ARROWS[move]).join(' ');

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
    .flatMap((stage) => stageScenes(say, stage, theme));
  const about = { mode: say(`mode.${game.state.mode}`), turns: game.state.turn };
  return {
    text: say(scenes.length > MAX_FRAMES ? 'replay.end' : 'replay.whole', about),
    picture: filmOf(scenes),
  };
}

/** The best line of a past daily, as a GIF. */
export function pastPuzzleView(say: Say, { day, puzzle: { board, line }, theme, own }: PastPuzzle): View {
  const title = dotted(`**${say('mode.daily')}**`, dayName(say, day), say('title.par', { par: line.length }));
  return {
    text: lines(title, arrows(line), `\`${makeBoardCode(board)}\``),
    picture: filmOf(stageScenes(say, { start: begin('daily', board, ANY_SEED), actions: line }, theme)),
    rows: [
      [
        control(say('button.copy'), { kind: 'copy-daily', day }),
        ...(own ? [control(say('button.review-mine'), { kind: 'review', game: own })] : []),
      ],
    ],
  };
}

/** A daily's result, with nothing of its board or its moves. */
export function shareView(
  say: Say,
  { game: { owner, state, news }, daily: { day, par, attempt } }: DailyResult,
): View {
  const won = state.status === 'won';
  const tries = '🟥'.repeat(attempt - 1) + (won ? '🟩' : '🟥') + '⬜'.repeat(MAX_TRIES - attempt);
  const result = { who: userMention(owner), turns: state.turn, over: state.turn - par };
  const text = lines(
    say('share.heading', { date: dayName(say, day), par }),
    `${tries} ${say(won ? 'share.won' : 'share.lost', result)}`,
    news?.streak && news.streak > 1 && subtext(`🔥 ${say('news.streak', { days: news.streak })}`),
  );
  return note(text, control(say('button.play-daily'), { kind: 'daily' }, 'main'));
}
