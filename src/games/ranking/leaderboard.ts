import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../store/transaction.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { streakOn } from '../daily/daily-results.ts';
import type { Period, Player, Season } from '../model.ts';
import { CONTEST } from '../modes.ts';
import type { Leaderboard, Query, Row } from '../outcome.ts';
import { noteName } from '../people/seats.ts';
import { SERVER } from '../records.ts';
import { isKept } from './indexes.ts';
import { allTime, seasonTable, type Table, tableFor } from './table.ts';
import { openTable, standingOf } from './tables.ts';
import { beginRating } from './upgrade.ts';

const PAGE_SIZE = 10;
const ROWS_A_READ = 250;

/** The table that a query means today. With no season named, it is the latest that has begun. */
async function tableOf(
  tx: Transaction,
  place: string,
  query: Query,
  day: Day,
): Promise<{ table: Table | undefined; seasons: Season[] }> {
  const { contest, period } = query;
  const seasons = ((await tx.get(SERVER, place))?.seasons ?? []).filter(
    ({ key, from, contests }) =>
      contests.includes(contest) && from <= day && isKept(tx, seasonTable(contest, key)),
  );
  const season = seasons.find(
    ({ key, name }) => key === (query.key ?? key) || name.toLowerCase() === query.key?.trim().toLowerCase(),
  );
  const tables: Record<Period, Table | undefined> = {
    today: tableFor(contest, 'today', day),
    yesterday: tableFor(contest, 'today', addDays(day, -1)),
    week: tableFor(contest, 'week', day),
    'last-week': tableFor(
      contest,
      'week',
      query.period === 'last-week' && query.key ? query.key.slice(0, 10) : addDays(day, -7),
    ),
    all: allTime(contest),
    season: season && seasonTable(contest, season.key),
  };
  const table = tables[period];
  return { table: table && isKept(tx, table) ? table : undefined, seasons };
}

/** A page past the end gives the last one. Gives nothing for a table that there is not, or no longer. */
export function readLeaderboard(
  context: Context,
  reader: Player,
  query: Query,
): Promise<Leaderboard | undefined> {
  return context.store.transact(async (tx) => {
    const { place } = reader;
    const { day } = context.today(tx.now);
    await beginRating(tx, place);
    await noteName(tx, reader);
    const { table, seasons } = await tableOf(tx, place, query, day);
    if (!table) return undefined;
    const sorted = await openTable(tx, place, table, query.by === 'wins' ? 'tally' : undefined);
    const pages = Math.max(1, Math.ceil((await sorted.size()) / PAGE_SIZE));
    const page = Math.min(Math.max(query.page, 1), pages);
    const rows = await sorted.rows((page - 1) * PAGE_SIZE, PAGE_SIZE);
    const standing = await standingOf(tx, reader, table);
    const hasStreak = CONTEST[query.contest].ranking === 'puzzles' && rows.length > 0;
    return {
      ...query,
      key: query.period === 'season' ? table.key : query.key,
      seasons,
      order: sorted.order,
      page,
      pages,
      rows,
      reader: reader.id,
      own: standing && {
        member: reader.id,
        name: reader.name,
        rank: await sorted.rankOf(standing),
        standing,
      },
      streak: hasStreak ? streakOn((await tx.get(SERVER, place))?.streak, day) : 0,
    };
  });
}

/** A whole table. It is read in parts, so that play goes on; a member who moves meanwhile is listed once. */
export async function readAllRows(
  { store, today }: Context,
  place: string,
  query: Query,
): Promise<Row[] | undefined> {
  const { table } = await store.transact(async (tx) => {
    await beginRating(tx, place);
    return tableOf(tx, place, query, today(tx.now).day);
  });
  if (!table) return undefined;
  const rows = new Map<string, Row>();
  for (let first = 0; ; first += ROWS_A_READ) {
    const part = await store.transact(async (tx) =>
      (await openTable(tx, place, table)).rows(first, ROWS_A_READ),
    );
    if (part.length === 0) return [...rows.values()];
    for (const row of part) rows.set(row.member, row);
    await setImmediate();
  }
}
