// The stored formats. They are spelt out here, and not derived from the engine's types, so that no change
// elsewhere can alter one unnoticed. docs/storage.md says how to add a version.
import { z } from 'zod';
import { type Kind, kind } from './kind.ts';

const count = z.int().nonnegative();
const time = z.number();
const day = z.iso.date();
const id = z.string();
const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> => z.array(item).readonly();

const mode = z.enum(['classic', 'quarry', 'daily', 'campaign']);
const move = z.enum(['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se']);
const action = z.enum([...move.options, 'teleport', 'safe-teleport', 'sonic', 'last-stand']);
const square = count.max(4095);
const side = z.int().min(8).max(26);

const board = z.object({
  width: side,
  height: side,
  doctor: square,
  daleks: list(square),
  fast: list(square),
  wrecks: list(square),
  rocks: list(square),
});

const state = z.object({
  mode,
  board,
  turn: count,
  status: z.enum(['playing', 'won', 'captured', 'cornered']),
  seed: z.array(z.int32()).length(4).readonly(),
  campaign: z.object({ level: count, score: count, sonic: z.boolean(), safeTeleports: count }).optional(),
});

const setup = z.object({
  mode,
  options: z.object({ size: side.optional(), rocks: count.optional(), daleks: count.optional() }).optional(),
  /** A given board instead of a deal. `typed` passes on to its copies, which get no coach either. */
  given: z.object({ board, level: count.optional(), typed: z.boolean(), copied: z.boolean() }).optional(),
  shared: z.boolean().optional(),
});

/** One board from its first position: a whole game, or a level of a campaign. */
const stage = z.object({ start: state, actions: list(action) });
const period = z.enum(['week', 'all']);

const game = z.object({
  id,
  owner: id,
  /** The server, or `dm`. */
  place: id,
  /** Where it is played in public. A private game has none. */
  channel: id.optional(),
  setup,
  cleared: list(stage),
  stage,
  state,
  last: z.object({ action, from: square, crashes: list(square), points: count }).optional(),
  /** In a shared game, who made the last move. */
  mover: id.optional(),
  pressedAt: time,
  /** A custom quarry for which no win was proved. */
  unproved: z.boolean().optional(),
  /** Present while the game counts: its week, and the owner's best and ranks before its deal. */
  ranked: z.object({ week: day, best: count, ranks: z.partialRecord(period, count) }).optional(),
  daily: z.object({ day, par: count, attempt: count }).optional(),
  hinted: z.boolean().optional(),
  /** The solver's word on the present position. */
  hint: z.object({ kind: z.enum(['win', 'none', 'undecided']), line: list(move) }).optional(),
  /** How it ended, if not on the board. */
  stopped: z.enum(['gave-up', 'replaced', 'admin', 'day-over']).optional(),
  /** What the result meant for its owner. */
  news: z
    .object({
      best: count.optional(),
      streak: count.optional(),
      rise: z
        .object({ period: z.enum(['today', ...period.options]), from: count.optional(), to: count })
        .optional(),
    })
    .optional(),
});

const streak = z.object({ lastDay: day, length: count, best: count });
const solution = z.object({ kind: z.literal('solution'), tries: count, turns: count, par: count, at: time });

const standing = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('wins'), games: count, wins: count, streak: count, bestStreak: count }),
  z.object({ kind: z.literal('score'), games: count, score: count, level: count }),
  z.object({ kind: z.literal('puzzles'), solved: count, overPar: count }),
  solution,
]);

const seat = z.object({
  /** The unfinished ranked game, with what is needed to count its loss once the game itself has expired. */
  ranked: z.object({ game: id, mode, week: day }).optional(),
  unranked: id.optional(),
  /** Every kept game that names the member, oldest first. */
  games: list(id),
  /** By table, such as `classic:all` or `classic:week:2026-12-21`. */
  standings: z.record(z.string(), standing),
});

const member = z.object({
  theme: z.enum(['illustrated', 'pegs', 'contrast']),
  /** Where the member has a seat. */
  places: list(id),
  /** The latest daily that they opened. */
  daily: z
    .object({
      day,
      /** Their latest try at it, and their last at the one before. */
      game: id.optional(),
      previous: id.optional(),
      /** Where they opened it. */
      servers: list(id),
      solution: solution.optional(),
    })
    .optional(),
  puzzles: z.object({ solved: count, overPar: count, streak }).optional(),
});

const server = z.object({
  activeOn: day,
  /** Games are confined to these channels, if there are any. */
  channels: list(id),
  streak: streak.optional(),
});

const puzzle = z.object({ board, line: list(move), share: z.number() });
const link = z.object({ id, size: count, last: z.string() });
const node = z.union([z.object({ items: z.array(z.string()) }), z.object({ links: z.array(link).min(1) })]);

/** What a member asked for: all that is needed to start such a game again. */
export type Setup = z.infer<typeof setup>;
/** A game with its whole history. */
export type Game = z.infer<typeof game>;
/** A member's games and results in one server, or in DMs. */
export type Seat = z.infer<typeof seat>;
/** What follows a member from server to server. */
export type Member = z.infer<typeof member>;
/** A server's settings, and its daily streak. */
export type Server = z.infer<typeof server>;
/** A member's row in one table. */
export type Standing = z.infer<typeof standing>;
/** How a member solved one daily. */
export type Solution = z.infer<typeof solution>;
/** A run of days. */
export type Streak = z.infer<typeof streak>;
/** A node of a `SortedSet`. */
export type Node = z.infer<typeof node>;
/** What a node knows of one child. */
export type Link = z.infer<typeof link>;

/** By game id. */
export const GAME = kind('game', game);
/** By `place:member`. */
export const SEAT = kind('seat', seat);
/** By member id. */
export const MEMBER = kind('member', member);
/** By server id. */
export const SERVER = kind('server', server);
/** By channel id: the public game that holds it. */
export const CHANNEL = kind('channel', z.object({ game: id, owner: id, pressedAt: time }));
/** By the id of a game that could not start at once: what was asked for. */
export const DRAFT = kind('draft', setup);
/** By day. */
export const PUZZLE = kind('puzzle', puzzle);
/** By `day:member`: how many daily tries were begun. */
export const TRIES = kind('tries', count);
/** The one record `daily`, from which every puzzle is derived. */
export const SECRET = kind('secret', z.string());
/** By `set:node`. */
export const NODE = kind('index', node);

/** Every kind of record there is. */
export const KINDS: readonly Kind<unknown>[] = [
  GAME,
  SEAT,
  MEMBER,
  SERVER,
  CHANNEL,
  DRAFT,
  PUZZLE,
  TRIES,
  SECRET,
  NODE,
];
