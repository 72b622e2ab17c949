/** What a level may be, and how many a member and a server may have. */
export const WORKSHOP = {
  side: 16,
  nameLength: 40,
  turns: 60,
  aMember: 50,
  aServer: 5000,
  barred: 500,
  fileBytes: 2_000_000,
} as const;

/** How many changes of a draft can be undone. */
export const UNDOS = 30;

/** How many of those who have beaten a level its author is shown. */
export const WINNERS_KEPT = 15;
