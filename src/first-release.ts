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

/** Translates words between the code and what is stored. Those that its table leaves out are the same in both. */
export interface Spelling<Table extends Record<string, string>> {
  toStored<Word extends string>(word: Word): Exclude<Word, keyof Table> | Table[keyof Table];
  fromStored<Word extends string>(word: Word): Exclude<Word, Table[keyof Table]> | keyof Table;
}

function spelling<Table extends Record<string, string>>(table: Table): Spelling<Table> {
  // `never` stands for either result type: TypeScript cannot follow a word through a map.
  const through = (pairs: [string, string][]): ((word: string) => never) => {
    const words = new Map(pairs);
    return (word) => (words.get(word) ?? word) as never;
  };
  const pairs = Object.entries(table);
  return { toStored: through(pairs), fromStored: through(pairs.map(([ours, stored]) => [stored, ours])) };
}

/** Of what Tuft does in a turn. */
export const actionNames: Spelling<typeof FIRST_RELEASE.actions> = spelling(FIRST_RELEASE.actions);

/** Of how a game stands. */
export const statusNames: Spelling<typeof FIRST_RELEASE.statuses> = spelling(FIRST_RELEASE.statuses);
