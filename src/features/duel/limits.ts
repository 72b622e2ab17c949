/** How long an invitation to a duel stands, and how long a player has for each step. */
export const DUEL_MS = { invitation: 10 * 60_000, step: 2 * 60_000 } as const;

/** In a week, only this many duels between the same two are rated, so that neither wins nor losses can be farmed. */
export const RATED_A_WEEK = 3;
