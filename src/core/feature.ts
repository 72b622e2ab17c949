import type { Kind } from '../store/kind.ts';
import type { Actor, Context, Player, Tx } from './context.ts';
import type { GameType } from './games/game-type.ts';
import type { JobHandler } from './jobs/handlers.ts';
import type { LiveType } from './live/messages.ts';
import type { Profile, Season } from './people/records.ts';
import type { ButtonHandler, ButtonId } from './requests/button.ts';
import type { Reply } from './requests/reply.ts';
import type { RequestContext } from './requests/request.ts';
import type { Subcommand } from './requests/subcommand.ts';
import type { Category } from './tables/category.ts';
import type { StandingType } from './tables/standing.ts';
import type { Table } from './tables/table.ts';
import type { Phrase, Translate } from './ui/catalogue.ts';
import type { Control } from './ui/view.ts';

/** What features can listen to. A listener runs in the transaction that it hears of. */
export interface Events {
  /** A member is about to play in a server. */
  visit: [player: Player];
  /** A member's profile in one scope has gone, and all that it lists must go too. */
  profileErased: [player: Player, profile: Profile];
  /** A member has been taken off the tables for which `goes` holds. */
  tablesLeft: [player: Player, goes: (table: Table) => boolean];
  /** A row has gone from a table, or come back, for a reason other than a result. */
  tableChanged: [table: Table];
  /** An admin is about to remove a member's results, or to bar them. */
  disqualified: [player: Player, how: 'removed' | 'barred'];
  unbarred: [player: Player];
  /** One category of a server's has been reset, or the whole `server` erased. */
  reset: [server: string, what: string];
  seasonStarted: [server: string, season: Season];
  /** A server has removed the bot, or taken it back. */
  presence: [server: string, isBack: boolean];
}

/** Something that `/tuft resume` can bring back. The one that was pressed last is brought, and the rest are offered. */
export interface Unfinished {
  readonly pressedAt: number;
  offer(say: Translate): Control;
  bring(request: RequestContext): Promise<Reply>;
}

/** What `/tuft-admin end-game` can end, with the question to ask first. */
export interface Endable {
  readonly question: string;
  readonly controls: readonly Control[];
}

/** Buttons that lead to a feature from the screens of others, which show them if the feature is there. */
export type Shortcuts = Readonly<
  Partial<
    Record<'challenge' | 'lessons' | 'gardens' | 'pastDailies' | 'home', ButtonId> & {
      remix(game: string): ButtonId;
    }
  >
>;

/** Something that suits a member now, for the home screen. What is most `urgent` comes first, and the rest as listed. */
export interface Offer {
  readonly text: Phrase;
  readonly control?: ((say: Translate) => Control) | undefined;
  readonly urgent?: 1 | 2 | undefined;
}

/** All that the rest of the program knows of one folder of `src/features`. */
export interface Feature {
  /** Its English. */
  readonly sentences?: URL;
  /** Subcommands of `/tuft`, and of `/tuft-admin`. */
  readonly commands?: readonly Subcommand[];
  readonly adminCommands?: readonly Subcommand[];
  readonly buttons?: readonly ButtonHandler[];
  readonly shortcuts?: Shortcuts;
  readonly records?: readonly Kind<unknown>[];
  /** Those of its records of which each is a game, for the metrics. */
  readonly countsAsGame?: readonly Kind<unknown>[];
  readonly jobs?: readonly JobHandler[];
  readonly live?: readonly LiveType[];
  readonly gameTypes?: readonly GameType[];
  readonly standings?: readonly StandingType[];
  readonly categories?: readonly Category[];
  readonly on?: { readonly [Name in keyof Events]?: (tx: Tx, ...details: Events[Name]) => Promise<void> };

  unfinished?(tx: Tx, actor: Actor): Promise<Unfinished[]>;
  offer?(tx: Tx, actor: Actor): Promise<Offer | undefined>;
  /** What it has going on for a member or, with none, in the admin's channel. */
  endable?(tx: Tx, say: Translate, admin: Actor, member: string | undefined): Promise<Endable | undefined>;
  /** Whether a board with these marks of likeness plays like one that it has up for a prize. */
  isLiveBoard?(context: Context, member: string, marks: readonly string[]): Promise<boolean>;
  /** The games that it points to from a member's records, which must not be dropped to make room. */
  gamesInUse?(tx: Tx, player: Player): Promise<readonly (string | undefined)[]>;
  /** What a server's admins have chosen of it, if anything, for `/tuft-admin settings`. */
  settings?(tx: Tx, server: string): Promise<Phrase | undefined>;
  /** Those whom it gives the champion's role, beside the winners of the tables. */
  champions?(tx: Tx, server: string): Promise<readonly string[]>;
  /** What it keeps about a member in one scope, for `export-member`. */
  dossier?(tx: Tx, player: Player): Promise<object>;

  /** Runs for each scope where the member has a profile, before that goes, and last of all for `DM`. */
  forgetMember(tx: Tx, player: Player): Promise<void>;
  /** Runs before the server's settings go. Its members' profiles follow one by one, each with `profileErased`. */
  eraseServer(tx: Tx, server: string): Promise<void>;
}

/** For `forgetMember` or `eraseServer`: all that the feature keeps goes with the member's, profile's or server's record. */
export const nothingOfItsOwn = (): Promise<void> => Promise.resolve();

/** Asks every feature in turn, and gives all their answers. */
export async function askAll<T>(
  tx: Tx,
  ask: (feature: Feature) => Promise<T | readonly T[] | undefined> | undefined,
): Promise<T[]> {
  let answers: T[] = [];
  for (const feature of tx.context.registry.features) answers = answers.concat((await ask(feature)) ?? []);
  return answers;
}

/** Tells every feature that listens. */
export async function emit<Name extends keyof Events>(
  tx: Tx,
  name: Name,
  ...details: Events[Name]
): Promise<void> {
  for (const { on } of tx.context.registry.features) await on?.[name]?.(tx, ...details);
}
