// The buttons under a board in play. It has the same number of rows throughout, so nothing moves under a thumb.
// A second tap must cost nothing either: a question is asked in the last row and confirmed in the one above.

import { hasCoach, isEmbargoed, isOver, type Press } from '../../../core/games/game.ts';
import { isOf, type Shown } from '../../../core/games/game-type.ts';
import type { Game } from '../../../core/games/record.ts';
import type { ButtonId } from '../../../core/requests/button.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { percent } from '../../../core/ui/format.ts';
import {
  arrow,
  type Control,
  control,
  inRows,
  type Rows,
  rowsFrom,
  type Style,
} from '../../../core/ui/view.ts';
import { lastResort } from '../../../engine/coach.ts';
import { RULES } from '../../../engine/modes.ts';
import { MOVES, type Move, prospect } from '../../../engine/moves.ts';
import { obviousLine } from '../../../engine/obvious.ts';
import type { Action } from '../../../engine/state.ts';
import { canPlay } from '../../../engine/step.ts';
import { teleportRisk } from '../../../engine/teleport.ts';
import {
  actButton,
  askButton,
  doButton,
  fairButton,
  guideButton,
  lookButton,
  moreButton,
  playOnButton,
} from '../buttons.ts';
import { offersFairDeal } from '../modes.ts';
import { UNRANKED } from '../types.ts';
import type { Moment } from './moment.ts';

type Make = (label: string, button: ButtonId, style?: Style, enabled?: boolean) => Control;

/** The pad, and two rows for what else can be done now. A phone has no room for a third. */
export function controlsOf(say: Translate, shown: Shown, moment: Moment): Control[][] {
  const { game } = shown;
  const make: Make = (label, ...rest) => control(say(`button.${label}`), ...rest);
  const asked = question(say, make, game, moment);
  // A Yes lies just under the pad, where it would catch a step that was aimed too low.
  const isLive = !isOver(game) && !asked;
  const pad = inRows(
    MOVES.map((move) => padButton(say, shown, move, isLive)),
    3,
  );
  const lower = asked ?? game.type.playButtons?.(say, game, moment) ?? inPlay(say, make, shown, moment);
  return [...pad, ...rowsFrom(lower)];
}

/** What a button that is drawn now is for. */
export const pressOn = ({ id, state }: Game): Press => ({ game: id, turn: state.turn });

/** Plays the obvious moves. */
export const playOnControl = (say: Translate, game: Game): Control =>
  control(
    say('button.play-on'),
    playOnButton(pressOn(game)),
    'plain',
    !isOver(game) && obviousLine(game.state).length > 0,
  );

/** Asks first. */
export const askControl = (say: Translate, game: Game, what: 'hint' | 'give-up'): Control =>
  control(say(`button.${what}`), askButton({ ...pressOn(game), what }));

/** The rules of the game's mode. */
export const helpControl = (say: Translate, { state }: Game): Control =>
  control(say('button.help'), guideButton({ mode: state.mode }));

function padButton(say: Translate, { game, theme }: Shown, move: Move, isLive: boolean): Control {
  const { state } = game;
  const enabled = isLive && canPlay(state, move);
  const fatal = enabled && prospect(state.board, move, RULES[state.mode]) === 'fatal';
  const style = fatal ? 'danger' : enabled && game.hint?.line[0] === move ? 'good' : 'plain';
  return arrow(say, theme, move, actButton({ ...pressOn(game), action: move }), style, enabled);
}

/** Teleport, or one of the campaign's tools. It is green if a hint points to it. */
function actionButton(say: Translate, game: Game, action: Action): Control {
  const { state, hint } = game;
  const risk = action === 'teleport' ? percent(teleportRisk(state.board)) : 0;
  const advised = hint?.kind === 'none' ? lastResort(state) : hint?.line[0];
  return control(
    say(`button.${action}`, { risk, count: state.campaign?.safeTeleports ?? 0 }),
    actButton({ ...pressOn(game), action }),
    advised === action ? 'good' : 'main',
    canPlay(state, action),
  );
}

function question(say: Translate, make: Make, game: Game, { asking, lingers }: Moment): Rows | undefined {
  if (lingers) return [[helpControl(say, game)], [make('next-level', lookButton(pressOn(game)), 'good')]];
  if (!asking || game.type.hasUndo) return undefined;
  const yes: ButtonId =
    asking === 'take-root'
      ? actButton({ ...pressOn(game), action: asking })
      : doButton({ ...pressOn(game), what: asking });
  return [[make(`${asking}-sure`, yes, 'danger')], [make('keep-playing', lookButton(pressOn(game)), 'main')]];
}

function inPlay(
  say: Translate,
  make: Make,
  shown: Shown,
  { showsMore, registry: { shortcuts } }: Moment,
): Rows {
  const { game, isFirst } = shown;
  const { state } = game;
  const teleport = RULES[state.mode].teleport && actionButton(say, game, 'teleport');
  if (state.campaign && !showsMore) {
    return [
      [teleport, actionButton(say, game, 'safe-teleport')],
      [
        actionButton(say, game, 'sprinkler'),
        make(
          'take-root',
          askButton({ ...pressOn(game), what: 'take-root' }),
          'plain',
          canPlay(state, 'take-root'),
        ),
        make('more', moreButton(pressOn(game))),
      ],
    ];
  }
  const second = offersFairDeal(game)
    ? make('fair', fairButton({ game: game.id }), 'good')
    : isFirst && shortcuts.lessons
      ? make('lessons', shortcuts.lessons, 'good')
      : playOnControl(say, game);
  // The first hint has already cost all that a hint can.
  const hint =
    hasCoach(game) &&
    !isEmbargoed(shown) &&
    make(
      'hint',
      (isOf(UNRANKED, game) && game.data.hinted ? doButton : askButton)({ ...pressOn(game), what: 'hint' }),
    );
  const giveUp = askControl(say, game, 'give-up');
  return showsMore
    ? [
        [second, helpControl(say, game)],
        [hint, giveUp, make('back', lookButton(pressOn(game)), 'main')],
      ]
    : [
        [teleport, second, game.type.extraButton?.(say)],
        [hint, giveUp, helpControl(say, game)],
      ];
}
