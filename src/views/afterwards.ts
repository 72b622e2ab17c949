import { hasCoach, isStandard, isTodays } from '../games/game.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { Shown } from '../games/outcome.ts';
import type { Button } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { standingsButton } from './leaderboard.ts';
import type { Moment } from './moment.ts';
import { type Control, control, rowsFrom, type Style } from './view.ts';

/** What can be done with a finished game. Only the last row starts another. */
export function afterwards(say: Say, { game, today }: Shown, { venue }: Moment): Control[][] {
  const {
    id,
    stakes,
    state: { mode, status },
    setup,
  } = game;
  const make = (label: string, ...rest: [Button, Style?, boolean?]): Control =>
    control(say(`button.${label}`), ...rest);
  const table = venue.hasTables
    ? make('leaderboard', standingsButton(mode))
    : make('stats', { kind: 'stats' });
  const again =
    stakes.kind === 'daily'
      ? make('todays-daily', { kind: 'daily' }, 'main')
      : make(
          'play-again',
          { kind: 'again', game: id, mode: isStandard(setup) ? setup.mode : undefined },
          'main',
        );
  if (!isTodays(game, today)) {
    return rowsFrom([
      [
        table,
        hasCoach(game) && make('review', { kind: 'review', game: id }),
        make('replay', { kind: 'replay', game: id }),
      ],
      [again, make('copy', { kind: 'copy', game: id })],
    ]);
  }
  const isDone = stakes.kind === 'daily' && (status === 'won' || stakes.attempt >= MAX_TRIES);
  return rowsFrom([
    [table, make('past', { kind: 'past' })],
    [
      stakes.kind !== 'daily' ? again : !isDone && make('try-again', { kind: 'daily' }, 'main'),
      isDone && make('share', { kind: 'share', game: id }, 'good'),
      isDone && make('practice', { kind: 'practice', game: id }),
    ],
  ]);
}
