import { z } from 'zod';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, listOf } from '../../core/shapes.ts';
import { IDEAS } from '../../engine/ideas.ts';
import { MOVES } from '../../engine/moves.ts';
import { kind } from '../../store/kind.ts';

const IdeaName = z.enum(IDEAS);

/** One that is `rated` or in a `streak` counts, until a hint or its end has settled it. Any other is `practice`. */
export const PuzzleTry = z.object({
  idea: IdeaName,
  par: Count,
  bits: z.number(),
  purpose: z.enum(['rated', 'streak', 'practice']),
  /** The theme that its player asked for. */
  asked: IdeaName.optional(),
  /** A streak's solves before it. Another try keeps them, and so leads back to the streak. */
  solved: Count.optional(),
  isSettled: Flag,
  isHinted: Flag,
  rating: z.object({ from: Count, to: Count }).optional(),
  /** Once it is missed: the last turn on which it could still be solved, and how. */
  kept: z.object({ turn: Count, line: listOf(z.enum(MOVES)) }).optional(),
});
export type PuzzleTry = z.infer<typeof PuzzleTry>;

const Open = z.object({ game: Id, idea: IdeaName, bits: z.number() }).optional();

const Puzzler = z.strictObject({
  /** After each of their latest rated tries, from the oldest on. */
  ratings: listOf(Count),
  tried: Count,
  solved: Count,
  /** By idea: their tries, and the sum by which they have beaten their rating. */
  ideas: z.partialRecord(IdeaName, z.object({ tried: Count, surplus: z.number() })),
  /** The solves of the streak that is on. */
  run: Count,
  /** The puzzles that they have been dealt and have not settled. */
  open: z.object({ rated: Open, streak: Open }),
  /** The fingerprints of their latest puzzles, one after another. */
  seen: z.string(),
});
export type Puzzler = z.infer<typeof Puzzler>;

/** By `scope:member`. */
export const PUZZLER = kind('puzzler', Puzzler);

const Stocked = z.object({
  code: z.string(),
  line: listOf(z.enum(MOVES)),
  bits: z.number(),
  print: z.string(),
});
export type Stocked = z.infer<typeof Stocked>;

/** By idea: puzzles that nobody has seen. */
export const STOCK = kind('stock', listOf(Stocked));

/** Fills the stock a little, and comes again so many times at most. */
export const RESTOCK = jobType('restock', z.object({ left: Count }), () => 'all');
