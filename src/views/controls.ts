// The buttons under a board in play. It has the same number of rows throughout, so nothing moves under a thumb.
// A second tap must cost nothing either: a question is asked in the last row and confirmed in the one above.

import { RULES } from '../engine/modes.ts';
import { MOVES, type Move, prospect } from '../engine/moves.ts';
import { obviousLine } from '../engine/obvious.ts';
import type { Action, Campaign } from '../engine/state.ts';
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

/** The pad, a campaign's tools, and two rows for what else can be done now. */
export function controlsOf(say: Say, shown: Shown, moment: Moment): Control[][] {
  const { game } = shown;
  const make: Make = (label, ...rest) => control(say(`button.${label}`), ...rest);
  const isLive = !isOver(game) && !moment.lingers;
  const pad = inRows(
    MOVES.map((move) => padButton(say, shown, move, isLive)),
    3,
  );
  const tools = game.state.campaign
    ? [toolRow(say, game, game.state.campaign, isLive && !moment.asking)]
    : [];
  const lower = levelOf(game)
    ? inLevel(make, game, challengeControl(say, moment.venue))
    : (question(make, game, moment) ?? inPlay(say, make, shown));
  return [...pad, ...tools, ...rowsFrom(lower)];
}

const at = ({ id, state }: Game): Press => ({ game: id, turn: state.turn });

function padButton(say: Say, { game, theme }: Shown, move: Move, isLive: boolean): Control {
  const { state } = game;
  const enabled = isLive && canPlay(state, move);
  const fatal = enabled && prospect(state.board, move, RULES[state.mode]) === 'fatal';
  const style = fatal ? 'danger' : enabled && game.hint?.line[0] === move ? 'good' : 'plain';
  return arrow(say, theme, move, { kind: 'act', ...at(game), action: move }, style, enabled);
}

function toolRow(say: Say, game: Game, { safeTeleports: count }: Campaign, isLive: boolean): Control[] {
  const can = (action: Action): boolean => isLive && canPlay(game.state, action);
  const tool = (action: Action): Control =>
    control(say(`button.${action}`, { count }), { kind: 'act', ...at(game), action }, 'main', can(action));
  return [
    tool('sprinkler'),
    tool('safe-teleport'),
    control(
      say('button.take-root'),
      { kind: 'ask', ...at(game), what: 'take-root' },
      'plain',
      can('take-root'),
    ),
  ];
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

function inPlay(say: Say, make: Make, shown: Shown): Rows {
  const { game, isFirst } = shown;
  const { state, stakes } = game;
  const teleport =
    RULES[state.mode].teleport &&
    control(
      say('button.teleport', { risk: percent(teleportRisk(state.board)) }),
      { kind: 'act', ...at(game), action: 'teleport' },
      'main',
    );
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
  return [
    [teleport, second, stakes.kind === 'daily' && make('past', { kind: 'past' })],
    [hint, make('give-up', { kind: 'ask', ...at(game), what: 'give-up' }), helpOn(make, game)],
  ];
}

function inLevel(make: Make, game: Game, challenge: Control | false): Rows {
  const { status, turn } = game.state;
  const rewind = (label: string, to: 'back' | 'start', style?: Style): Control =>
    make(label, { kind: 'rewind', ...at(game), to }, style, turn > 0);
  return [
    status === 'won'
      ? [
          make('next-level', { kind: 'level' }, 'good'),
          make('replay', { kind: 'replay', game: game.id }),
          challenge,
        ]
      : [rewind('undo', 'back', isOver(game) ? 'main' : 'plain'), playOn(make, game)],
    [
      rewind('restart', 'start'),
      make('map', { kind: 'map', garden: levelOf(game)?.garden }),
      helpOn(make, game),
    ],
  ];
}
