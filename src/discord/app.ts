// The whole contract between this folder and the application that it serves.
import type {
  APIMessageTopLevelComponent,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

/** A slash command as Discord registers it. */
export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Who made a request, and where. */
export interface Origin {
  /** The interaction's id. */
  readonly id: string;
  readonly user: string;
  readonly server: string | undefined;
  readonly channel: string;
  /** If the channel is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
  readonly managesServer: boolean;
}

/** A slash command or a press. Nothing in it is checked yet. */
export type Request = Origin &
  (
    | { readonly kind: 'command'; readonly path: string; readonly options: Readonly<Record<string, unknown>> }
    | { readonly kind: 'press'; readonly customId: string; readonly onPrivateMessage: boolean }
  );

/** A Components V2 message. */
export interface Message {
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly upload?:
    | {
        readonly name: string;
        readonly make: () => Promise<Buffer>;
        /** What to send instead where the bot may not attach files, or Discord refuses them for another reason. */
        readonly fallback: (why: 'forbidden' | 'refused') => readonly APIMessageTopLevelComponent[];
      }
    | undefined;
}

/** `post` is a new public message, `whisper` a new private one, and `update` replaces the pressed one. */
export type Delivery = 'post' | 'whisper' | 'update';

/** The one answer to a request. */
export interface Answer {
  readonly how: Delivery;
  readonly message: Message;
  /** Whispered afterwards. */
  readonly aside?: Message | undefined;
  /** For a request whose whole point is its message: takes back what was stored, if that cannot be sent. */
  readonly retract?: (() => Promise<void>) | undefined;
}

/** Why this folder must speak for itself: a request `failed`, its answer went `unshown`, the bot is too `busy`, or a `placeholder` is needed. */
export type Notice = 'failed' | 'unshown' | 'busy' | 'placeholder';

/** What the bot does. */
export interface App {
  /** What to register, given the names that are registered now. */
  commands(registered: readonly string[]): readonly CommandDefinition[];
  /** In a rush, a cheaper answer lets more be served. */
  handle(request: Request, isRush: boolean): Promise<Answer>;
  notice(notice: Notice, error?: unknown): Message;
}
