import type { Answer, Delivery, Named, Origin, Outbound } from '../src/discord/app.ts';
import type { Actor, Context } from '../src/games/context.ts';
import type { CostlyQueue } from '../src/games/costly.ts';
import { PER_MINUTE } from '../src/games/limits.ts';
import { isBeingRedrawn, noteMessage } from '../src/games/live.ts';
import type { Venue } from '../src/games/model.ts';
import type { Refusal } from '../src/games/outcome.ts';
import type { Subject } from '../src/games/tasks.ts';
import type { Throttle } from '../src/games/throttle.ts';
import type { Transaction } from '../src/store/transaction.ts';
import type { Languages, Say } from '../src/views/catalogue.ts';
import { refusalView } from '../src/views/refusals.ts';
import { note, type View } from '../src/views/view.ts';

/** A language, with the locale by which it is found again. */
export interface Voice {
  readonly locale: string;
  readonly say: Say;
}

/** One request, as its handler sees it. */
export interface Call {
  /** The interaction's id, which a game that it starts takes as its own. */
  readonly id: string;
  readonly context: Context;
  readonly actor: Actor;
  readonly venue: Venue;
  /** Whether an answer can be public. One that cannot is whispered. */
  readonly mayPost: boolean;
  /** The actor's own language, and the one for what everybody there shares. */
  readonly voices: Readonly<Record<'own' | 'shared', Voice>>;
  /** In the actor's own. */
  readonly say: Say;
  /** Whom and what a command's options name. */
  readonly named: Named;
  readonly throttle: Throttle;
  readonly queue: CostlyQueue;
  /** Begins a view's picture, if that has not been done yet. */
  readonly draw: (view: View) => Promise<Buffer> | undefined;
  /** Whether the actor has Manage Server, in a server. */
  readonly isAdmin: boolean;
  readonly managesRoles: Origin['managesRoles'];
  /** The message that was pressed. */
  readonly pressed: string | undefined;
  /** What Discord says, whatever has been chosen. */
  readonly locales: Readonly<Record<'own' | 'shared', string>>;
  readonly languages: Languages;
  readonly outbound: Outbound;
  /** Whether a button was pressed on a message that only the actor can see. */
  readonly onPrivateMessage: boolean;
}

/** What a handler answers. */
export interface Reply {
  readonly how: Delivery;
  readonly view: View;
  /** Whispered afterwards. */
  readonly aside?: View | undefined;
  readonly retract?: Answer['retract'];
  readonly onSent?: Answer['onSent'];
  /** The language of the view, if not the actor's own. */
  readonly voice?: Voice | undefined;
}

const viewOf = (content: View | string): View => (typeof content === 'string' ? note(content) : content);

/** A new message for the whole channel. */
export const post = (view: View): Reply => ({ how: 'post', view });

/** A new message for the actor alone. */
export const whisper = (content: View | string): Reply => ({ how: 'whisper', view: viewOf(content) });

/** Replaces the message that was pressed. */
export const update = (content: View | string): Reply => ({ how: 'update', view: viewOf(content) });

/** A refusal is always private. */
export const refuse = ({ say }: Call, refusal: Refusal): Reply => whisper(refusalView(say, refusal));

/** Replaces a private message that was pressed, and is otherwise a new one. */
export const inPlace = ({ onPrivateMessage }: Call): ((content: View | string) => Reply) =>
  onPrivateMessage ? update : whisper;

/** Does something that takes real work, unless the actor has asked for too much of it. */
export async function throttled(call: Call, work: () => Promise<Reply>): Promise<Reply> {
  const seconds = call.throttle(call.actor.id);
  return seconds > 0 ? whisper(call.say('refusal.throttled', { limit: PER_MINUTE, seconds })) : work();
}

/** Answers a command or a press. */
export type Handler<Input> = (call: Call, input: Input) => Promise<Reply> | Reply;

/** A server can open a command to anyone, and a permission can be lost between a question and its answer. */
export const adminsOnly =
  <Input>(handler: Handler<Input>): Handler<Input> =>
  (call, input) =>
    call.isAdmin ? handler(call, input) : whisper(call.say('refusal.admins-only'));

/** Does something that takes long, in its turn. The turn lasts until its picture is made. */
export const queued = (call: Call, work: () => Promise<Reply>): Promise<Reply> =>
  throttled(call, async () => {
    const done = call.queue(async () => {
      const reply = await work();
      await call.draw(reply.view);
      return reply;
    });
    return done ?? whisper(call.say('refusal.queue-full'));
  });

/** A reply for everybody there, in the language that they share. */
export const aloud = ({ voices: { shared } }: Call, how: Delivery, view: (say: Say) => View): Reply => ({
  how,
  voice: shared,
  view: view(shared.say),
});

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
