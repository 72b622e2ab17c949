import { z } from 'zod';
import { SeedShape, SquareShape, Squares } from '../../core/games/shapes.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, listOf, objectOf, pairOf, respelt, Time } from '../../core/shapes.ts';
import { MOVES } from '../../engine/moves.ts';
import { kind, unchanged } from '../../store/kind.ts';
import { STRENGTHS } from './bot.ts';
import type { Arrival, Result, Round } from './rules.ts';

const Winner = z.literal([0, 1]).optional();

const Duellist = z.object({
  id: Id.optional(),
  name: z.string().optional(),
  /** For this step. It is never shown. */
  choice: z.enum(MOVES).optional(),
  hasChosenOnce: Flag,
  /** The milliseconds that they have taken over their steps. */
  spent: Count.optional(),
  /** They have had no duel lately, and are told how it goes. */
  isNew: Flag,
  /** What the result did to their rating. */
  rating: z.object({ from: Count, to: Count }).optional(),
});
/** One side. It has no `id` while an invitation is open to anyone, if it is the bot, or once its member is erased. */
export type Duellist = z.infer<typeof Duellist>;

const Ending = z.enum([
  ...(['played', 'resigned', 'forfeited'] as const),
  ...(['idle', 'interrupted', 'unseen', 'stopped', 'abandoned'] as const),
  ...(['declined', 'withdrawn', 'expired'] as const),
]);
/** How a duel ended: with a result, called off, or as an invitation. */
export type Ending = z.infer<typeof Ending>;

const RoundShape = objectOf<Round>({
  turn: Count,
  tufts: pairOf(SquareShape),
  mowers: pairOf(Squares),
  wrecks: Squares,
  rocks: Squares,
  scores: pairOf(Count),
  mown: pairOf(z.boolean()),
  arrivals: listOf(
    objectOf<Arrival>({ square: SquareShape, target: z.literal([0, 1]), steps: Count, isSent: z.boolean() }),
  ).optional(),
  last: z
    .object({
      from: pairOf(SquareShape),
      moves: pairOf(z.enum(MOVES)),
      crashes: Squares,
      blocked: z.boolean(),
      scored: pairOf(Count).optional(),
    })
    .optional(),
});

/** All that is needed to play a round again. */
const Played = z.object({ start: RoundShape, seed: SeedShape, moves: listOf(pairOf(z.enum(MOVES))) });
export type Played = z.infer<typeof Played>;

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
    /** The milliseconds for a step, if not the usual. */
    stepMs: Count.optional(),
    /** What another feature holds it for, with the button that leads back there. */
    event: z.object({ id: Id, title: z.string(), button: z.string() }).optional(),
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
    results: listOf(
      objectOf<Result>({ winner: Winner, scores: pairOf(Count), mown: pairOf(z.boolean()).optional() }),
    ),
    round: RoundShape,
    /** A duel that was stored without one has it from its next step on. */
    history: listOf(Played).optional(),
    /** 0 for the invitation. It rises with every deal and every step, so that a press can be told to be stale. */
    turn: Count,
    seed: SeedShape,
    /** For an answer to the invitation, for this step, or for the next round. The bot waits for ever. */
    deadline: Time,
  }),
  { scope: 'place' },
);
/** A match, from its invitation on. */
export type Duel = z.infer<typeof Duel>;

/** By duel id. */
export const DUEL = kind('duel', Duel, unchanged, unchanged);

const HeadToHead = z.object({ opponent: Id, wins: Count, losses: Count, draws: Count });
export type HeadToHead = z.infer<typeof HeadToHead>;

/** By `scope:member`: their results against each opponent, latest first. */
export const OPPONENTS = kind('opponents', listOf(HeadToHead));

/** By a hash of a server, a week and two members: how often they have duelled. */
export const RIVALRY = kind('rivalry', Count);

/** Looks at a duel's deadline. */
export const CLOCK = jobType(
  'duel',
  respelt(z.object({ duel: Id, scope: Id }), { scope: 'place' }),
  ({ duel }) => duel,
);

/** By server id: the latest invitation that was open to anyone. */
export const OPEN_DUEL = kind('open-duel', Id);
