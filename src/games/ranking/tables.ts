import type { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DM, type Player, type Standing } from '../model.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { epochsOf } from '../people/wipes.ts';
import { indexIn, meritOf, type Table, tableExpiry } from './indexes.ts';

/** A table's index as it is now. */
export const indexOf = async (tx: Transaction, server: string, table: Table): Promise<SortedSet> =>
  indexIn(tx, server, table, await epochsOf(tx, server));

/** Changes a player's row and its place in the index together. Giving nothing removes it. DMs have no index. */
export async function changeStanding(
  tx: Transaction,
  player: Player,
  table: Table,
  change: (standing: Standing | undefined) => Standing | undefined,
): Promise<void> {
  const isKept = (name: Table): boolean => (tableExpiry(name) ?? Number.POSITIVE_INFINITY) > tx.now;
  const { [table]: before, ...others } = (await loadSeat(tx, player)).standings;
  const after = change(before);
  const rows = Object.entries(after ? { ...others, [table]: after } : others);
  await changeSeat(tx, player, () => ({
    standings: Object.fromEntries(rows.filter(([name]) => isKept(name))),
  }));

  const [stale, fresh] = [before, after].map((standing) => standing && `${meritOf(standing)}:${player.id}`);
  if (stale === fresh || player.place === DM || !isKept(table)) return;
  const index = await indexOf(tx, player.place, table);
  if (stale) await index.remove(stale);
  if (fresh) await index.add(fresh);
}

/** Counts from 1; members who tie share a rank. Nothing for someone who is not on the table. */
export async function rankOf(tx: Transaction, player: Player, table: Table): Promise<number | undefined> {
  const standing = (await loadSeat(tx, player)).standings[table];
  if (!standing || player.place === DM) return undefined;
  return 1 + (await (await indexOf(tx, player.place, table)).countBefore(meritOf(standing)));
}
