// The buttons under a board in play. It has the same number of rows throughout, so nothing moves under a thumb.
// A second tap must cost nothing either: a question is asked in the last row and confirmed in the one above.

import { lastResort } from '../engine/coach.ts';
import { LAST_LESSON } from '../engine/gardens.ts';
import { RULES } from '../engine/modes.ts';
import { MOVES, type Move, prospect } from '../engine/moves.ts';
import { obviousLine } from '../engine/obvious.ts';
import type { Action } from '../engine/state.ts';
import { canPlay } from '../engine/step.ts';
import { teleportRisk } from '../engine/teleport.ts';
import { hasCoach, isEmbargoed, isOver, levelOf, offersFairDeal, type Press } from '../games/game.ts';
import type { Game } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import type { Button } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { challengeControl } from './challenge.ts';
import { percent } from './format.ts';
import type { Moment } from './moment.ts';
import { arrow, type Control, control, inRows, rowsFrom, type Style } from './view.ts';

type Make = (label: string, button: Button, style?: Style, enabled?: boolean) => Control;
type Rows = (Control | false | undefined)[][];

/** The pad, and two rows for what else can be done now. A phone has no room for a third. */
export function controlsOf(say: Say, shown: Shown, moment: Moment): Control[][] {
  const { game } = shown;
  const make: Make = (label, ...rest) => control(say(`button.${label}`), ...rest);
  const isLive = !isOver(game) && !moment.lingers;
  const pad = inRows(
    MOVES.map((move) => padButton(say, shown, move, isLive)),
    3,
  );
  const lower = levelOf(game)
    ? inLevel(make, game, challengeControl(say, moment.venue))
    : (question(make, game, moment) ?? inPlay(say, make, shown, moment));
  return [...pad, ...rowsFrom(lower)];
}

const at = ({ id, state }: Game): Press => ({ game: id, turn: state.turn });

function padButton(say: Say, { game, theme }: Shown, move: Move, isLive: boolean): Control {
  const { state } = game;
  const enabled = isLive && canPlay(state, move);
  const fatal = enabled && prospect(state.board, move, RULES[state.mode]) === 'fatal';
  const style = fatal ? 'danger' : enabled && game.hint?.line[0] === move ? 'good' : 'plain';
  return arrow(say, theme, move, { kind: 'act', ...at(game), action: move }, style, enabled);
}

/** Teleport, or one of the campaign's tools. It is green if a hint points to it. */
function actionButton(say: Say, game: Game, action: Action): Control {
  const { state, hint } = game;
  const risk = action === 'teleport' ? percent(teleportRisk(state.board)) : 0;
  const advised = hint?.kind === 'none' ? lastResort(state) : hint?.line[0];
  return control(
    say(`button.${action}`, { risk, count: state.campaign?.safeTeleports ?? 0 }),
    { kind: 'act', ...at(game), action },
    advised === action ? 'good' : 'main',
    canPlay(state, action),
  );
}

const playOn = (make: Make, game: Game): Control =>
  make(
    'play-on',
    { kind: 'play-on', ...at(game) },
    'plain',
    !isOver(game) && obviousLine(game.state).length > 0,
  );
const helpOn = (make: Make, { state }: Game): Control => make('help', { kind: 'guide', mode: state.mode });

function question(make: Make, game: Game, { asking, lingers }: Moment): Rows | undefined {
  if (lingers) return [[helpOn(make, game)], [make('next-level', { kind: 'look', ...at(game) }, 'good')]];
  if (!asking) return undefined;
  const yes: Button =
    asking === 'take-root'
      ? { kind: 'act', ...at(game), action: asking }
      : { kind: 'do', ...at(game), what: asking };
  return [
    [make(`${asking}-sure`, yes, 'danger')],
    [make('keep-playing', { kind: 'look', ...at(game) }, 'main')],
  ];
}

function inPlay(say: Say, make: Make, shown: Shown, { showsMore }: Moment): Rows {
  const { game, isFirst } = shown;
  const { state, stakes } = game;
  const teleport = RULES[state.mode].teleport && actionButton(say, game, 'teleport');
  if (state.campaign && !showsMore) {
    return [
      [teleport, actionButton(say, game, 'safe-teleport')],
      [
        actionButton(say, game, 'sprinkler'),
        make(
          'take-root',
          { kind: 'ask', ...at(game), what: 'take-root' },
          'plain',
          canPlay(state, 'take-root'),
        ),
        make('more', { kind: 'more', ...at(game) }),
      ],
    ];
  }
  const second = offersFairDeal(game)
    ? make('fair', { kind: 'fair', game: game.id }, 'good')
    : isFirst
      ? make('lessons', { kind: 'lessons' }, 'good')
      : playOn(make, game);
  // The first hint has already cost all that a hint can.
  const hint =
    hasCoach(game) &&
    !isEmbargoed(shown) &&
    make('hint', {
      kind: stakes.kind === 'unranked' && stakes.hinted ? 'do' : 'ask',
      ...at(game),
      what: 'hint',
    });
  const giveUp = make('give-up', { kind: 'ask', ...at(game), what: 'give-up' });
  return showsMore
    ? [
        [second, helpOn(make, game)],
        [hint, giveUp, make('back', { kind: 'look', ...at(game) }, 'main')],
      ]
    : [
        [teleport, second, stakes.kind === 'daily' && make('past', { kind: 'past' })],
        [hint, giveUp, helpOn(make, game)],
      ];
}

function inLevel(make: Make, game: Game, challenge: Control | false): Rows {
  const { status, turn } = game.state;
  const rewind = (label: string, to: 'back' | 'start', style?: Style): Control =>
    make(label, { kind: 'rewind', ...at(game), to }, style, turn > 0 || (to === 'back' && !!game.restarted));
  const onward =
    levelOf(game)?.id === LAST_LESSON
      ? [make('play-classic', { kind: 'new', mode: 'classic', audience: 'public' }, 'main')]
      : [make('replay', { kind: 'replay', game: game.id }), challenge];
  return [
    status === 'won'
      ? [make('next-level', { kind: 'level' }, 'good'), ...onward]
      : [rewind('undo', 'back', isOver(game) ? 'main' : 'plain'), playOn(make, game)],
    [
      rewind('restart', 'start'),
      make('map', { kind: 'map', garden: levelOf(game)?.garden }),
      helpOn(make, game),
    ],
  ];
}
