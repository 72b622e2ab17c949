import { z } from 'zod';
import { jobType } from '../../core/jobs/agenda.ts';
import { Count, Flag, Id, listOf, pairOf, Time } from '../../core/shapes.ts';
import { type Kind, kind } from '../../store/kind.ts';

/** The ways of pairing players. */
export const FORMAT_NAMES = ['knockout', 'swiss', 'league'] as const;

const Entrant = z.object({
  /** Someone who has been erased keeps their place, and has neither. */
  id: Id.optional(),
  name: z.string().optional(),
  isCheckedIn: Flag,
  out: z.enum(['left', 'removed']).optional(),
});
export type Entrant = z.infer<typeof Entrant>;

const Call = z.object({
  /** No two posts of a tournament share one, so that each is made once. */
  number: Count,
  table: Count,
  since: Time,
  due: Time,
  /** Its time is not cut short when it has been posted. */
  isPatient: Flag,
  /** One of its players has been found in another duel since it was last due. */
  wasHeldUp: Flag,
  /** When each last pressed Ready. */
  ready: pairOf(Time.nullable()),
  /** Where it was posted. */
  at: z.object({ channel: Id, message: Id }).optional(),
});
/** A match's players have been asked to get ready. */
export type Call = z.infer<typeof Call>;

const MatchResult = z.object({
  winner: z.literal([0, 1]).optional(),
  /** Both were `absent`, or came at different times and left it `unplayed`. An admin has `awarded` it. */
  how: z.enum(['played', 'resigned', 'forfeited', 'walkover', 'bye', 'absent', 'unplayed', 'awarded']),
  rounds: pairOf(Count).optional(),
});
export type MatchResult = z.infer<typeof MatchResult>;

const Match = z.object({
  /** From 1. */
  round: Count,
  /** Places among the entrants, once both are known. `null` is nobody. */
  seeds: pairOf(Count.nullable()).optional(),
  call: Call.optional(),
  retries: Count.optional(),
  duel: Id.optional(),
  result: MatchResult.optional(),
});
export type Match = z.infer<typeof Match>;

const Tournament = z.strictObject({
  id: Id,
  scope: Id,
  channel: Id,
  locale: z.string(),
  name: z.string(),
  format: z.enum(FORMAT_NAMES),
  stepMs: Count,
  /** The start that was asked for, if the same is to be held a week after it. */
  repeatsFrom: Time.optional(),
  stage: z.enum(['sign-up', 'check-in', 'running', 'over', 'cancelled', 'too-few']),
  /** When the stage began, and when the first round does. */
  since: Time,
  startsAt: Time,
  isPaused: Flag,
  /** From the start on they are in the order of their seeds, with latecomers last. */
  entrants: listOf(Entrant),
  /** Those whom an admin has taken out before the start, and who therefore have no place among them. */
  turnedAway: listOf(Id).optional(),
  rounds: Count,
  matches: listOf(Match),
  /** By table. */
  threads: z.record(z.string(), Id),
  /** Discord has refused a thread, or the latest post in the channel. */
  lacksThreads: Flag,
  isMuted: Flag,
  /** How many posts have been numbered. */
  posts: Count,
  /** When its own post was last made, and how often that has been for a deleted one. */
  postedAt: Time,
  reposts: Count,
  /** The number of the latest of those that is known to have arrived. */
  arrived: Count.optional(),
  /** The key of the season in which it first ended, or `null` for none. */
  season: Id.nullable().optional(),
});
export type Tournament = z.infer<typeof Tournament>;

/** By its id. */
export const TOURNAMENT: Kind<Tournament> = { ...kind('tournament', Tournament), isShared: true };

/** By server id: those that are kept, latest first, and who won the last. */
export const PROGRAMME = kind(
  'programme',
  z.strictObject({ ids: listOf(Id), champion: z.object({ member: Id, of: Id }).optional() }),
);

/** Does whatever is due in a tournament. */
export const ADVANCE = jobType(
  'tournament',
  z.object({ tournament: Id, scope: Id }),
  ({ tournament }) => tournament,
);

const CallTask = z.object({ tournament: Id, match: Count, number: Count });
export type CallTask = z.infer<typeof CallTask>;
/** Posts a match's call. */
export const CALL = jobType(
  'tournament-call',
  CallTask,
  ({ tournament, number }) => `${tournament}:${number}`,
);

const Announcement = z.object({
  tournament: Id,
  what: z.enum(['post', 'check-in', 'ending']),
  number: Count,
  first: Count,
});
export type Announcement = z.infer<typeof Announcement>;
/** Posts in a tournament's channel. A check-in pings its entrants from the `first` on. */
export const ANNOUNCE = jobType(
  'tournament-post',
  Announcement,
  ({ tournament, number }) => `${tournament}:${number}`,
);

/** Archives a table's thread. */
export const ARCHIVE = jobType('archive', z.object({ thread: Id }), ({ thread }) => thread);
