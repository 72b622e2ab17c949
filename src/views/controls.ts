// The buttons under a board. There are always five rows, so nothing moves under a thumb.
import { ComponentType } from 'discord.js';
import { RULES } from '../engine/modes.ts';
import { MOVES, type Move, prospect } from '../engine/moves.ts';
import type { Action } from '../engine/state.ts';
import { canPlay } from '../engine/step.ts';
import { teleportRisk } from '../engine/teleport.ts';
import { MAX_TRIES } from '../games/daily.ts';
import { hasCoach, isOver, isSecret } from '../games/game.ts';
import type { Game, Shown } from '../games/outcome.ts';
import { isStandard } from '../games/start.ts';
import { type ButtonOf, makeButtonId } from './button-id.ts';
import { type Control, control, STYLES } from './view.ts';
import { ARROWS, percent } from './words.ts';

/** What the board is waiting to have confirmed by a second press. */
export type Asking = ButtonOf<'ask'>['what'] | undefined;

/** The pad, and two rows for what else can be done now. */
export function controlsOf(shown: Shown, asking: Asking): Control[][] {
  const pad = [0, 3, 6].map((first) =>
    MOVES.slice(first, first + 3).map((move) => padButton(shown.game, move)),
  );
  return [...pad, ...(isOver(shown.game) ? afterwards(shown) : inPlay(shown.game, asking))];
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

function inPlay(game: Game, asking: Asking): Control[][] {
  const { state } = game;
  const at = { game: game.id, turn: state.turn };
  const act = (label: string, action: Action, style: keyof typeof STYLES = 'main'): Control =>
    control(label, { kind: 'act', ...at, action }, style, canPlay(state, action));
  const guarded = (label: string, what: NonNullable<Asking>, confirmed = false): Control =>
    asking === what
      ? control(`${label}?`, { kind: 'do', ...at, what }, 'danger')
      : control(label, { kind: confirmed ? 'do' : 'ask', ...at, what });

  const help = control('Help', { kind: 'help' });
  const giveUp = guarded('Give up', 'give-up');
  // The first hint has already cost all that a hint can.
  const hint = hasCoach(game) && !game.daily ? [guarded('Hint', 'hint', game.hinted)] : [];
  if (!RULES[state.mode].teleport)
    return [
      [help, yesterday()],
      [...hint, giveUp],
    ];

  const risk = percent(teleportRisk(state.board));
  if (!state.campaign) return [[act(`Teleport · ${risk} risk`, 'teleport')], [...hint, giveUp, help]];
  // A slip from the pad must not end a long run, so the gambles are in the far row.
  return [
    [act('Sonic', 'sonic'), act(`Safe ×${state.campaign.safeTeleports}`, 'safe-teleport'), ...hint],
    [act(`Teleport ${risk}`, 'teleport'), act('Last stand', 'last-stand', 'plain'), giveUp],
  ];
}

const yesterday = (): Control => control("Yesterday's best line", { kind: 'yesterday' });

function afterwards({ game, today }: Shown): Control[][] {
  const { id, daily, state, setup } = game;
  const period = state.mode === 'daily' ? 'today' : 'week';
  const leaderboard = control('Leaderboard', { kind: 'table', mode: state.mode, period, page: 1 });
  if (daily && isSecret(game, today)) {
    const next =
      state.status === 'won' || daily.attempt >= MAX_TRIES
        ? control('Share', { kind: 'share', game: id }, 'good')
        : control('Try again', { kind: 'daily' }, 'main');
    return [[leaderboard, next], [yesterday()]];
  }
  const again = daily
    ? control("Today's daily", { kind: 'daily' }, 'main')
    : control(
        'Play again',
        { kind: 'again', game: id, mode: isStandard(setup) ? setup.mode : undefined },
        'main',
      );
  const review = hasCoach(game) ? [control('Review', { kind: 'review', game: id })] : [];
  return [
    // Not where Teleport was: a second tap on that would deal a game that counts.
    [leaderboard, again],
    [
      ...review,
      control('Replay', { kind: 'replay', game: id }),
      control('Try this board', { kind: 'copy', game: id }),
    ],
  ];
}
