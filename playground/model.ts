// What the stand-in, its server and its page have in common. Types only.

/** Someone who uses commands and presses buttons. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly managesServer?: boolean;
  readonly locale?: string;
  readonly isAdministrator?: boolean;
  readonly isBot?: boolean;
}

/** A channel of a server, a thread if it has a parent, or a DM if it has no server. */
export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly server?: string;
  readonly parent?: string;
  /** A thread that only some can see, or that only moderators can write in. */
  readonly closed?: 'private' | 'locked';
  /** The bot lacks Attach Files here. */
  readonly refusesFiles?: boolean;
  /** The bot lacks View Channel, Send Messages, Read Message History or Create Public Threads here. */
  readonly denies?: 'view' | 'send' | 'history' | 'threads';
  /** A thread that the bot has made, and whether it has archived it. */
  readonly isBots?: boolean;
  readonly isArchived?: boolean;
  /** The bot is not here: members bring it with their accounts. With no server, it is a group's DM. */
  readonly isUserInstall?: boolean;
  /** Members lack Use External Apps here. */
  readonly refusesApps?: boolean;
  /** The server's. Only a Community server can have one. */
  readonly locale?: string;
}

/** A role, and the ids of those who have it. */
export interface Role {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly permissions: string;
  readonly holders: string[];
}

/** A button as Discord describes it. */
export interface Button {
  readonly type: 2;
  readonly custom_id: string;
  readonly style: number;
  readonly label?: string | undefined;
  readonly emoji?: { readonly name: string } | undefined;
  readonly disabled?: boolean | undefined;
}

/** A menu of strings (3), members (5) or roles (6), which fills its row. */
export interface Menu {
  readonly type: 3 | 5 | 6;
  readonly custom_id: string;
  readonly placeholder?: string | undefined;
  readonly max_values?: number | undefined;
  readonly options?:
    | readonly { readonly label: string; readonly value: string; readonly default?: boolean | undefined }[]
    | undefined;
}

/** A field of one line (style 1) or of several. */
export interface TextInput {
  readonly type: 4;
  readonly custom_id: string;
  readonly style: 1 | 2;
  readonly max_length?: number | undefined;
  readonly value?: string | undefined;
  readonly required?: boolean | undefined;
}

/** A form of labelled fields. */
export interface Modal {
  readonly custom_id: string;
  readonly title: string;
  readonly components: readonly {
    readonly type: 18;
    readonly label: string;
    readonly component: TextInput | Menu;
  }[];
}

/** What the bot has answered, besides any message. */
export interface Extras {
  readonly modal?: Modal | undefined;
  readonly choices?: readonly { readonly name: string; readonly value: string }[] | undefined;
}

/** A text by locale. */
export type Translations = Readonly<Record<string, string>> | undefined;

/** The components that the stand-in knows: a row, a file, a text and a gallery. */
export type Component =
  | { readonly type: 1; readonly components: readonly (Button | Menu)[] }
  | { readonly type: 13; readonly file: { readonly url: string } }
  | { readonly type: 10; readonly content: string }
  | {
      readonly type: 12;
      readonly items: readonly {
        readonly media: { readonly url: string };
        readonly description?: string | undefined;
      }[];
    };

/** An option or subcommand of a registered command. */
export interface CommandOption {
  readonly type?: number | undefined;
  readonly name: string;
  readonly description: string;
  readonly description_localizations?: Translations;
  readonly integration_types?: readonly number[] | undefined;
  readonly contexts?: readonly number[] | undefined;
  readonly required?: boolean | undefined;
  readonly autocomplete?: boolean | undefined;
  readonly choices?:
    | readonly {
        readonly name: string;
        readonly name_localizations?: Translations;
        readonly value: string | number;
      }[]
    | undefined;
  readonly min_value?: number | undefined;
  readonly max_value?: number | undefined;
  readonly options?: readonly CommandOption[] | undefined;
}

/** A message as the page gets it. */
export interface PageMessage {
  readonly id: string;
  /** Rises with each edit. */
  readonly version: number;
  readonly isPrivate: boolean;
  readonly loading: boolean;
  /** Who caused it, and with which command if it was one. A post has no cause. */
  readonly cause: { readonly member: string; readonly command: string | undefined } | undefined;
  readonly components: readonly Component[];
  /** The label of something that the playground offers to do with it. */
  readonly offer: string | undefined;
  /** The address of each attached file, by name. */
  readonly files: Readonly<Record<string, string>>;
}

/** All that the page shows, for one member in one channel. */
export interface PageState {
  readonly bot: string;
  /** Those whom a visitor can be, and all who have been seen. */
  readonly members: readonly Member[];
  readonly others: readonly Member[];
  /** Other channels in which a message pings the member. */
  readonly pings: readonly string[];
  readonly channels: readonly Channel[];
  readonly roles: readonly Role[];
  readonly locales: readonly string[];
  readonly commands: readonly CommandOption[];
  readonly messages: readonly PageMessage[];
}
