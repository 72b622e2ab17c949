// The buttons under a board. There are always five rows, so nothing moves under a thumb.

import { ComponentType } from 'discord.js';
import { RULES } from '../engine/modes.ts';
import { MOVES, type Move, prospect } from '../engine/moves.ts';
import type { Action } from '../engine/state.ts';
import { canPlay } from '../engine/step.ts';
import { teleportRisk } from '../engine/teleport.ts';
import { hasCoach, isOver, isSecret, isStandard } from '../games/game.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { Game } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import { type ButtonOf, makeButtonId } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { ARROWS, percent } from './format.ts';
import { type Control, control, STYLES } from './view.ts';

/** What the board is waiting to have confirmed by a second press. */
export type Asking = ButtonOf<'ask'>['what'] | undefined;

/** The pad, and two rows for what else can be done now. */
export function controlsOf(say: Say, shown: Shown, asking: Asking): Control[][] {
  const pad = [0, 3, 6].map((first) =>
    MOVES.slice(first, first + 3).map((move) => padButton(shown.game, move)),
  );
  return [...pad, ...(isOver(shown.game) ? afterwards(say, shown) : inPlay(say, shown.game, asking))];
}

function padButton(game: Game, move: Move): Control {
  const { state } = game;
  const enabled = !isOver(game) && canPlay(state, move);
  const fatal = enabled && prospect(state.board, move, RULES[state.mode]) === 'fatal';
  return {
    type: ComponentType.Button,
    custom_id: makeButtonId({ kind: 'act', game: game.id, turn: state.turn, action: move }),
    emoji: { name: ARROWS[move] },
    style: STYLES[fatal ? 'danger' : enabled && game.hint?.line[0] === move ? 'good' : 'plain'],
    disabled: !enabled,
  };
}

function inPlay(say: Say, game: Game, asking: Asking): Control[][] {
  const { state } = game;
  const at = { game: game.id, turn: state.turn };
  const act = (label: string, action: Action, style: keyof typeof STYLES = 'main'): Control =>
    control(label, { kind: 'act', ...at, action }, style, canPlay(state, action));
  const guarded = (what: NonNullable<Asking>, confirmed = false): Control =>
    asking === what
      ? control(say(`button.${what}-sure`), { kind: 'do', ...at, what }, 'danger')
      : control(say(`button.${what}`), { kind: confirmed ? 'do' : 'ask', ...at, what });

  const help = control(say('button.help'), { kind: 'help' });
  const giveUp = guarded('give-up');
  // The first hint has already cost all that a hint can.
  const hint = hasCoach(game) && !game.daily ? [guarded('hint', game.hinted)] : [];
  if (!RULES[state.mode].teleport)
    return [
      [help, yesterday(say)],
      [...hint, giveUp],
    ];

  const risk = percent(teleportRisk(state.board));
  if (!state.campaign) return [[act(say('button.teleport', { risk }), 'teleport')], [...hint, giveUp, help]];
  // A slip from the pad must not end a long run, so the gambles are in the far row.
  return [
    [
      act(say('button.sprinkler'), 'sprinkler'),
      act(say('button.safe-teleport', { count: state.campaign.safeTeleports }), 'safe-teleport'),
      ...hint,
    ],
    [
      act(say('button.teleport-short', { risk }), 'teleport'),
      act(say('button.take-root'), 'take-root', 'plain'),
      giveUp,
    ],
  ];
}

const yesterday = (say: Say): Control => control(say('button.yesterday'), { kind: 'yesterday' });

function afterwards(say: Say, { game, today }: Shown): Control[][] {
  const { id, daily, state, setup } = game;
  const period = state.mode === 'daily' ? 'today' : 'week';
  const leaderboard = control(say('button.leaderboard'), {
    kind: 'table',
    mode: state.mode,
    period,
    page: 1,
  });
  if (daily && isSecret(game, today)) {
    const next =
      state.status === 'won' || daily.attempt >= MAX_TRIES
        ? control(say('button.share'), { kind: 'share', game: id }, 'good')
        : control(say('button.try-again'), { kind: 'daily' }, 'main');
    return [[leaderboard, next], [yesterday(say)]];
  }
  const again = daily
    ? control(say('button.todays-daily'), { kind: 'daily' }, 'main')
    : control(
        say('button.play-again'),
        { kind: 'again', game: id, mode: isStandard(setup) ? setup.mode : undefined },
        'main',
      );
  const review = hasCoach(game) ? [control(say('button.review'), { kind: 'review', game: id })] : [];
  return [
    // Not where Teleport was: a second tap on that would deal a game that counts.
    [leaderboard, again],
    [
      ...review,
      control(say('button.replay'), { kind: 'replay', game: id }),
      control(say('button.copy'), { kind: 'copy', game: id }),
    ],
  ];
}
