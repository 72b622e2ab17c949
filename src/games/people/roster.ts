import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Player } from '../model.ts';

/** The id of a player's seat record. */
export const seatId = ({ place, id }: Player): string => `${place}:${id}`;

/** Everyone who has a seat in a server: the index by which a server is erased. */
export const rosterOf = (tx: Transaction, server: string): SortedSet => new SortedSet(tx, `roster:${server}`);

/** The next `count` members of a server whose ids sort after `after`. */
export async function rosterAfter(
  tx: Transaction,
  server: string,
  after: string,
  count: number,
): Promise<string[]> {
  const roster = rosterOf(tx, server);
  const passed = await roster.countBefore(`${after}\0`);
  return roster.slice(passed, passed + count);
}
