import type { Garden } from '../engine/gardens.ts';
import type { DealtMode } from '../engine/modes.ts';
import type { Move } from '../engine/moves.ts';
import type { Puzzle } from '../engine/puzzle.ts';
import type { Day, Today } from './calendar.ts';
import type { Order } from './merit.ts';
import type {
  Challenge,
  Contest,
  DailyTry,
  Game,
  Period,
  Player,
  Season,
  Server,
  Standing,
  ThemeName,
} from './model.ts';

/** A game, with all else that its message needs. */
export interface Shown {
  readonly kind: 'shown';
  readonly game: Game;
  readonly theme: ThemeName;
  readonly today: Today;
  /** The earliest day whose daily can still be finished. */
  readonly openDay: Day;
  readonly now: number;
  /** Whether a hint would end the owner's other unranked game. Known only when they are about to be asked. */
  readonly displaces?: boolean;
  /** The press was taken for a double tap, and not played. */
  readonly held?: boolean;
  /** The press was made on an earlier turn, and not played. */
  readonly isStale?: boolean;
  /** It is the first game of someone who has not opened the gardens. */
  readonly isFirst?: boolean;
}

/** A game that was asked for and not started: a standard one of a mode, or one saved as a draft. */
export type PendingStart = ({ readonly mode: DealtMode } | { readonly draft: string }) & {
  readonly replaces: string | undefined;
};

/** Why a request changed nothing. */
export type Refusal =
  | { readonly kind: 'gone' }
  | { readonly kind: 'not-yours'; readonly game: Game }
  | { readonly kind: 'confined'; readonly channels: readonly string[] }
  /** Another member's game is live in the channel. */
  | {
      readonly kind: 'busy';
      readonly rival: Game;
      readonly pending: PendingStart;
      readonly isShared: boolean;
    }
  | { readonly kind: 'parked'; readonly holder: string; readonly game: Game; readonly isOwner: boolean }
  /** The member must first resume or give up their `game`. */
  | {
      readonly kind: 'unfinished';
      readonly game: Game;
      readonly pending: PendingStart;
      readonly isPrivate: boolean;
    }
  | { readonly kind: 'nothing-to-resume' }
  | { readonly kind: 'out-of-tries'; readonly today: Today }
  /** It would give away today's daily, or a game that is still being played. */
  | { readonly kind: 'spoiler' }
  | { readonly kind: 'no-coach' }
  /** A typed board is like one that is being played for a prize. */
  | { readonly kind: 'embargoed' }
  | {
      readonly kind: 'no-duel';
      readonly why: 'onlooker' | 'not-invited' | 'own-invitation' | 'oneself' | 'engaged' | 'barred';
    }
  /** A step of a duel was not taken. The actor's earlier choice `stands`, if they have made one. */
  | { readonly kind: 'no-step'; readonly why: 'impossible' | 'fatal'; readonly stands: Move | undefined }
  /** The actor must finish this duel first. */
  | { readonly kind: 'in-duel'; readonly duel: string }
  | { readonly kind: 'barred' }
  | { readonly kind: 'too-old' }
  | { readonly kind: 'already-shared' }
  | { readonly kind: 'locked'; readonly garden: Garden };

/** What most use cases give. */
export type Outcome = Shown | Refusal;

/** A daily whose day is over. */
export interface PastPuzzle {
  readonly kind: 'past';
  readonly day: Day;
  readonly puzzle: Puzzle;
  readonly theme: ThemeName;
  /** The days before and after it, as far as they can be opened. */
  readonly earlier: Day | undefined;
  readonly later: Day | undefined;
  /** The actor's last try at it. */
  readonly own: string | undefined;
}

/** Finished tries at one daily, in the order in which they were shared. */
export interface Shares {
  readonly kind: 'shares';
  readonly day: Day;
  readonly par: number;
  readonly results: readonly {
    readonly game: Game;
    readonly daily: DailyTry;
    readonly name: string | undefined;
  }[];
}

/** A challenge and its top rows. `own` is the reader's, if there is a reader and they have one. */
export interface ChallengeStandings {
  readonly kind: 'standings';
  readonly challenge: Challenge;
  readonly isOver: boolean;
  /** Whether its post is known. */
  readonly isPosted: boolean;
  readonly players: number;
  readonly rows: readonly Row[];
  readonly own: Row | undefined;
}

/** One member's line on a leaderboard. */
export interface Row {
  readonly member: string;
  /** A member who has not played since names were kept has none. */
  readonly name: string | undefined;
  readonly rank: number;
  readonly standing: Standing;
}

/** Which leaderboard to read. Pages count from 1. */
export interface Query {
  readonly contest: Contest;
  readonly period: Period;
  /** Which past week or season, if not the latest: a Monday, or a season's key or name. */
  readonly key?: string | undefined;
  readonly by?: 'wins' | undefined;
  readonly page: number;
}

/** A page, with the reader's own row wherever that stands. */
export interface Leaderboard extends Query {
  readonly pages: number;
  readonly order: Order;
  /** Those that have a table of this contest. */
  readonly seasons: readonly Season[];
  /** Of the season that is shown, or else of those that are on, to come, or just over. */
  readonly news: readonly SeasonNews[];
  readonly rows: readonly Row[];
  readonly reader: string;
  readonly isBarred: boolean;
  readonly own: Row | undefined;
  /** For how many days running someone in the server has solved the daily. */
  readonly streak: number;
}

/** A member's all-time record in one contest. */
export interface ContestRecord {
  readonly contest: Contest;
  readonly standing: Standing | undefined;
  readonly ranks: { readonly week: number | undefined; readonly all: number | undefined };
}

/** A member's record in one place. The daily's totals and streak are theirs everywhere. */
export interface Stats {
  readonly player: Player;
  readonly records: readonly ContestRecord[];
  readonly dailyStreak: { readonly length: number; readonly best: number };
}

/** A member's way through one garden. */
export interface GardenProgress {
  readonly garden: Garden;
  readonly isOpen: boolean;
  readonly levels: readonly {
    readonly id: string;
    readonly number: number;
    readonly par: number;
    readonly flowers: number;
  }[];
}

/** The whole book, open at one garden. */
export interface GardenMap {
  readonly gardens: readonly GardenProgress[];
  readonly at: Garden;
  /** The level to play next, unless every flower is won. */
  readonly next: string | undefined;
}

/** What an admin can end. */
export interface Endable {
  readonly games: readonly Game[];
  readonly challenge: string | undefined;
}

/** The top of one contest's table. */
export interface Podium {
  readonly contest: Contest;
  readonly order: Order;
  readonly rows: readonly Row[];
}

/** How a season stands. */
export interface SeasonNews {
  readonly season: Season;
  readonly stage: 'planned' | 'running' | 'over';
  readonly winners?: readonly Row[];
}

/** What a scheduled post tells. */
export type News =
  /** `playIn` has the channels for games, if the post's own is not among them. */
  | Readonly<{
      kind: 'daily';
      day: Day;
      par: number;
      solvers: number;
      rows: readonly Row[];
      playIn: readonly string[];
    }>
  | Readonly<{ kind: 'week'; week: Day; podiums: readonly Podium[] }>
  | Readonly<{ kind: 'season'; season: Season; podiums: readonly Podium[] }>;

/** What a server's admins have chosen. */
export type Choices = Pick<Server, 'channels' | 'language' | 'posts' | 'champion' | 'seasons' | 'barred'> & {
  readonly lastSeason?: SeasonNews | undefined;
};
