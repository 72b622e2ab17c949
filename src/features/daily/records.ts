import { z } from 'zod';
import { PuzzleShape } from '../../core/games/shapes.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Id, IsoDay, listOf, respelt, Time } from '../../core/shapes.ts';
import { IDEAS } from '../../engine/ideas.ts';
import { kind, unchanged } from '../../store/kind.ts';

/** A day, across all servers and DMs. */
export const DAILY_TRIES = 3;

/** A try at a daily. */
export const DailyTry = z.object({
  day: IsoDay,
  par: Count,
  attempt: Count,
  idea: z.enum(IDEAS).optional(),
  sharedIn: listOf(Id).optional(),
});
export type DailyTry = z.infer<typeof DailyTry>;

/** By day. */
export const PUZZLE = kind('puzzle', PuzzleShape, unchanged);

/** The one record `daily`, from which every puzzle is derived. */
export const SECRET = kind('secret', z.string());

/** By `day:member`: how many tries were begun. */
export const TRIES = kind('tries', Count);

/** By `day:channel:page`: the tries that were shared there, and when a message of them was last begun. */
export const SHARES = kind(
  'shares',
  respelt(z.strictObject({ scope: Id, par: Count, games: listOf(Id), postingAt: Time.optional() }), {
    scope: 'place',
  }),
);

/** Enters in a new season those who had solved its first daily already. `passed` rows have been seen to. */
export const FIRST_DAY = jobType(
  'first-day',
  z.object({ server: Id, season: Id, passed: Count }),
  ({ server }) => server,
);

/** Deals a day's puzzle before anybody asks for it. */
export const DEAL = jobType('deal', z.object({ day: IsoDay }), ({ day }) => day);
