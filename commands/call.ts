import type { Logger } from 'pino';
import type { Delivery, Named, Origin, Outbound } from '../src/discord/app.ts';
import type { Actor, Context } from '../src/games/context.ts';
import type { CostlyQueue } from '../src/games/costly.ts';
import type { Venue } from '../src/games/model.ts';
import type { Throttle } from '../src/games/throttle.ts';
import type { Languages, Say } from '../src/views/catalogue.ts';
import type { HostLinks } from '../src/views/guide.ts';
import type { View } from '../src/views/view.ts';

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
  readonly voices: {
    readonly own: Voice;
    /** For what everybody there shares: the server's language or, if it has none, that of whoever began the thing. */
    shared(starter?: string): Voice;
  };
  /** In the actor's own. */
  readonly say: Say;
  /** Whom and what a command's options name. */
  readonly named: Named;
  readonly throttle: Throttle;
  readonly queue: CostlyQueue;
  /** Begins a view's picture, if that has not been done yet. */
  readonly draw: (view: View) => Promise<Buffer> | undefined;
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
