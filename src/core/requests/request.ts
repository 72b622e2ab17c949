import type { Logger } from 'pino';
import type { Delivery, Named, Origin, Outbound } from '../../discord/app.ts';
import type { Actor, Context } from '../context.ts';
import type { CostlyQueue } from '../costly.ts';
import type { Throttle } from '../throttle.ts';
import type { Languages, Translate } from '../ui/catalogue.ts';
import type { View, Where } from '../ui/view.ts';

/** The host's privacy policy, and where to report a problem to them. */
export type HostLinks = Readonly<Partial<Record<'privacy' | 'support', string>>>;

/** A language, with the locale by which it is found again. */
export interface Language {
  readonly locale: string;
  readonly say: Translate;
}

/** One request, as its handler sees it. */
export interface RequestContext extends Where {
  /** The interaction's id, which a game that it starts takes as its own. */
  readonly id: string;
  readonly context: Context;
  readonly actor: Actor;

  /** Whether an answer can be public. One that cannot is sent in private. */
  readonly mayPost: boolean;
  /** The actor's own. */
  readonly language: Language;
  /** For what everybody there shares: the server's language or, if it has none, that of whoever began the thing. */
  sharedLanguage(starter?: string): Language;
  /** In the actor's own language. */
  readonly say: Translate;
  /** What was picked from a menu, and by each field's name what a modal holds. None of it is checked. */
  readonly picks: readonly string[];
  readonly fields: Readonly<Record<string, readonly string[]>>;
  /** Whom and what those, or a command's options, name. */
  readonly named: Named;
  readonly throttle: Throttle;
  readonly queue: CostlyQueue;
  /** Begins a view's picture, if that has not been done yet. */
  readonly draw: (view: Pick<View, 'picture'>) => Promise<Buffer> | undefined;
  /** Sends or defers at once, to see whether that works. Gives 0, or the code of Discord's refusal. */
  readonly attempt: (reply: { readonly how: Delivery; readonly view: View } | 'defer') => Promise<number>;
  /** Whether the actor has Manage Server, in a server. */
  readonly isAdmin: boolean;

  /** The message that was pressed. */
  readonly pressed: string | undefined;
  /** As Discord tells it, whatever has been chosen. */
  readonly origin: Origin;
  readonly languages: Languages;
  readonly outbound: Outbound;
  readonly log: Logger;
  readonly links: HostLinks;
  /** Whether a button was pressed on a message that only the actor can see. */
  readonly onPrivateMessage: boolean;
}
