import { z } from 'zod';
import { Setup } from '../../core/games/record.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, IsoDay, Time } from '../../core/shapes.ts';
import { kind, unchanged } from '../../store/kind.ts';

/** A game that counts on its server's tables, in the week and the season of its deal or, once it is settled, of its end. */
export const Ranked = z.object({
  week: IsoDay,
  season: Id.optional(),
  /** A run after the week's first few, which is not on its table. */
  isExtra: Flag,
  /** The owner's best and ranks before the deal. */
  best: Count,
  ranks: z.object({ week: Count.optional(), all: Count.optional() }),
});
export type Ranked = z.infer<typeof Ranked>;

/** A game that counts for nothing. It may have been ranked until an admin `voided` it, it was `hinted`, or its owner `barred`. */
export const Unranked = z.strictObject({ voided: Flag, hinted: Flag, barred: Flag });
export type Unranked = z.infer<typeof Unranked>;

/** By channel id: the one public game that holds it, and when that took it. */
export const CHANNEL = kind('channel', z.strictObject({ game: Id, owner: Id, pressedAt: Time }));

/** By the id of a game that could not start at once: what was asked for. */
export const DRAFT = kind('draft', Setup, unchanged, unchanged, unchanged);

/** By a hash of a server, a week, a member and a table: how many campaign runs they have begun for it. */
export const RUNS = kind('runs', Count);

/** Closes a vote. */
export const VOTE = jobType('vote', z.object({ game: Id }), ({ game }) => game);
