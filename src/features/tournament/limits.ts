const MINUTE = 60_000;

/** How long things take. A call that was not posted, or that follows an outage, has the `patient` time. */
export const TOURNAMENT_MS = {
  usualStart: 30 * MINUTE,
  checkIn: 10 * MINUTE,
  ready: 3 * MINUTE,
  patient: 15 * MINUTE,
  /** How often a post that takes sign-ups is looked for. */
  postCheck: 360 * MINUTE,
  /** In a league, how long a Ready stands, and how soon another one pings the opponent again. */
  leagueReady: 10 * MINUTE,
  leaguePing: 60 * MINUTE,
} as const;

/** What a server can have, and for how many days a tournament is kept after its last change. */
export const TOURNAMENTS = { nameLength: 40, daysAhead: 60, atOnce: 5, kept: 20, keptDays: 30 } as const;

/** A player who misses this many matches is dropped. */
export const MAX_MISSES = 2;

/** How often a match is played or called again after something went wrong, and a deleted post made again. */
export const MAX_RETRIES = { match: 2, post: 5 } as const;

/** A league's rounds share this many days, with 1 to 7 each. */
export const LEAGUE_DAYS = 28;
