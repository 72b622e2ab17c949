import { z } from 'zod';
import { PuzzleShape } from '../../core/games/shapes.ts';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, IsoDay, listOf, respelt, Time } from '../../core/shapes.ts';
import { kind, unchanged } from '../../store/kind.ts';

/** What a challenge can be asked to have, and what it has unasked. */
export const CHALLENGE_OPTIONS = {
  boards: { min: 1, max: 5, usual: 3 },
  minutes: { min: 2, max: 1440, usual: 10 },
  nameLength: 40,
  daysAhead: 3,
} as const;

const Challenge = respelt(
  z.strictObject({
    id: Id,
    scope: Id,
    channel: Id,
    /** The language of whoever began it. */
    locale: z.string().optional(),
    name: z.string().optional(),
    /** The day on which it was posted, and the moment at which it opens. */
    day: IsoDay,
    startedAt: Time,
    /** If that was before it opened. */
    postedAt: Time.optional(),
    endsAt: Time,
    boards: listOf(PuzzleShape),
    /** Its boards are ones that members could know, so it gives no medals in the tables. */
    isChosen: Flag,
  }),
  { scope: 'place' },
);
export type Challenge = z.infer<typeof Challenge>;

/** The one try at board `number`, from 1, `of` so many. */
export const ChallengeTry = z.object({
  id: Id,
  number: Count,
  of: Count,
  par: Count,
  endsAt: Time,
  openedAt: Time.optional(),
});
export type ChallengeTry = z.infer<typeof ChallengeTry>;

/** By challenge id. */
export const CHALLENGE = kind('challenge', Challenge, unchanged, unchanged);

/** By channel id: the challenge that is running there. */
export const RUNNING = kind('running', Id);

/** By `challenge:member`: the games that they have begun. */
export const ENTRY = kind('entry', listOf(Id));

/** By a likeness of one of its boards: a challenge that is running. */
export const EMBARGO = kind('embargo', Id);

const Deadline = respelt(z.object({ challenge: Id, scope: Id.optional(), since: Time.optional() }), {
  scope: 'place',
});
export type Deadline = z.infer<typeof Deadline>;
/** Opens a challenge that has a start, and ends it. Outages before `since` have been made up for. */
export const DEADLINE = jobType('deadline', Deadline, ({ challenge }) => challenge);

/** Enters a finished challenge in the tables, from the row `first` on. */
export const HONOUR = jobType(
  'challenge-honours',
  z.object({ challenge: Id, first: Count }),
  ({ challenge }) => challenge,
);

/** Posts a finished challenge's podium. */
export const PODIUM = jobType('challenge-podium', z.object({ challenge: Id }), ({ challenge }) => challenge);
