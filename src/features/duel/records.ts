import { z } from 'zod';
import { SeedShape, SquareShape, Squares } from '../../core/games/shapes.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, listOf, objectOf, respelt, Time } from '../../core/shapes.ts';
import { MOVES } from '../../engine/moves.ts';
import { kind, unchanged } from '../../store/kind.ts';
import { STRENGTHS } from './bot.ts';
import type { Pair, Result, Round } from './rules.ts';

const pairOf = <T>(item: z.ZodType<T>): z.ZodType<Pair<T>> => z.tuple([item, item]).readonly();
const Winner = z.literal([0, 1]).optional();

const Duellist = z.object({
  id: Id.optional(),
  name: z.string().optional(),
  /** For this step. It is never shown. */
  choice: z.enum(MOVES).optional(),
  hasChosenOnce: Flag,
  /** What the result did to their rating. */
  rating: z.object({ from: Count, to: Count }).optional(),
});
/** One side. It has no `id` while an invitation is open to anyone, if it is the bot, or once its member is erased. */
export type Duellist = z.infer<typeof Duellist>;

const Ending = z.enum(['played', 'resigned', 'forfeited', 'abandoned', 'declined', 'withdrawn', 'expired']);
/** How a duel ended. Only the first three have a result. */
export type Ending = z.infer<typeof Ending>;

const RoundShape = objectOf<Round>({
  turn: Count,
  tufts: pairOf(SquareShape),
  mowers: pairOf(Squares),
  wrecks: Squares,
  rocks: Squares,
  scores: pairOf(Count),
  mown: pairOf(z.boolean()),
  last: z
    .object({
      from: pairOf(SquareShape),
      moves: pairOf(z.enum(MOVES)),
      crashes: Squares,
      blocked: z.boolean(),
    })
    .optional(),
});

const Duel = respelt(
  z.strictObject({
    id: Id,
    scope: Id,
    /** Between members it stays there, or one could hide it from the other. */
    channel: Id,
    /** The host comes first. */
    players: pairOf(Duellist),
    /** The second side is the bot. */
    bot: z.enum(STRENGTHS).optional(),
    /** The language of whoever began it. */
    locale: z.string().optional(),
    /** These two have had their rated duels for the week. */
    isUnpaid: Flag,
    /** An outage in this step was so long that nobody can be expected back, so it is forfeited by neither. */
    isInterrupted: Flag,
    phase: z.union([
      z.object({ kind: z.enum(['invited', 'playing']) }),
      z.object({ kind: z.literal('over'), why: Ending, winner: Winner }),
    ]),
    /** Of the rounds that are over, the present one included. */
    results: listOf(objectOf<Result>({ winner: Winner, scores: pairOf(Count) })),
    round: RoundShape,
    /** 0 for the invitation. It rises with every deal and every step, so that a press can be told to be stale. */
    turn: Count,
    seed: SeedShape,
    /** For an answer to the invitation, or for this step. The bot waits for ever. */
    deadline: Time,
  }),
  { scope: 'place' },
);
/** A match, from its invitation on. */
export type Duel = z.infer<typeof Duel>;

/** By duel id. */
export const DUEL = kind('duel', Duel, unchanged);

/** By a hash of a server, a week and two members: how often they have duelled. */
export const RIVALRY = kind('rivalry', Count);

/** Looks at a duel's deadline. */
export const CLOCK = jobType(
  'duel',
  respelt(z.object({ duel: Id, scope: Id }), { scope: 'place' }),
  ({ duel }) => duel,
);
