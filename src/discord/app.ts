// The whole contract between this folder and the application that it serves.
import type {
  APIApplicationCommandOptionChoice,
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

/** A slash command as Discord registers it. */
export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Who made a request, and where. */
export interface Origin {
  /** The interaction's id. */
  readonly id: string;
  readonly user: string;
  /** As the server shows it or, where there is no `server`, as all of Discord does. */
  readonly name: string;
  /** Only a server that has installed the bot. */
  readonly server: string | undefined;
  readonly channel: string;
  /** If the channel is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
  readonly locale: string;
  /** Only a Community server has one. Discord calls every other American. */
  readonly serverLocale: string | undefined;
  readonly managesServer: boolean;
  readonly managesRoles: boolean;
  readonly roles: readonly string[];
  /** The bot's own in that channel, as Discord's bits. */
  readonly botPermissions: string;
  /** It is the user's DM with the bot. */
  readonly isAlone: boolean;
  /** Whether an answer can be public. A server can make those of a user's own apps private. */
  readonly mayPost: boolean;
  /** Whether the bot can edit its public messages here at any time, and not just for 15 minutes. */
  readonly mayEdit: boolean;
}

/** What Discord tells of the users, channels, files and roles that options or menus name, by id. */
export interface Named {
  readonly users: Readonly<
    Record<string, { readonly name: string; readonly is: 'human' | 'this-bot' | 'another-bot' }>
  >;
  readonly channels: Readonly<
    Record<string, { readonly fault: PostFault | undefined; readonly parent: string | undefined }>
  >;
  readonly files: Readonly<Record<string, { readonly url: string; readonly size: number }>>;
  /** A plain role is one that can be given, and that gives no power over others. */
  readonly roles: Readonly<Record<string, { readonly isPlain: boolean }>>;
}

/** What a member did. Nothing of it is checked yet. */
export type Request = Origin & { readonly named: Named } & (Command | Typing | Press | Submission);

interface Command {
  readonly kind: 'command';
  readonly path: string;
  readonly options: Readonly<Record<string, unknown>>;
}

/** A command that is being typed, and wants suggestions for its `focused` option. */
interface Typing extends Omit<Command, 'kind'> {
  readonly kind: 'autocomplete';
  readonly focused: string;
}

/** Of a button, or of a menu with its `picks`. */
interface Press {
  readonly kind: 'press';
  readonly customId: string;
  readonly picks: readonly string[];
  readonly message: string;
  readonly onPrivateMessage: boolean;
}

/** Of a modal: by each field's id, its text or its picks. It has a `message` if a press opened it. */
interface Submission extends Omit<Press, 'kind' | 'picks' | 'message'> {
  readonly kind: 'submit';
  readonly fields: Readonly<Record<string, readonly string[]>>;
  readonly message: string | undefined;
}

/** A form of up to five fields. */
export type Modal = APIModalInteractionResponseCallbackData;

/** One line of an autocomplete. */
export type Suggestion = APIApplicationCommandOptionChoice<string>;

/** A Components V2 message. */
export interface Message {
  readonly components: readonly APIMessageTopLevelComponent[];
  /** The users, 100 at most, whom their mention in a new public message notifies. */
  readonly notifies?: readonly string[] | undefined;
  readonly upload?:
    | {
        readonly name: string;
        readonly make: () => Promise<Buffer>;
        /** What to send instead where the bot may not attach files, or Discord refuses them for another reason. */
        readonly fallback: (why: 'forbidden' | 'refused') => readonly APIMessageTopLevelComponent[];
      }
    | undefined;
}

/** `post` is a new public message, `ephemeral` a new private one, and `update` replaces the pressed one. */
export type Delivery = 'post' | 'ephemeral' | 'update';

/** The one answer to a request. */
export interface Answer {
  readonly how: Delivery;
  readonly message: Message;
  /** Opens in the message's place. It can only be a first response, and not to a modal: otherwise the message is sent. */
  readonly modal?: Modal | undefined;
  /** Sent in private afterwards. */
  readonly followUp?: Message | undefined;
  /** For a request whose whole point is its message: takes back what was stored, if that cannot be sent. */
  readonly retract?: (() => Promise<void>) | undefined;
  /** Told the id of the message that shows the answer. */
  readonly onSent?: ((message: string) => Promise<void>) | undefined;
}

/** Why this folder must speak for itself: a request `failed`, its answer went `unshown`, the bot is too `busy`, or a `placeholder` is needed. */
export type Notice = 'failed' | 'unshown' | 'busy' | 'placeholder';

/** Answers or defers with no fallback, to see whether that works. Gives 0, or the code of Discord's refusal. */
export type Attempt = (answer: Pick<Answer, 'how' | 'message'> | 'defer') => Promise<number>;

/** What the bot does. */
export interface App {
  /** What to register. Any other command is unregistered. */
  commands(allowsUserInstall: boolean): readonly CommandDefinition[];
  /** In a rush, a cheaper answer lets more be served. It gives none if it has answered by `attempt`. */
  handle(request: Exclude<Request, Typing>, isRush: boolean, attempt: Attempt): Promise<Answer | undefined>;
  /** The first 25 are shown. */
  suggest(request: Extract<Request, Typing>): Promise<readonly Suggestion[]>;
  /** Told when the bot's user joins a server or is removed, and after each login of all that it is in. */
  serversChanged(ids: readonly string[] | 'all'): Promise<void>;
  notice(notice: Notice, locale: string, error?: unknown): Message;
}

/** Why Discord will not do something, however often it is asked. */
export type Obstacle = 'gone' | 'forbidden';

/** Why the bot cannot post in a channel. With `no-bot`, the server has only its commands. */
export type PostFault = Obstacle | 'no-bot' | 'closed-thread';

/** Why a role cannot be given: it is `gone`, or too high for the `bot`, or for the `member` who asks. */
export type RoleFault = 'no-bot' | 'gone' | 'bot' | 'member';

/** What the gateway has told this process of servers. */
export interface Servers {
  /** The link that adds the bot to one. */
  readonly invite: string;
  /** Whether it is this process that hears a server's presses, or those in DMs. */
  hears(server: string | undefined): boolean;
  /** Whether the bot's user is in a server. Nothing, until the server's shard has logged in here. */
  hasBot(server: string): boolean | undefined;
}

/** A post is made once for each `key`. A further try must say when the first began. */
export interface Once {
  readonly key: string;
  readonly firstTriedAt: number | undefined;
}

/** All that the bot does unasked. Each gives the obstacle if there is one, and rejects for a fault that may pass. */
export interface Outbound {
  /** Whether this process holds a token with which to edit a message. */
  hasToken(message: string): boolean;
  readonly servers: Servers;
  edit(
    at: { channel: string; id: string; mayEdit: boolean },
    message: Message,
  ): Promise<Obstacle | undefined>;
  /** Gives the message, also if an earlier try has posted it. */
  post(channel: string, message: Message, once: Once): Promise<{ readonly id: string } | Obstacle>;
  /** Makes a public thread. A try whose answer is lost leaves an empty one. */
  openThread(channel: string, name: string): Promise<{ readonly id: string } | Obstacle>;
  /** A post in it opens it again. */
  archiveThread(thread: string): Promise<Obstacle | undefined>;
  /** A file that a member has attached to a command. */
  download(url: string): Promise<Uint8Array>;
  setRole(change: {
    server: string;
    member: string;
    role: string;
    held: boolean;
  }): Promise<Obstacle | 'away' | undefined>;
  /** The bot needs Manage Roles and a higher role. A `member`, if one is given, needs a higher one too. */
  whoCannotGrant(
    server: string,
    role: string,
    member?: { readonly id: string; readonly roles: readonly string[] },
  ): Promise<RoleFault | undefined>;
  whyCannotPost(server: string, channel: string): Promise<PostFault | undefined>;
}
