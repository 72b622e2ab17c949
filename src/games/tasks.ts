// Work that outlives a request, and the messages that such work keeps up to date.
import type { Day } from './calendar.ts';
import type { Venue } from './model.ts';

/** What a message shows, if that can change while nobody presses it. */
export interface Subject {
  readonly kind: 'game' | 'shares' | 'challenge' | 'duel';
  readonly id: string;
}

/** A message of the bot's, and how it was written. */
export interface Posted {
  readonly channel: string;
  readonly id: string;
  readonly locale: string;
  readonly venue: Venue;
}

/** A task that changes the store alone. */
export type Chore =
  /** Removes what an erasure or a reset has left in the seats after `after`. */
  | Readonly<{ kind: 'tidy'; server: string; after: string }>
  | Readonly<{ kind: 'rate'; server: string }>
  /** Erases a server that has not taken the bot back. */
  | Readonly<{ kind: 'removed'; server: string }>
  /** Finishes the erasure of a member, should the process that began it die. */
  | Readonly<{ kind: 'forget'; member: string }>
  /** Passes the champion's role anew, after results have gone. */
  | Readonly<{ kind: 'crown'; server: string }>
  /** Enters in a new season those who had solved its first daily already. `passed` rows have been seen to. */
  | Readonly<{ kind: 'first-day'; server: string; season: string; passed: number }>
  /** Outages before `since` have been made up for. */
  | Readonly<{ kind: 'deadline'; challenge: string; place?: string; since?: number }>
  | Readonly<{ kind: 'vote'; game: string }>
  | Readonly<{ kind: 'duel'; duel: string; place: string }>
  /** Does what a server's new day brings. `day` is the last that has been seen to. */
  | Readonly<{ kind: 'dawn'; server: string; day: Day }>;

/** A task that asks something of Discord. */
export type Errand =
  | Readonly<{ kind: 'redraw'; subject: Subject }>
  /** Its subject is now on another message. */
  | Readonly<{ kind: 'retire'; subject: Subject; posted: Posted }>
  /** `key` is the day, the week's Monday or the season's key. */
  | Readonly<{ kind: 'post'; server: string; about: 'daily' | 'week' | 'season'; key: string }>
  | Readonly<{ kind: 'role'; server: string; member: string; role: string; held: boolean }>;

/** Either. */
export type Task = Chore | Errand;

/** One or more kinds of task. */
export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

/** A stored task, to be done from the time `due` on. */
export interface Job {
  readonly due: number;
  readonly task: Task;
  /** How often an errand has been begun, and when first. */
  readonly tries?: { readonly count: number; readonly since: number };
}
