import { SortedSet } from '../../store/sorted-set.ts';
import type { Player, Tx } from '../context.ts';

/** The id of a player's profile record. */
export const profileId = ({ scope, id }: Player): string => `${scope}:${id}`;

/** Everyone who has a profile in a server: the index by which a server is erased. */
export const rosterOf = (tx: Tx, server: string): SortedSet => new SortedSet(tx, `roster:${server}`);

/** The next `count` members of a server whose ids sort after `after`. */
export async function rosterAfter(tx: Tx, server: string, after: string, count: number): Promise<string[]> {
  const roster = rosterOf(tx, server);
  const passed = await roster.countBefore(`${after}\0`);
  return roster.slice(passed, passed + count);
}
