// The three records that all features share. Some fields are one feature's, and stay here because they are stored
// here. A new feature has records of its own.

import { z } from 'zod';
import { MODES } from '../../engine/modes.ts';
import { LOOKS } from '../../render/scene.ts';
import { kind, unchanged } from '../../store/kind.ts';
import { Count, Flag, Id, IsoDay, listOf, respelt, Time } from '../shapes.ts';
import type { Standing } from '../tables/standing.ts';
import { listDailies, listRanked, markTallied, markUnrated } from './migrations.ts';

const Streak = z.object({ lastDay: IsoDay, length: Count, best: Count });
/** A run of days. */
export type Streak = z.infer<typeof Streak>;

/** How a member solved one daily. */
export const Solution = z.object({
  kind: z.literal('solution'),
  tries: Count,
  turns: Count,
  par: Count,
  at: Time,
});
export type Solution = z.infer<typeof Solution>;

/** Solved dailies, summed. `misses` are the lost tries at those, which early results did not count. */
export const PuzzleTotals = z.object({ solved: Count, overPar: Count, misses: Count.optional() });
export type PuzzleTotals = z.infer<typeof PuzzleTotals>;

const Member = respelt(
  z.strictObject({
    theme: z.enum(LOOKS),
    /** In place of their client's. */
    language: z.string().optional(),
    /** Where they have a profile. */
    scopes: listOf(Id),
    /** The few dailies that they opened last, latest first, each with their latest try and where they opened it. */
    dailies: listOf(
      z.object({
        day: IsoDay,
        game: Id.optional(),
        tries: Count,
        servers: listOf(Id),
        solution: Solution.optional(),
      }),
    ),
    puzzles: PuzzleTotals.extend({ streak: Streak }).optional(),
    /** The fewest turns in which they have won each level, and the game that they opened last. */
    gardens: z.object({ best: z.record(Id, Count), game: Id.optional() }).optional(),
  }),
  { scopes: 'places' },
);
/** What follows a member from server to server. */
export type Member = z.infer<typeof Member>;

const Resets = z.record(z.string(), Count);
/** How often a `server` has been erased, and each of its categories reset since. */
export type Resets = z.infer<typeof Resets>;

/** A row's figures are for its `StandingType` to read. */
const AnyStanding: z.ZodType<Standing> = z.object({ kind: z.string() }).catchall(z.number().optional());

const Profile = respelt(
  z.strictObject({
    name: z.string().optional(),
    /** The server's, when the profile was last written. */
    resets: Resets.optional(),
    /** The unfinished ranked games, one to a save slot, with what is needed to count a loss once the game has expired. */
    ranked: listOf(
      z.object({
        game: Id,
        mode: z.enum(MODES),
        week: IsoDay,
        season: Id.optional(),
        /** It is among the games of that week's and that season's rows already. */
        isTallied: Flag,
      }),
    ),
    unranked: Id.optional(),
    /** Every kept game that names the member, oldest first. */
    games: listOf(Id),
    /** The same for duels. Only the last can be unfinished. */
    duels: listOf(Id).optional(),
    /** By the table's name. */
    standings: z.record(z.string(), AnyStanding),
  }),
  { resets: 'epochs' },
);
/** A member's games and results in one server, or in DMs. */
export type Profile = z.infer<typeof Profile>;

const Season = respelt(
  z.object({
    /** Its planned last day and a number, such as `2027-01-31.2`. */
    key: Id,
    name: z.string(),
    from: IsoDay,
    to: IsoDay,
    categories: listOf(z.string()),
    /** Its tables change no more. */
    isOver: Flag,
  }),
  { categories: 'contests' },
);
/** A named run of days with tables of its own. */
export type Season = z.infer<typeof Season>;

/** Why Discord refused something. It is not tried again until an admin sets it up anew. */
const Fault = z.enum(['gone', 'forbidden']).optional();

const Server = respelt(
  z.strictObject({
    activeOn: IsoDay,
    /** The bot's total uptime on that day. */
    activeAt: Count.optional(),
    resets: Resets.optional(),
    /** Games are confined to these channels, if there are any. */
    channels: listOf(Id),
    /** Of days on which someone solved the daily. */
    streak: Streak.optional(),
    /** In place of the server's locale. */
    language: z.string().optional(),
    /** Latest first. */
    seasons: listOf(Season).optional(),
    /** Where the bot may speak unasked, and of what. */
    posts: z
      .object({
        channel: Id,
        /** If that is a thread, the channel that it hangs in. */
        parent: Id.optional(),
        what: z.enum(['everything', 'announcements', 'podiums']),
        /** The server's, when they were set up. */
        locale: z.string(),
        fault: Fault,
      })
      .optional(),
    /** The role that passes to the winners of each week, or of each season. */
    champion: z
      .object({
        role: Id,
        of: z.enum(['week', 'season']),
        holders: listOf(Id),
        /** Those from whom Discord would not let it be taken. */
        former: listOf(Id).optional(),
        /** Holders who were not in the server to be given it. */
        away: listOf(Id).optional(),
        fault: Fault,
      })
      .optional(),
    /** While profiles from before there were ratings are being rated: the last member who has been. */
    ratedTo: z.string().optional(),
    /** Members who may not compete. They stay listed through `forget-me`, or that would lift the bar. */
    barred: listOf(Id).optional(),
    /** The bot's user has been seen in it. A server that has only the commands was never left. */
    hasBot: Flag,
    removedAt: Time.optional(),
  }),
  { resets: 'epochs' },
);
/** A server's settings. */
export type Server = z.infer<typeof Server>;

/** By member id. */
export const MEMBER = kind('member', Member, listDailies, unchanged);
/** By `scope:member`. */
export const PROFILE = kind('seat', Profile, listRanked, unchanged, markTallied);
/** By server id. */
export const SERVER = kind('server', Server, unchanged, markUnrated, unchanged);
