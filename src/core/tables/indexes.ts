// The sorted sets that keep tables in order.

import { SortedSet } from '../../store/sorted-set.ts';
import { DM, type Player, type Tx } from '../context.ts';
import { type Resets, SERVER } from '../people/records.ts';
import { isBarred } from '../people/servers.ts';
import { indexItemOf, type Order, type Standing, type StandingType, typeOfStanding } from './standing.ts';
import { nameOfTable, resetBy, type Table, tableExpiry } from './table.ts';

/** Outside a server there are no leaderboards, but an event has its standings anywhere. */
export const isIndexed = (scope: string, table: Table): boolean => scope !== DM || table.span === 'once';

/** A table's rows in order. Each reset count has an index of its own, so a new one starts empty. */
export function indexIn(tx: Tx, scope: string, table: Table, order: Order, resets: Resets = {}): SortedSet {
  const category = resetBy(table);
  const [erased, reset] = [resets.server ?? 0, (category && resets[category]) ?? 0];
  const kind = order === 'rating' ? 'rating' : 'rank';
  const suffix = erased || reset ? `@${erased}.${reset}` : '';
  return new SortedSet(tx, `${kind}:${scope}:${nameOfTable(table)}${suffix}`, tableExpiry(table));
}

/** Whether a table has not yet expired. */
export const isKept = (tx: Tx, table: Table): boolean =>
  (tableExpiry(table) ?? Number.POSITIVE_INFINITY) > tx.now;

const ordersOf = (type: StandingType | undefined): Order[] =>
  type?.ratingKey ? ['tally', 'rating'] : ['tally'];

/** Moves a player in each of a table's indexes. */
export async function reindex(
  tx: Tx,
  { id, scope }: Player,
  table: Table,
  resets: Resets | undefined,
  { before, after }: { before?: Standing | undefined; after?: Standing | undefined },
): Promise<void> {
  if (!isIndexed(scope, table) || !isKept(tx, table) || (await isBarred(tx, { id, scope }))) return;
  const row = after ?? before;
  if (!row) return;
  const type = typeOfStanding(tx, row);
  for (const order of ordersOf(type)) {
    const [stale, fresh] = [before, after].map(
      (standing) => standing && indexItemOf(type, standing, order, id),
    );
    if (stale === fresh) continue;
    const index = indexIn(tx, scope, table, order, resets);
    if (stale) await index.remove(stale);
    if (fresh) await index.add(fresh);
  }
}

/** Reads the roots of a player's tables in one round trip, where changing them would take one each. */
export async function prefetchTables(tx: Tx, { scope }: Player, tables: readonly Table[]): Promise<void> {
  const { resets } = (await tx.get(SERVER, scope)) ?? {};
  const rootsOf = (table: Table): string[] =>
    ordersOf(tx.context.registry.categories.get(table.category)?.standings).map(
      (order) => indexIn(tx, scope, table, order, resets).rootKey,
    );
  await tx.prefetch(tables.filter((table) => isIndexed(scope, table)).flatMap(rootsOf));
}
