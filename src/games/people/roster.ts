import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Player } from '../model.ts';

/** The id of a player's seat record. */
export const seatId = ({ place, id }: Player): string => `${place}:${id}`;

/** Everyone who has a seat in a server: the index by which a server is erased. */
export const rosterOf = (tx: Transaction, server: string): SortedSet => new SortedSet(tx, `roster:${server}`);
