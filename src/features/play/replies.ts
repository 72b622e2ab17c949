import { isCurrent, isOver, type Press } from '../../core/games/game.ts';
import type { Outcome, Shown } from '../../core/games/game-type.ts';
import { type LiveType, live } from '../../core/live/messages.ts';
import { type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import type { Picture, Where } from '../../core/ui/view.ts';
import type { Delivery } from '../../discord/app.ts';
import { loadGame, show } from './saving.ts';
import { boardPicture, boardView } from './views/board.ts';
import { isBetweenLevels, type Moment } from './views/moment.ts';

/** A game's message. */
export const LIVE_BOARD: LiveType<Shown> = {
  kind: 'game',
  async read(tx, id) {
    const game = await loadGame(tx, id);
    return game && show(tx, game);
  },
  view: (say, shown, { abilities, registry }) => boardView(say, shown, { abilities, registry }),
};

/** A reply whose picture can be begun before its text and buttons are made. */
export interface Draft {
  readonly picture?: Picture;
  finish(): Reply;
}

/** A board in its owner's language, or in everybody's if everybody steers. */
function draftBoard(
  request: RequestContext,
  how: Delivery,
  shown: Shown,
  more?: Omit<Moment, keyof Where>,
): Draft {
  const { game } = shown;
  const isShared = Boolean(game.setup.shared && game.channel);
  const language = isShared ? request.sharedLanguage(game.locale) : request.language;
  const moment = { ...more, abilities: request.abilities, registry: request.registry };
  const picture = boardPicture(language.say, shown, moment);
  // A game for one is noted only when it comes to a message, since its turns cannot overtake each other.
  // One with undo is never noted: its message goes on to show other things.
  const isTurn = how === 'update' && more !== undefined;
  const isKeptUp = isShared || !(isTurn || isOver(game) || game.type.hasUndo);
  const finish = (): Reply => {
    const reply = { how, language, view: boardView(language.say, shown, moment, picture) };
    const state = isShared ? { ...shown, held: false, isFirst: false } : undefined;
    return isKeptUp ? live(request, reply, LIVE_BOARD, game.id, state) : reply;
  };
  return { picture, finish };
}

/** A game in a new message that is as public as the game, or else in place of a private one that was pressed. */
export function newBoard(request: RequestContext, outcome: Outcome, where?: 'in-place'): Reply {
  if (outcome.kind !== 'shown') return refuse(request, outcome);
  const how = outcome.game.channel ? 'post' : where && request.onPrivateMessage ? 'update' : 'ephemeral';
  return draftBoard(request, how, outcome).finish();
}

/** The answer to a press on a board. */
export function draftUpdate(
  request: RequestContext,
  press: Press,
  outcome: Outcome,
  moment?: Omit<Moment, keyof Where>,
): Draft {
  if (outcome.kind !== 'shown') return { finish: () => refuse(request, outcome) };
  const { game } = outcome;
  const lingers = isBetweenLevels(game) && press.turn < game.state.turn;
  // A game that has gone private must not show on the public message that it left behind.
  const isHidden = !game.channel && !request.onPrivateMessage;
  const { asking, showsMore } = (isCurrent(game, press) && moment) || {};
  return draftBoard(request, isHidden ? 'ephemeral' : 'update', outcome, {
    asking,
    showsMore,
    lingers: moment?.lingers ?? lingers,
  });
}

/** The same, all at once. */
export const updateBoard = (...press: Parameters<typeof draftUpdate>): Reply =>
  draftUpdate(...press).finish();
