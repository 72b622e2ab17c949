/** How long a player has for each step, by the option `clock`. */
export const CLOCKS = { fast: 30_000, slow: 2 * 60_000 } as const;
export type Clock = keyof typeof CLOCKS;

/** How long an invitation stands, the usual step, and how long a round's last position stays in sight. */
export const DUEL_MS = { invitation: 10 * 60_000, step: CLOCKS.slow, interval: 6000 } as const;

/** In a week, only this many duels between the same two are rated, so that neither wins nor losses can be farmed. */
export const RATED_A_WEEK = 3;
