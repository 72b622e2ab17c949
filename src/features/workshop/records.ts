import { z } from 'zod';
import { BoardShape } from '../../core/games/shapes.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, listOf, Time } from '../../core/shapes.ts';
import { MOVES } from '../../engine/moves.ts';
import { kind } from '../../store/kind.ts';

/** Whether members' levels are listed at once, after an admin's approval, or not made at all. */
export const WORKSHOP_MODES = ['open', 'approval', 'off'] as const;

const Workshop = z.strictObject({
  /** Names its indexes. An erased server gets another, so its old levels are gone at once. */
  era: Id,
  mode: z.enum(WORKSHOP_MODES),
  /** Those who may not publish. They stay listed through `forget-me`, or that would lift the bar. */
  barred: listOf(Id),
});
export type Workshop = z.infer<typeof Workshop>;

/** By server id. */
export const WORKSHOP_OF = kind('workshop', Workshop);

const Line = listOf(z.enum(MOVES));

const SharedLevel = z.strictObject({
  id: Id,
  scope: Id,
  era: Id,
  /** An imported one has none. */
  author: Id.optional(),
  name: z.string(),
  code: z.string(),
  /** The shortest win that is known. */
  line: Line,
  /** In tenths of a bit, if the solver could tell. */
  difficulty: Count.optional(),
  publishedAt: Time,
  isPending: Flag,
  /** Each counts members, and never its author. */
  plays: Count,
  wins: Count,
  likes: Count,
  reports: Count,
  /** The latest first. */
  winners: listOf(Id),
  /** Who first made par. `null` has been erased. */
  firstOnPar: Id.nullable().optional(),
});
/** A level that a member has published. Its board and its name never change. */
export type SharedLevel = z.infer<typeof SharedLevel>;

/** By its id. */
export const SHARED_LEVEL = kind('shared-level', SharedLevel);

/** What can be put on a square. */
export const BRUSHES = [
  'mower',
  'rock',
  'tuft',
  'wreck',
  'strimmer',
  'mud',
  'molehill',
  'gnome',
  'lawn',
] as const;

const Judgement = z.union([
  z.object({ kind: z.literal('win'), line: Line, difficulty: Count.optional() }),
  z.object({ kind: z.enum(['none', 'undecided']) }),
]);
/** The solver's word on a board. */
export type Judgement = z.infer<typeof Judgement>;

const Draft = z.strictObject({
  board: BoardShape,
  /** For Undo, the latest last. */
  earlier: listOf(BoardShape),
  brush: z.enum(BRUSHES),
  column: Count,
  judgement: Judgement.optional(),
  /** How its author has won the board as it stands. */
  won: Line.optional(),
  /** The last board that was won and then changed, so that coming back to it brings the win back. */
  wonBefore: z.object({ code: z.string(), line: Line }).optional(),
  /** A grid that was refused, for another try. */
  typed: z.string().optional(),
});
/** A level that is being made. */
export type Draft = z.infer<typeof Draft>;

/** By `scope:member`. */
export const LEVEL_DRAFT = kind('level-draft', Draft);

const Visit = z.object({ hasPlayed: Flag, hasWon: Flag, likes: Flag, hasReported: Flag });
/** What a member has done with a level. */
export type Visit = z.infer<typeof Visit>;

/** By `scope:member`: the levels that they have made, and by id those that they have visited. */
export const MAKER = kind('maker', z.strictObject({ made: listOf(Id), visits: z.record(Id, Visit) }));

/** Deletes the levels of an erased server. */
export const SWEEP_LEVELS = jobType('sweep-levels', z.object({ era: Id }), ({ era }) => era);
