import { openDay } from '../../core/context.ts';
import { isEmbargoed, isOver } from '../../core/games/game.ts';
import type { GameType } from '../../core/games/game-type.ts';
import { type Game, storedUnder } from '../../core/games/record.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { dayName, dotted, relativeTime, sentences } from '../../core/ui/format.ts';
import { ideaTip } from '../../core/ui/story.ts';
import { control } from '../../core/ui/view.ts';
import { usualEndButtons } from '../play/index.ts';
import { dailyButton, pastButton, practiceButton, shareButton } from './buttons.ts';
import { DAILY_TRIES, DailyTry } from './records.ts';
import { noteOpening, recordSolution } from './results.ts';
import { pagesOf } from './share-pages.ts';

/** Whether no further try follows this one. */
export const isLastTry = ({ state, data }: Game<DailyTry>): boolean =>
  state.status === 'won' || data.attempt >= DAILY_TRIES;

/** A try at a daily. */
export const DAILY_TRY: GameType<DailyTry> = {
  schema: storedUnder('daily', DailyTry),
  travels: true,
  metric: 'daily',
  about: ({ day, par }) => ({ day, par }),
  isSecret: ({ day }, { openDay }) => day >= openDay,
  onLoad: async (tx, game) =>
    !isOver(game) && game.data.day < openDay(tx) ? { ...game, stopped: 'day-over' } : game,
  onResume: (tx, { data }, player) => noteOpening(tx, player, data.day),
  onEnd: async (tx, game, player) =>
    game.state.status === 'won'
      ? { ...game, news: await recordSolution(tx, player, game.data, game.state.turn) }
      : game,
  async onErase(tx, { id, data }) {
    for (const channel of data.sharedIn ?? [])
      for (const { key, games } of await pagesOf(tx, data.day, channel))
        if (games.includes(id)) await redrawSoon(tx, key);
  },
  title: (say, { data: { day, par, attempt } }) =>
    dotted(
      `**${say('mode.daily')}**`,
      dayName(say, day),
      say('title.par', { par }),
      say('title.try', { attempt, tries: DAILY_TRIES }),
    ),
  opening: (say) => say('opening.daily'),
  footer(say, { game, today }) {
    if (game.data.day < today.day) return say('footer.new-daily');
    const isSpent = isOver(game) && game.state.status !== 'won' && isLastTry(game);
    return sentences(
      isSpent && say('footer.spent'),
      say('footer.next-daily', { time: relativeTime(today.endsAt) }),
    );
  },
  cost: (say) => say('cost.try'),
  firstTip: (say, { data: { attempt, idea = 'plain' } }) =>
    idea === 'plain'
      ? say('tip.daily', { attempt, tries: DAILY_TRIES })
      : sentences(`${say('title.try', { attempt, tries: DAILY_TRIES })}.`, ideaTip(say, idea)),
  lastTip(say, { game, today }, news) {
    if (game.data.day < today.day) return undefined;
    if (!isLastTry(game)) return say('tip.tries-left', { left: DAILY_TRIES - game.data.attempt });
    return sentences(
      game.state.status === 'won' ? news && `${news}.` : say('footer.spent'),
      say('tip.tomorrow'),
    );
  },
  extraButton: (say) => control(say('button.past'), pastButton()),
  endButtons(say, shown, where) {
    const [isToday, game] = [isEmbargoed(shown), shown.game.id];
    if (!isToday || !isLastTry(shown.game))
      return usualEndButtons(
        say,
        shown,
        where,
        control(say(isToday ? 'button.try-again' : 'button.todays-daily'), dailyButton(), 'main'),
      );
    const share = control(say('button.share'), shareButton({ game }), 'good');
    return usualEndButtons(
      say,
      shown,
      where,
      share,
      control(say('button.practice'), practiceButton({ game })),
    );
  },
};
