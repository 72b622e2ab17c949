import type { Day } from '../../core/calendar.ts';
import type { Game } from '../../core/games/record.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dayName, dotted, lines, sentences } from '../../core/ui/format.ts';
import { nameAmong } from '../../core/ui/names.ts';
import { sceneOf } from '../../core/ui/scene.ts';
import { type Control, control, note, type View } from '../../core/ui/view.ts';
import { modeOf, type Puzzle } from '../../engine/puzzle.ts';
import { ANY_SEED } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import type { ThemeName } from '../../render/scene.ts';
import { bestLineView, reviewButton } from '../play/index.ts';
import { copyDailyButton, dailyButton, pastButton, solutionButton } from './buttons.ts';
import { DAILY_TRIES, type DailyTry } from './records.ts';

/** A daily whose day is over. */
export interface PastPuzzle {
  readonly kind: 'past';
  readonly day: Day;
  readonly puzzle: Puzzle;
  readonly theme: ThemeName;
  /** The days before and after it, as far as they can be opened. */
  readonly earlier: Day | undefined;
  readonly later: Day | undefined;
  /** The actor's last try at it. */
  readonly own: string | undefined;
}

/** Finished tries at one daily, in the order in which they were shared. */
export interface Shares {
  readonly kind: 'shares';
  readonly day: Day;
  readonly par: number;
  readonly results: readonly {
    readonly game: Game<DailyTry>;
    readonly name: string | undefined;
  }[];
}

const pastTitle = (say: Translate, { day, puzzle }: PastPuzzle): string =>
  dotted(`**${say('mode.daily')}**`, dayName(say, day), say('title.par', { par: puzzle.line.length }));

/** A past daily as it was dealt, with the way to the days beside it. */
export function pastPuzzleView(say: Translate, past: PastPuzzle): View {
  const { day, puzzle, theme, earlier, later } = past;
  const scene = sceneOf(say, begin(modeOf(puzzle), puzzle.board, ANY_SEED), undefined, theme);
  const turnTo = (label: string, to: Day | undefined): Control =>
    control(say(label), pastButton({ day: to ?? day }), 'plain', to !== undefined);
  return {
    text: pastTitle(say, past),
    picture: {
      scene: { ...scene, counter: dayName(say, day), detail: say('tip.past', { par: puzzle.line.length }) },
    },
    rows: [
      [turnTo('button.earlier', earlier), turnTo('button.later', later)],
      [
        control(say('button.play'), copyDailyButton({ day }), 'main'),
        control(say('button.solution'), solutionButton({ day })),
      ],
    ],
  };
}

/** The best line of a past daily. */
export const solutionView = (say: Translate, past: PastPuzzle): View =>
  bestLineView(say, pastTitle(say, past), past.puzzle, past.theme, [
    control(say('button.copy'), copyDailyButton({ day: past.day })),
    ...(past.own ? [control(say('button.review-mine'), reviewButton({ game: past.own }))] : []),
  ]);

/** Results at a daily, with nothing of its board or their moves. */
export function sharesView(say: Translate, { day, par, results }: Shares): View {
  const everyone = results.map(({ game, name }) => ({ member: game.owner, name }));
  const line = ({ game: { owner, state, news, data }, name }: Shares['results'][number]): string => {
    const { attempt } = data;
    const won = state.status === 'won';
    const tries = '🟥'.repeat(attempt - 1) + (won ? '🟩' : '🟥') + '⬜'.repeat(DAILY_TRIES - attempt);
    const result = won ? say('share.won', { turns: state.turn }) : say('share.lost');
    return sentences(
      tries,
      dotted(nameAmong({ member: owner, name }, everyone), result),
      news?.streak && news.streak > 1 && `🔥${news.streak}`,
    );
  };
  return note(
    lines(say('share.heading', { date: dayName(say, day), par }), ...results.map(line)),
    control(say('button.play-daily'), dailyButton(), 'main'),
  );
}
