/**
 * The names that the first release gave to things. Databases, backups and posted buttons hold them, so they never change.
 */
export const FIRST_RELEASE = {
  /** Of every key, and of the channels by which processes on Redis find each other. */
  namespace: 'daleks',
  backupFormat: 'daleks-bot backup',
  databaseFile: 'data/daleks.db',
  /** The rest are listed under the name that the code uses. */
  /** As they are spelt in records and button ids. */
  actions: { sprinkler: 'sonic', 'take-root': 'last-stand' },
  statuses: { mown: 'captured' },
  fields: { tuft: 'doctor', mowers: 'daleks', strimmers: 'fast', sprinkler: 'sonic' },
} as const;
