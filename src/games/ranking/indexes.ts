// The sorted sets that keep tables in order.

import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import { itemOf, type Order } from '../merit.ts';
import { DM, type Epochs, type Player, type Standing } from '../model.ts';
import { SERVER } from '../records.ts';
import { nameOf, resetBy, type Table, tableExpiry } from './table.ts';

/** Outside a server there are no leaderboards, but a challenge has its standings anywhere. */
export const isIndexed = (place: string, table: Table): boolean =>
  place !== DM || table.contest === 'challenge';

/** A table's rows in order. Each epoch has an index of its own, so a new one starts empty. */
export function indexIn(
  tx: Transaction,
  place: string,
  table: Table,
  order: Order,
  epochs: Epochs = {},
): SortedSet {
  const contest = resetBy(table);
  const [erased, reset] = [epochs.server ?? 0, (contest && epochs[contest]) ?? 0];
  const kind = order === 'rating' ? 'rating' : 'rank';
  const epoch = erased || reset ? `@${erased}.${reset}` : '';
  return new SortedSet(tx, `${kind}:${place}:${nameOf(table)}${epoch}`, tableExpiry(table));
}

/** Whether a table has not yet expired. */
export const isKept = (tx: Transaction, table: Table): boolean =>
  (tableExpiry(table) ?? Number.POSITIVE_INFINITY) > tx.now;

/** Whether a server's admins have barred a player from its competitions. */
export const isBarred = async (tx: Transaction, { id, place }: Player): Promise<boolean> =>
  place !== DM && ((await tx.get(SERVER, place))?.barred?.includes(id) ?? false);

/** Moves a player in each of a table's indexes. */
export async function reindex(
  tx: Transaction,
  { id, place }: Player,
  table: Table,
  epochs: Epochs | undefined,
  { before, after }: { before?: Standing | undefined; after?: Standing | undefined },
): Promise<void> {
  if (!isIndexed(place, table) || !isKept(tx, table) || (await isBarred(tx, { id, place }))) return;
  const orders: Order[] = (before ?? after)?.kind === 'wins' ? ['tally', 'rating'] : ['tally'];
  for (const order of orders) {
    const [stale, fresh] = [before, after].map((standing) => standing && itemOf(standing, order, id));
    if (stale === fresh) continue;
    const index = indexIn(tx, place, table, order, epochs);
    if (stale) await index.remove(stale);
    if (fresh) await index.add(fresh);
  }
}
