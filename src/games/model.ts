// What the use cases work on. `records.ts` maps it to what is stored.

import type { Board } from '../engine/board.ts';
import type { Options } from '../engine/deal.ts';
import type { Garden } from '../engine/gardens.ts';
import { MODES, type Mode } from '../engine/modes.ts';
import type { Puzzle } from '../engine/puzzle.ts';
import type { Verdict } from '../engine/solver.ts';
import type { Action, Report, State } from '../engine/state.ts';
import type { Day } from './calendar.ts';

/** The place of everything that happens outside the servers that have installed the bot. */
export const DM = 'dm';

/** Someone in a place: the two halves of a seat's key. */
export interface Player {
  readonly id: string;
  /** A server's id, or `DM`. */
  readonly place: string;
  /** Their display name there. Only their own requests tell it. */
  readonly name?: string;
}

/** What can be done where a request comes from. */
export interface Venue {
  /** It is a server that has installed the bot, and so has leaderboards and settings. */
  readonly hasTables: boolean;
  /** Others can see what the bot posts there. */
  readonly hasCompany: boolean;
  /** The bot can edit its public messages at any time, and not just for 15 minutes. */
  readonly mayEdit: boolean;
}

/** How a member likes boards shown. */
export type ThemeName = 'illustrated' | 'pegs' | 'contrast' | 'text';

/** What has a leaderboard. */
export const CONTESTS = [...MODES, 'duel'] as const;
export type Contest = (typeof CONTESTS)[number];

/** The leaderboards that a contest may have. */
export const PERIODS = ['today', 'yesterday', 'week', 'last-week', 'all', 'season'] as const;
export type Period = (typeof PERIODS)[number];

/** What a member asked for: all that is needed to start such a game again. */
export interface Setup {
  readonly mode: Mode;
  readonly options?: Options;
  /** A given board instead of a deal. `typed` passes on to its copies, which get no coach either. */
  readonly given?: {
    readonly board: Board;
    readonly level?: number;
    readonly typed: boolean;
    readonly copied: boolean;
    /** It is that day's daily, so nothing is told of it until the day is over. */
    readonly secretOn?: Day;
    /** It is that day's daily, which is over. */
    readonly day?: Day;
    readonly par?: number;
  };
  /** Anyone in the channel may steer. */
  readonly shared?: boolean;
  /** They do so by a vote each turn. */
  readonly vote?: boolean;
  /** A fair deal, though the mode's own are random. */
  readonly fair?: boolean;
}

/** One board from its first position: a whole game, or a level of a campaign. */
export interface Stage {
  readonly start: State;
  readonly actions: readonly Action[];
}

/** A game that counts on its place's tables, in the week and the season of its deal or, once it is settled, of its end. */
export interface Ranked {
  readonly kind: 'ranked';
  readonly week: Day;
  readonly season?: string;
  /** A run after the week's first few, which is not on its table. */
  readonly isExtra?: boolean;
  /** The owner's best and ranks before the deal. */
  readonly best: number;
  readonly ranks: { readonly week?: number; readonly all?: number };
}

/** A game that counts for nothing. It may have been ranked until an admin `voided` it, or a hint was taken. */
export interface Unranked {
  readonly kind: 'unranked';
  readonly voided?: boolean;
  readonly hinted?: boolean;
  /** Its owner may not compete in its server. */
  readonly barred?: boolean;
}

/** A try at a daily. */
export interface DailyTry {
  readonly kind: 'daily';
  readonly day: Day;
  readonly par: number;
  readonly attempt: number;
  readonly sharedIn?: readonly string[];
}

/** A level of the gardens. */
export interface LevelTry {
  readonly kind: 'level';
  readonly id: string;
  readonly garden: Garden;
  readonly par: number;
}

/** The one try at a board of a challenge. */
export interface ChallengeTry {
  readonly kind: 'challenge';
  readonly id: string;
  /** It is board `number`, from 1, `of` so many. */
  readonly number: number;
  readonly of: number;
  readonly par: number;
  readonly endsAt: number;
}

/** What a game is played for. */
export type Stakes = Ranked | Unranked | DailyTry | LevelTry | ChallengeTry;

/** The same hidden boards for everyone in a channel, until a deadline. */
export interface Challenge {
  readonly id: string;
  readonly place: string;
  readonly channel: string;
  /** The language of whoever began it. */
  readonly locale?: string;
  /** The day and the moment at which it began. */
  readonly day: Day;
  readonly startedAt: number;
  readonly endsAt: number;
  readonly boards: readonly Puzzle[];
}

/** What one press asks for: an action, or all the obvious moves. */
export type Play = Action | 'play-on';

/** One member's say in a shared turn. */
export interface Ballot {
  readonly member: string;
  readonly play: Play;
}

/** A game with its whole history. */
export interface Game {
  id: string;
  owner: string;
  place: string;
  /** Where it is played in public. A private game has none. */
  channel?: string;
  setup: Setup;
  stakes: Stakes;
  cleared: readonly Stage[];
  stage: Stage;
  state: State;
  last?: Report;
  /** In a level, what Restart took back. */
  restarted?: readonly Action[];
  /** In a shared game or a challenge, the language of whoever began it. */
  locale?: string;
  /** In a shared game, who made the last move. */
  mover?: string;
  /** In a shared game, what has been asked for this turn and not yet played, and when a vote closes. */
  ballots?: readonly Ballot[];
  closesAt?: number;
  pressedAt: number;
  /** A custom quarry for which no win was proved. */
  unproved?: boolean;
  /** The solver's word on the present position. */
  hint?: { kind: Verdict['kind']; line: readonly Action[] };
  /** How it ended, if not on the board. */
  stopped?: 'gave-up' | 'replaced' | 'admin' | 'day-over' | 'time-up';
  /** What the result meant for its owner. */
  news?: {
    best?: number;
    streak?: number;
    opened?: Garden;
    rise?: { period: 'today' | 'week' | 'all' | 'challenge'; from?: number; to: number };
  };
}

/** A run of days. */
export interface Streak {
  readonly lastDay: Day;
  readonly length: number;
  readonly best: number;
}

/** How a member solved one daily. */
export interface Solution {
  readonly kind: 'solution';
  readonly tries: number;
  readonly turns: number;
  readonly par: number;
  readonly at: number;
}

/** Solved dailies, summed. */
export interface PuzzleTotals {
  readonly solved: number;
  readonly overPar: number;
  /** The lost tries at those. Results from before they were counted have none. */
  readonly misses?: number;
}

/** A member's row in one table. */
export type Standing =
  | Readonly<{ kind: 'wins'; games: number; wins: number; streak: number; bestStreak: number }>
  | Readonly<{ kind: 'score'; games: number; score: number; level: number }>
  | Readonly<{ kind: 'puzzles' } & PuzzleTotals>
  | Readonly<{ kind: 'duel'; mu: number; sigma: number; wins: number; losses: number; draws: number }>
  | Readonly<{ kind: 'challenge'; won: number; turns: number; played: number }>
  | Readonly<{ kind: 'flowers'; flowers: number; levels: number }>
  | Solution;

/** What is needed to count a game's loss once the game itself has expired. */
export interface RankedGame {
  readonly game: string;
  readonly mode: Mode;
  readonly week: Day;
  readonly season?: string;
  /** It is among the games of that week's and that season's rows already. */
  readonly isTallied?: boolean;
}

/** How often a server has been erased, and each of its modes reset since. */
export type Epochs = Readonly<Partial<Record<'server' | Contest, number>>>;

/** A member's games and results in one server, or in DMs. */
export interface Seat {
  readonly name?: string;
  /** The server's, when the seat was last written. */
  readonly epochs?: Epochs;
  /** The unfinished ranked games, one to a slot. */
  readonly ranked: readonly RankedGame[];
  readonly unranked?: string;
  /** Every kept game that names the member, oldest first. */
  readonly games: readonly string[];
  /** The same for duels. Only the last can be unfinished. */
  readonly duels?: readonly string[];
  /** By the table's name. */
  readonly standings: Readonly<Record<string, Standing>>;
}

/** How far a member has come with one daily. */
export interface DailyProgress {
  readonly day: Day;
  /** Their latest try. */
  readonly game?: string;
  readonly tries: number;
  /** Where they opened it. */
  readonly servers: readonly string[];
  readonly solution?: Solution;
}

/** What follows a member from server to server. */
export interface Member {
  readonly theme: ThemeName;
  /** In place of their client's. */
  readonly language?: string;
  /** Where the member has a seat. */
  readonly places: readonly string[];
  /** The few dailies that they opened last, latest first. A date can come round again when the time zone changes. */
  readonly dailies: readonly DailyProgress[];
  readonly puzzles?: PuzzleTotals & { readonly streak: Streak };
  /** The fewest turns in which they have won each level, and the game that they opened last. */
  readonly gardens?: { readonly best: Readonly<Record<string, number>>; readonly game?: string };
}

/** A named run of days with tables of its own. */
export interface Season {
  /** Its planned last day and a number, such as `2027-01-31.2`. */
  readonly key: string;
  readonly name: string;
  readonly from: Day;
  readonly to: Day;
  readonly contests: readonly Contest[];
  /** Its tables change no more. */
  readonly isOver?: boolean;
}

/** Why Discord refused something. It is not tried again until an admin sets it up anew. */
export type Fault = 'gone' | 'forbidden';

/** Where the bot may speak unasked, and of what. */
export interface Posts {
  readonly channel: string;
  /** If that is a thread, the channel that it hangs in. */
  readonly parent?: string;
  readonly what: 'everything' | 'announcements' | 'podiums';
  /** The server's, when they were set up. */
  readonly locale: string;
  readonly fault?: Fault;
}

/** The role that passes to the winners of each week, or of each season. */
export interface Champion {
  readonly role: string;
  readonly of: 'week' | 'season';
  readonly holders: readonly string[];
  /** Those from whom Discord would not let it be taken. */
  readonly former?: readonly string[];
  /** Holders who were not in the server to be given it. */
  readonly away?: readonly string[];
  readonly fault?: Fault;
}

/** A server's settings, and its daily streak. */
export interface Server {
  readonly activeOn: Day;
  /** The bot's total uptime on that day. */
  readonly activeAt?: number;
  readonly epochs?: Epochs;
  /** Games are confined to these channels, if there are any. */
  readonly channels: readonly string[];
  readonly streak?: Streak;
  /** In place of the server's locale. */
  readonly language?: string;
  readonly posts?: Posts;
  readonly champion?: Champion;
  /** Latest first. */
  readonly seasons?: readonly Season[];
  /** While seats from before there were ratings are being rated: the last member who has been. */
  readonly ratedTo?: string;
  /** Members who may not compete. They stay listed through `forget-me`, or that would lift the bar. */
  readonly barred?: readonly string[];
  /** The bot's user has been seen in it. A server that has only the commands was never left. */
  readonly hasBot?: boolean;
  readonly removedAt?: number;
}
