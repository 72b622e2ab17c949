/** For how many days things are kept. docs/privacy.md promises these. */
export const KEPT_DAYS = {
  /** After its last press. */
  game: 7,
  /** After its day began. */
  dayTable: 7,
  /** After its Monday. */
  weekTable: 28,
  puzzle: 30,
  /** A server after its last game; a member who is in no server, after their last change. */
  silence: 365,
} as const;
