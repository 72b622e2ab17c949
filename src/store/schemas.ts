// The stored formats. They are spelt out here, and not derived from the engine's types, so that no change
// elsewhere can alter one unnoticed. `games/model.ts` says what the fields mean, and
// docs/storage.md says how to add a version.
import { z } from 'zod';

const count = z.int().nonnegative();
const time = z.number();
const day = z.iso.date();
const id = z.string();
const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> => z.array(item).readonly();

const mode = z.enum(['classic', 'quarry', 'daily', 'campaign', 'gardens']);
const contest = z.enum([...mode.options, 'duel']);
const garden = z.enum(['lessons', 'lawn', 'bog', 'meadow', 'corner']);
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
  features: z
    .object({ mud: list(square), molehills: list(square), gnomes: list(square), stuck: list(square) })
    .optional(),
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
  given: z
    .object({
      board,
      level: count.optional(),
      typed: z.boolean(),
      copied: z.boolean(),
      secretOn: day.optional(),
      day: day.optional(),
      par: count.optional(),
    })
    .optional(),
  shared: z.boolean().optional(),
  vote: z.boolean().optional(),
  fair: z.boolean().optional(),
});

const stage = z.object({ start: state, actions: list(action) });
const period = z.enum(['week', 'all']);

const game = z.object({
  id,
  owner: id,
  place: id,
  channel: id.optional(),
  setup,
  cleared: list(stage),
  stage,
  state,
  last: z
    .object({
      action,
      from: square,
      crashes: list(square),
      points: count,
      earnings: z.object({ mowers: count, strimmers: count, bonus: count, safeTeleports: count }).optional(),
      incident: z.enum(['pushed', 'crushed', 'burrowed', 'gnome', 'mud']).optional(),
      cause: z.enum(['wreck', 'no-push', 'mower', 'reach', 'strimmer', 'rooted']).optional(),
    })
    .optional(),
  locale: z.string().optional(),
  restarted: list(action).optional(),
  mover: id.optional(),
  ballots: list(z.object({ member: id, play: z.enum([...action.options, 'play-on']) })).optional(),
  closesAt: time.optional(),
  pressedAt: time,
  unproved: z.boolean().optional(),
  ranked: z
    .object({
      week: day,
      season: id.optional(),
      isExtra: z.boolean().optional(),
      best: count,
      ranks: z.partialRecord(period, count),
    })
    .optional(),
  daily: z.object({ day, par: count, attempt: count, sharedIn: list(id).optional() }).optional(),
  level: z.object({ id, garden, par: count }).optional(),
  challenge: z.object({ id, number: count, of: count, par: count, endsAt: time }).optional(),
  voided: z.boolean().optional(),
  hinted: z.boolean().optional(),
  barred: z.boolean().optional(),
  hint: z.object({ kind: z.enum(['win', 'none', 'undecided']), line: list(action) }).optional(),
  stopped: z.enum(['gave-up', 'replaced', 'admin', 'day-over', 'time-up']).optional(),
  news: z
    .object({
      best: count.optional(),
      streak: count.optional(),
      opened: garden.optional(),
      rise: z
        .object({
          period: z.enum(['today', 'challenge', ...period.options]),
          from: count.optional(),
          to: count,
        })
        .optional(),
    })
    .optional(),
});

const streak = z.object({ lastDay: day, length: count, best: count });
const solution = z.object({ kind: z.literal('solution'), tries: count, turns: count, par: count, at: time });

const puzzleTotals = z.object({ solved: count, overPar: count, misses: count.optional() });
const standing = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('wins'), games: count, wins: count, streak: count, bestStreak: count }),
  z.object({ kind: z.literal('score'), games: count, score: count, level: count }),
  puzzleTotals.extend({ kind: z.literal('puzzles') }),
  z.object({
    kind: z.literal('duel'),
    mu: z.number(),
    sigma: z.number(),
    wins: count,
    losses: count,
    draws: count,
  }),
  z.object({ kind: z.literal('challenge'), won: count, turns: count, played: count }),
  z.object({ kind: z.literal('flowers'), flowers: count, levels: count }),
  solution,
]);

const epochs = z.record(z.string(), count);

const seat = z.object({
  name: z.string().optional(),
  epochs: epochs.optional(),
  ranked: list(
    z.object({ game: id, mode, week: day, season: id.optional(), isTallied: z.boolean().optional() }),
  ),
  unranked: id.optional(),
  games: list(id),
  duels: list(id).optional(),
  standings: z.record(z.string(), standing),
});

const member = z.object({
  theme: z.enum(['illustrated', 'pegs', 'contrast', 'text']),
  language: z.string().optional(),
  places: list(id),
  dailies: list(
    z.object({ day, game: id.optional(), tries: count, servers: list(id), solution: solution.optional() }),
  ),
  puzzles: puzzleTotals.extend({ streak }).optional(),
  gardens: z.object({ best: z.record(id, count), game: id.optional() }).optional(),
});

const fault = z.enum(['gone', 'forbidden']).optional();

const server = z.object({
  activeOn: day,
  activeAt: count.optional(),
  epochs: epochs.optional(),
  channels: list(id),
  streak: streak.optional(),
  language: z.string().optional(),
  seasons: list(
    z.object({
      key: id,
      name: z.string(),
      from: day,
      to: day,
      contests: list(contest),
      isOver: z.boolean().optional(),
    }),
  ).optional(),
  posts: z
    .object({
      channel: id,
      parent: id.optional(),
      what: z.enum(['everything', 'announcements', 'podiums']),
      locale: z.string(),
      fault,
    })
    .optional(),
  champion: z
    .object({
      role: id,
      of: z.enum(['week', 'season']),
      holders: list(id),
      former: list(id).optional(),
      away: list(id).optional(),
      fault,
    })
    .optional(),
  ratedTo: z.string().optional(),
  barred: list(id).optional(),
  hasBot: z.boolean().optional(),
  removedAt: time.optional(),
});

const subject = z.object({ kind: z.enum(['game', 'shares', 'challenge', 'duel']), id });
const posted = z.object({
  channel: id,
  id,
  locale: z.string(),
  venue: z.object({ hasTables: z.boolean(), hasCompany: z.boolean(), mayEdit: z.boolean() }),
});

const job = z.object({
  due: time,
  task: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('tidy'), server: id, after: z.string() }),
    z.object({ kind: z.literal('rate'), server: id }),
    z.object({
      kind: z.literal('redraw'),
      subject,
    }),
    z.object({ kind: z.literal('deadline'), challenge: id, place: id.optional(), since: time.optional() }),
    z.object({ kind: z.literal('removed'), server: id }),
    z.object({ kind: z.literal('forget'), member: id }),
    z.object({ kind: z.literal('crown'), server: id }),
    z.object({ kind: z.literal('first-day'), server: id, season: id, passed: count }),
    z.object({ kind: z.literal('vote'), game: id }),
    z.object({ kind: z.literal('duel'), duel: id, place: id }),
    z.object({ kind: z.literal('retire'), subject, posted }),
    z.object({ kind: z.literal('dawn'), server: id, day }),
    z.object({
      kind: z.literal('post'),
      server: id,
      about: z.enum(['daily', 'week', 'season']),
      key: z.string(),
    }),
    z.object({ kind: z.literal('role'), server: id, member: id, role: id, held: z.boolean() }),
  ]),
  tries: z.object({ count, since: time }).optional(),
});

const puzzle = z.object({ board, line: list(move), share: z.number() });
const challenge = z.object({
  id,
  place: id,
  channel: id,
  day,
  locale: z.string().optional(),
  startedAt: time,
  endsAt: time,
  boards: list(puzzle),
});

const pair = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodTuple<[T, T], null>> =>
  z.tuple([item, item]).readonly();
const winner = z.literal([0, 1]).optional();

const duel = z.object({
  id,
  place: id,
  channel: id,
  players: pair(
    z.object({
      id: id.optional(),
      name: z.string().optional(),
      choice: move.optional(),
      hasChosenOnce: z.boolean().optional(),
      rating: z.object({ from: count, to: count }).optional(),
    }),
  ),
  bot: z.enum(['easy', 'medium', 'hard']).optional(),
  locale: z.string().optional(),
  isUnpaid: z.boolean().optional(),
  isInterrupted: z.boolean().optional(),
  phase: z.union([
    z.object({ kind: z.enum(['invited', 'playing']) }),
    z.object({
      kind: z.literal('over'),
      why: z.enum(['played', 'resigned', 'forfeited', 'abandoned', 'declined', 'withdrawn', 'expired']),
      winner,
    }),
  ]),
  results: list(z.object({ winner, scores: pair(count) })),
  round: z.object({
    turn: count,
    tufts: pair(square),
    mowers: pair(list(square)),
    wrecks: list(square),
    rocks: list(square),
    scores: pair(count),
    mown: pair(z.boolean()),
    last: z
      .object({ from: pair(square), moves: pair(move), crashes: list(square), blocked: z.boolean() })
      .optional(),
  }),
  turn: count,
  seed: state.shape.seed,
  deadline: time,
});

const link = z.object({ id, size: count, last: z.string() });
const node = z.union([z.object({ items: z.array(z.string()) }), z.object({ links: z.array(link).min(1) })]);

/** The shapes that the code has other words for. */
export interface Stored {
  board: z.infer<typeof board>;
  state: z.infer<typeof state>;
  setup: z.infer<typeof setup>;
  stage: z.infer<typeof stage>;
  game: z.infer<typeof game>;
  puzzle: z.infer<typeof puzzle>;
  challenge: z.infer<typeof challenge>;
}
/** A node of a `SortedSet`. */
export type Node = z.infer<typeof node>;
/** What a node knows of one child. */
export type Link = z.infer<typeof link>;

/** What `kinds.ts` makes its records of. */
export const SHAPES = {
  count,
  time,
  day,
  id,
  list,
  game,
  seat,
  member,
  server,
  setup,
  puzzle,
  job,
  posted,
  challenge,
  duel,
  subject,
  node,
};
