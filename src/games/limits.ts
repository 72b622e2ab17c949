/** A gamble that follows the last press sooner than this is held back, in case it was a slip. */
export const GAMBLE_HOLD_MS = 1200;

/** For how many days things are kept. docs/privacy.md promises these. */
export const KEPT_DAYS = {
  /** After its last press. */
  game: 7,
  /** After its day began. */
  dayTable: 7,
  /** After its Monday. */
  weekTable: 28,
  /** After its planned last day. */
  seasonTable: 3 * 365,
  puzzle: 30,
  outage: 30,
  /** A server, after it removed the bot. */
  removed: 30,
  /** A server after its last game; a member who is in no server, after their last change. */
  silence: 365,
} as const;

/** After this long without a press, anyone may take a game's channel. */
export const IDLE_MS = 2 * 60_000;

/** A day, across all servers and DMs. */
export const MAX_TRIES = 3;

/** Costly requests a member, in any one minute. */
export const PER_MINUTE = 30;

/** Keeps the list short enough to name in a message. */
export const MAX_CHANNELS = 50;

/** Members whom one server can bar. */
export const MAX_BARRED = 500;

/** A campaign's week counts the best of this many runs, so that time to spare does not win it. */
export const RUNS_A_WEEK = 5;

/** What a challenge can be asked to have, and what it has unasked. */
export const CHALLENGE_OPTIONS = {
  boards: { min: 1, max: 5, usual: 3 },
  minutes: { min: 2, max: 1440, usual: 10 },
} as const;

/** A vote is open for this long after its first ballot. */
export const VOTE_MS = 8000;

/** How long an invitation to a duel stands, and how long a player has for each step. */
export const DUEL_MS = { invitation: 10 * 60_000, step: 2 * 60_000 } as const;

/** In a week, only this many duels between the same two are rated, so that neither wins nor losses can be farmed. */
export const RATED_A_WEEK = 3;

/** A season's longest name and run, and how many are kept: as many as fit a menu. */
export const SEASONS = { nameLength: 40, days: 366, usualDays: 28, kept: 20 } as const;
