// Reading and changing rows.

import type { Transaction } from '../../store/transaction.ts';
import { meritOf, type Order } from '../merit.ts';
import { DM, type Player, type Standing } from '../model.ts';
import { CONTEST } from '../modes.ts';
import type { Row } from '../outcome.ts';
import { seatId } from '../people/roster.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { epochsOf } from '../people/wipes.ts';
import { SEAT, SERVER } from '../records.ts';
import { indexIn, isBarred, isIndexed, isKept, reindex } from './indexes.ts';
import { nameOf, type Table, tableNamed } from './table.ts';

/** A player's row, if they have one and are not barred. */
export const standingOf = async (
  tx: Transaction,
  player: Player,
  table: Table,
): Promise<Standing | undefined> =>
  (await isBarred(tx, player)) ? undefined : (await loadSeat(tx, player)).standings[nameOf(table)];

/** Changes a player's row and its place in the indexes together. Giving nothing removes it. */
export async function changeStanding(
  tx: Transaction,
  player: Player,
  table: Table,
  change: (standing: Standing | undefined) => Standing | undefined,
): Promise<void> {
  if (await isBarred(tx, player)) return;
  const { [nameOf(table)]: before, ...others } = (await loadSeat(tx, player)).standings;
  const after = change(before);
  const rows = Object.entries(after ? { ...others, [nameOf(table)]: after } : others);
  await changeSeat(tx, player, () => ({
    standings: Object.fromEntries(rows.filter(([name]) => isKept(tx, tableNamed(name)))),
  }));
  await reindex(tx, player, table, await epochsOf(tx, player.place), { before, after });
}

/** A table in one order, ready to be read. */
export interface Sorted {
  readonly order: Order;
  size(): Promise<number>;
  /** Counts from 1. Those who tie share a rank. */
  rankOf(standing: Standing): Promise<number>;
  /** `count` rows, after the `first` that are passed over. */
  rows(first: number, count: number): Promise<Row[]>;
}

/** Wins are in the order of their rating, unless the `tally` is asked for or some seats are still to be rated. */
export async function openTable(
  tx: Transaction,
  place: string,
  table: Table,
  asked?: Order,
): Promise<Sorted> {
  const server = place === DM ? undefined : await tx.get(SERVER, place);
  const isRated =
    table.contest !== 'challenge' &&
    CONTEST[table.contest].ranking === 'wins' &&
    server?.ratedTo === undefined;
  const order = isRated ? (asked ?? 'rating') : 'tally';
  const index = indexIn(tx, place, table, order, server?.epochs);
  const rankOf = async (standing: Standing): Promise<number> =>
    1 + (await index.countBefore(meritOf(standing, order)));

  async function rows(first: number, count: number): Promise<Row[]> {
    const members = (await index.slice(first, first + count)).map((item) =>
      item.slice(item.indexOf(':') + 1),
    );
    const seats = await tx.getMany(
      SEAT,
      members.map((id) => seatId({ id, place })),
    );
    const found: Row[] = [];
    for (const [offset, member] of members.entries()) {
      const { name, standings } = seats[offset] ?? {};
      const [standing, above] = [standings?.[nameOf(table)], found.at(-1)];
      if (!standing) continue;
      const ties = above && meritOf(above.standing, order) === meritOf(standing, order);
      // The first row may tie with rows that were passed over.
      const rank = ties ? above.rank : above ? first + offset + 1 : await rankOf(standing);
      found.push({ member, name, standing, rank });
    }
    return found;
  }
  return { order, size: () => index.size(), rankOf, rows };
}

/** Nothing for someone who is not on the table. */
export async function rankOf(tx: Transaction, player: Player, table: Table): Promise<number | undefined> {
  const standing = await standingOf(tx, player, table);
  return standing && isIndexed(player.place, table)
    ? (await openTable(tx, player.place, table)).rankOf(standing)
    : undefined;
}
