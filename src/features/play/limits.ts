/** A gamble that follows the last press sooner than this is held back, in case it was a slip. */
export const GAMBLE_HOLD_MS = 1200;

/** After this long without a press, anyone may take a game's channel. */
export const IDLE_MS = 2 * 60_000;

/** A campaign's week counts the best of this many runs, so that time to spare does not win it. */
export const RUNS_A_WEEK = 5;

/** A vote is open for this long after its first ballot. */
export const VOTE_MS = 8000;
