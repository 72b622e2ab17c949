import { hasCoach, isEmbargoed, isStandard } from '../games/game.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { Shown } from '../games/outcome.ts';
import type { Button } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { challengeControl } from './challenge.ts';
import { standingsButton } from './leaderboard.ts';
import type { Moment } from './moment.ts';
import { type Control, control, rowsFrom, type Style } from './view.ts';

/** What can be done with a finished game. Only the last row starts another. */
export function afterwards(say: Say, shown: Shown, { venue }: Moment): Control[][] {
  const { game } = shown;
  const {
    id,
    stakes,
    state: { mode, status },
    setup,
  } = game;
  const make = (label: string, ...rest: [Button, Style?, boolean?]): Control =>
    control(say(`button.${label}`), ...rest);
  const isOpen = !isEmbargoed(shown);
  const review = isOpen && hasCoach(game) && make('review', { kind: 'review', game: id });
  const replay = isOpen && make('replay', { kind: 'replay', game: id });
  const copy = isOpen && make('copy', { kind: 'copy', game: id });

  if (stakes.kind === 'challenge') {
    const to = (what: 'play' | 'standings'): Button => ({ kind: 'challenge', challenge: stakes.id, what });
    return rowsFrom([
      [make('standings', to('standings')), review, replay],
      [
        !isOpen && stakes.number < stakes.of && make('next-board', to('play'), 'main'),
        copy,
        isOpen && challengeControl(say, venue),
      ],
    ]);
  }

  const table = venue.hasTables
    ? make('leaderboard', standingsButton(mode))
    : make('stats', { kind: 'stats' });
  const challenge = challengeControl(say, venue);
  const again = make(
    'play-again',
    { kind: 'again', game: id, mode: isStandard(setup) ? setup.mode : undefined },
    'main',
  );
  if (isOpen) {
    const next = stakes.kind === 'daily' ? make('todays-daily', { kind: 'daily' }, 'main') : again;
    return rowsFrom([[table, review, replay], [copy, challenge], [next]]);
  }
  const isDone = stakes.kind === 'daily' && (status === 'won' || stakes.attempt >= MAX_TRIES);
  return rowsFrom([
    [table, make('past', { kind: 'past' })],
    [isDone && make('practice', { kind: 'practice', game: id }), challenge],
    [
      isDone
        ? make('share', { kind: 'share', game: id }, 'good')
        : stakes.kind === 'daily'
          ? make('try-again', { kind: 'daily' }, 'main')
          : again,
    ],
  ]);
}
