// What a game counts for, what a press would cost, and what a result has brought.

import { weekOf } from '../games/calendar.ts';
import { isOver } from '../games/game.ts';
import { MAX_TRIES, RUNS_A_WEEK } from '../games/limits.ts';
import { DM } from '../games/model.ts';
import { MODE } from '../games/modes.ts';
import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dayName, dotted, relativeTime, sentences } from './format.ts';

/** A new best, a streak and a rank, as far as there are any. */
export function newsText(say: Say, { game: { news, state, stakes }, today }: Shown): string {
  const { best, streak, rise } = news ?? {};
  // A board can be looked at days later.
  const since =
    stakes.kind === 'daily' ? stakes.day : stakes.kind === 'ranked' && rise?.period === 'week' && stakes.week;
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
export function costOf(
  say: Say,
  { game: { stakes, place, state }, displaces }: Shown,
  what: 'hint' | 'give-up',
): string {
  if (stakes.kind === 'daily') return say('cost.try');
  if (stakes.kind === 'challenge') return say('cost.board');
  if (stakes.kind !== 'ranked') return say('cost.nothing');
  const result = say(state.campaign ? 'cost.score' : 'cost.loss');
  if (what === 'give-up') return result;
  return sentences(result, displaces ? say('cost.displaces') : place !== DM && say('cost.unranked'));
}

/** Whether it is ranked, and if not, why; for a daily, when the next comes. */
export function stakesOf(say: Say, { game, today, now }: Shown): string {
  const { stakes, setup, state } = game;
  const fairness = game.unproved
    ? say('stakes.unproved')
    : (MODE[state.mode].isFair || setup.fair) && !setup.given && say('stakes.fair');
  switch (stakes.kind) {
    case 'level':
      return say('stakes.level');
    case 'challenge':
      return now < stakes.endsAt
        ? say('stakes.challenge', { time: relativeTime(stakes.endsAt) })
        : say('challenge.over');
    case 'daily': {
      if (stakes.day < today.day) return say('stakes.new-daily');
      const isSpent = isOver(game) && state.status !== 'won' && stakes.attempt >= MAX_TRIES;
      return sentences(
        isSpent && say('stakes.spent'),
        say('stakes.next-daily', { time: relativeTime(today.endsAt) }),
      );
    }
    case 'ranked': {
      const isLate = state.campaign && stakes.week !== weekOf(today.day);
      const counts = game.place === DM ? 'dm' : isLate ? 'late' : stakes.isExtra ? 'extra' : 'ranked';
      return dotted(say(`stakes.${counts}`, { runs: RUNS_A_WEEK }), fairness);
    }
    case 'unranked':
      if (stakes.barred) return say('stakes.barred');
      if (stakes.voided) return say('stakes.voided');
      if (stakes.hinted) return say('stakes.hinted');
      return dotted(
        say(`stakes.${setup.shared ? 'shared' : setup.given?.copied ? 'copy' : 'custom'}`),
        fairness,
      );
  }
}
