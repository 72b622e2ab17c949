import { weekOf } from '../../../core/calendar.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dayName, dotted } from '../../../core/ui/format.ts';

/** A new best, a streak and a rank, as far as there are any. */
export function newsText(say: Translate, { game: { news, state, type, data }, today }: Shown): string {
  const { day, week } = type.about?.(data) ?? {};
  const { best, streak, rise } = news ?? {};
  // A board can be looked at days later.
  const since = day ?? (rise?.period === 'week' && week);
  const isPast = since && since !== (rise?.period === 'week' ? weekOf(today.day) : today.day);
  return dotted(
    best && (streak || state.campaign ? say('news.best') : say('news.run', { wins: best })),
    streak && streak > 1 && say('news.streak', { days: streak }),
    rise &&
      (isPast
        ? say('news.past-rank', { ...rise, date: dayName(say, since) })
        : say(rise.from ? 'news.rise' : 'news.rank', { ...rise })),
  );
}

/** What giving up, or a hint with a move in it, would cost. */
export const costOf = (say: Translate, shown: Shown, what: 'hint' | 'give-up'): string =>
  shown.game.type.cost?.(say, shown, what) ?? say('cost.nothing');
