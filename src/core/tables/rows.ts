// Reading and changing rows.

import { DM, type Player, type Tx } from '../context.ts';
import { changeProfile, loadProfile } from '../people/profiles.ts';
import { PROFILE, SERVER } from '../people/records.ts';
import { resetsOf } from '../people/resets.ts';
import { profileId } from '../people/roster.ts';
import { isBarred } from '../people/servers.ts';
import { indexIn, isIndexed, isKept, reindex } from './indexes.ts';
import {
  asStanding,
  type Order,
  type Standing,
  type StandingType,
  sortKeyOf,
  typeOfStanding,
} from './standing.ts';
import { nameOfTable, type Table, tableNamed } from './table.ts';

/** One member's line on a leaderboard. */
export interface Row {
  readonly member: string;
  /** A member who has not played since names were kept has none. */
  readonly name: string | undefined;
  readonly rank: number;
  readonly standing: Standing;
  readonly type: StandingType;
}

/** A player's row, if they have one and are not barred. */
export const standingOf = async (tx: Tx, player: Player, table: Table): Promise<Standing | undefined> =>
  (await isBarred(tx, player)) ? undefined : (await loadProfile(tx, player)).standings[nameOfTable(table)];

/** Changes a player's row and its place in the indexes together. Giving nothing removes it. */
export async function changeStanding<T extends Standing>(
  tx: Tx,
  player: Player,
  table: Table,
  type: StandingType<T>,
  change: (standing: T | undefined) => NoInfer<T> | undefined,
): Promise<void> {
  if (await isBarred(tx, player)) return;
  const { [nameOfTable(table)]: before, ...others } = (await loadProfile(tx, player)).standings;
  const after = change(asStanding(type, before));
  const rows = Object.entries(after ? { ...others, [nameOfTable(table)]: after } : others);
  await changeProfile(tx, player, () => ({
    standings: Object.fromEntries(rows.filter(([name]) => isKept(tx, tableNamed(name)))),
  }));
  await reindex(tx, player, table, await resetsOf(tx, player.scope), { before, after });
}

/** A table in one order, ready to be read. */
export interface Sorted {
  readonly order: Order;
  size(): Promise<number>;
  /** A player's row, if they have one. Ranks count from 1, and those who tie share one. */
  rowOf(player: Player): Promise<Row | undefined>;
  /** `count` rows, after the `first` that are passed over. */
  rows(first: number, count: number): Promise<Row[]>;
}

/** A table with ratings is in their order, unless the `tally` is asked for or some profiles are still to be rated. */
export async function openTable(tx: Tx, scope: string, table: Table, asked?: Order): Promise<Sorted> {
  const server = scope === DM ? undefined : await tx.get(SERVER, scope);
  const isRated =
    tx.context.registry.categories.get(table.category)?.standings.ratingKey && server?.ratedTo === undefined;
  const order = isRated ? (asked ?? 'rating') : 'tally';
  const index = indexIn(tx, scope, table, order, server?.resets);
  const keyOf = (standing: Standing): string => sortKeyOf(typeOfStanding(tx, standing), standing, order);
  const rankOf = async (standing: Standing): Promise<number> =>
    1 + (await index.countBefore(keyOf(standing)));

  async function rowOf(player: Player): Promise<Row | undefined> {
    const standing = await standingOf(tx, player, table);
    return (
      standing && {
        member: player.id,
        name: player.name,
        standing,
        type: typeOfStanding(tx, standing),
        rank: await rankOf(standing),
      }
    );
  }

  async function rows(first: number, count: number): Promise<Row[]> {
    const members = (await index.slice(first, first + count)).map((item) =>
      item.slice(item.indexOf(':') + 1),
    );
    const profiles = await tx.getMany(
      PROFILE,
      members.map((id) => profileId({ id, scope })),
    );
    const found: Row[] = [];
    for (const [offset, member] of members.entries()) {
      const { name, standings } = profiles[offset] ?? {};
      const [standing, above] = [standings?.[nameOfTable(table)], found.at(-1)];
      if (!standing) continue;
      const ties = above && keyOf(above.standing) === keyOf(standing);
      // The first row may tie with rows that were passed over.
      const rank = ties ? above.rank : above ? first + offset + 1 : await rankOf(standing);
      found.push({ member, name, standing, rank, type: typeOfStanding(tx, standing) });
    }
    return found;
  }
  return { order, size: () => index.size(), rowOf, rows };
}

/** Nothing for someone who is not on the table. */
export async function rankOf(tx: Tx, player: Player, table: Table): Promise<number | undefined> {
  if (!isIndexed(player.scope, table)) return undefined;
  return (await (await openTable(tx, player.scope, table)).rowOf(player))?.rank;
}
