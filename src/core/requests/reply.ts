import type { Answer, Delivery } from '../../discord/app.ts';
import type { Translate } from '../ui/catalogue.ts';
import { note, type View } from '../ui/view.ts';
import type { Refusal } from './refusal.ts';
import type { Language, RequestContext } from './request.ts';

/** What a handler answers. */
export interface Reply {
  readonly how: Delivery;
  readonly view: View;
  readonly modal?: Answer['modal'];
  /** Sent in private afterwards. */
  readonly followUp?: View | undefined;
  readonly retract?: Answer['retract'];
  readonly onSent?: Answer['onSent'];
  /** `attempt` has sent it already. */
  readonly isSent?: boolean;
  /** The language of the view, if not the actor's own. */
  readonly language?: Language | undefined;
}

const viewOf = (content: View | string): View => (typeof content === 'string' ? note(content) : content);

/** A new message for the actor alone. */
export const ephemeral = (content: View | string): Reply => ({ how: 'ephemeral', view: viewOf(content) });

/** Replaces the message that was pressed. */
export const update = (content: View | string): Reply => ({ how: 'update', view: viewOf(content) });

/** A refusal is always private. */
export const refuse = ({ say }: RequestContext, refusal: Refusal): Reply => ephemeral(refusal.view(say));

/** Replaces a private message that was pressed, and is otherwise a new one. */
export const inPlace = ({ onPrivateMessage }: RequestContext): ((content: View | string) => Reply) =>
  onPrivateMessage ? update : ephemeral;

/** A reply for everybody there, in the language that they share. */
export function forEveryone(
  { sharedLanguage }: RequestContext,
  how: Delivery,
  view: (say: Translate) => View,
  starter?: string,
): Reply {
  const language = sharedLanguage(starter);
  return { how, language, view: view(language.say) };
}

/** Answers a command or a press. */
export type Handler<Input> = (request: RequestContext, input: Input) => Promise<Reply> | Reply;
