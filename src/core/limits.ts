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

/** Keeps the list short enough to name in a message. */
export const MAX_CHANNELS = 50;

/** A season's longest name and run, and how many are kept: as many as fit a menu. */
export const SEASONS = { nameLength: 40, days: 366, usualDays: 28, kept: 20 } as const;
