import type { Delivery } from '../src/discord/app.ts';
import { isOver, levelOf } from '../src/games/game.ts';
import type { Outcome, Shown } from '../src/games/outcome.ts';
import { hasMovedOn } from '../src/games/play/saving.ts';
import { boardView } from '../src/views/board.ts';
import type { Moment } from '../src/views/moment.ts';
import type { Call } from './call.ts';
import { live, type Reply, refuse } from './reply.ts';

/** A board in its owner's language, or in everybody's if everybody steers. */
export function boardReply(call: Call, how: Delivery, shown: Shown, moment?: Omit<Moment, 'venue'>): Reply {
  const { game } = shown;
  const isShared = Boolean(game.setup.shared && game.channel);
  const voice = isShared ? call.voices.shared(game.locale) : call.voices.own;
  const reply = { how, voice, view: boardView(voice.say, shown, { ...moment, venue: call.venue }) };
  // A game for one is noted only when it comes to a message, since its turns cannot overtake each other.
  // A level is never noted: its message goes on to show the map.
  const isTurn = how === 'update' && moment !== undefined;
  const isKeptUp = isShared || !(isTurn || isOver(game) || levelOf(game));
  return isKeptUp
    ? live(call, reply, { kind: 'game', id: game.id }, async (tx) => isShared && hasMovedOn(tx, game))
    : reply;
}

/** A game in a new message that is as public as the game, or else in place of a private one that was pressed. */
export function newBoard(call: Call, outcome: Outcome, where?: 'in-place'): Reply {
  if (outcome.kind !== 'shown') return refuse(call, outcome);
  const how = outcome.game.channel ? 'post' : where && call.onPrivateMessage ? 'update' : 'whisper';
  return boardReply(call, how, outcome);
}
