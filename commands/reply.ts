// What a handler can answer.

import type { Answer, Delivery } from '../src/discord/app.ts';
import { isBeingRedrawn, noteMessage } from '../src/games/live.ts';
import type { Refusal } from '../src/games/outcome.ts';
import type { Subject } from '../src/games/tasks.ts';
import type { Transaction } from '../src/store/transaction.ts';
import type { Say } from '../src/views/catalogue.ts';
import { refusalView } from '../src/views/refusals.ts';
import { note, type View } from '../src/views/view.ts';
import type { Call, Voice } from './call.ts';

/** What a handler answers. */
export interface Reply {
  readonly how: Delivery;
  readonly view: View;
  /** Whispered afterwards. */
  readonly aside?: View | undefined;
  readonly retract?: Answer['retract'];
  readonly onSent?: Answer['onSent'];
  /** `attempt` has sent it already. */
  readonly isSent?: boolean;
  /** The language of the view, if not the actor's own. */
  readonly voice?: Voice | undefined;
}

const viewOf = (content: View | string): View => (typeof content === 'string' ? note(content) : content);

/** A new message for the actor alone. */
export const whisper = (content: View | string): Reply => ({ how: 'whisper', view: viewOf(content) });

/** Replaces the message that was pressed. */
export const update = (content: View | string): Reply => ({ how: 'update', view: viewOf(content) });

/** A refusal is always private. */
export const refuse = ({ say }: Call, refusal: Refusal): Reply => whisper(refusalView(say, refusal));

/** Replaces a private message that was pressed, and is otherwise a new one. */
export const inPlace = ({ onPrivateMessage }: Call): ((content: View | string) => Reply) =>
  onPrivateMessage ? update : whisper;

/** A reply for everybody there, in the language that they share. */
export function aloud({ voices }: Call, how: Delivery, view: (say: Say) => View, starter?: string): Reply {
  const voice = voices.shared(starter);
  return { how, voice, view: view(voice.say) };
}

/** The same reply, as the one message on which `subject` is kept up to date from now on. */
export const live = (
  { context, actor, venue, voices, onPrivateMessage }: Call,
  reply: Reply,
  subject: Subject,
  hasChanged: (tx: Transaction) => Promise<boolean>,
): Reply => ({
  ...reply,
  onSent(id) {
    const { locale } = reply.voice ?? voices.own;
    const mayEdit = venue.mayEdit && (reply.how === 'post' || (reply.how === 'update' && !onPrivateMessage));
    return noteMessage(
      context,
      subject,
      { channel: actor.channel, id, locale, venue: { ...venue, mayEdit } },
      async (tx) => (await hasChanged(tx)) || isBeingRedrawn(tx, subject),
    );
  },
});

/** Answers a command or a press. */
export type Handler<Input> = (call: Call, input: Input) => Promise<Reply> | Reply;
