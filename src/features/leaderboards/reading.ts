import { setImmediate } from 'node:timers/promises';
import { addDays, type Day } from '../../core/calendar.ts';
import { type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { fold } from '../../core/fold.ts';
import { noteName } from '../../core/people/profiles.ts';
import { SERVER, type Season } from '../../core/people/records.ts';
import { isBarred } from '../../core/people/servers.ts';
import type { Category, Period } from '../../core/tables/category.ts';
import { isKept } from '../../core/tables/indexes.ts';
import { openTable, type Row } from '../../core/tables/rows.ts';
import type { Order } from '../../core/tables/standing.ts';
import { allTime, seasonTable, type Table, tableFor } from '../../core/tables/table.ts';
import { beginRating } from '../../core/tables/upgrade.ts';
import type { Phrase } from '../../core/ui/catalogue.ts';
import { newsOfSeason, type SeasonNews } from './podiums.ts';

/** Which leaderboard to read. Pages count from 1. */
export interface Query {
  readonly category: Category;
  readonly period: Period;
  /** Which past week or season, if not the latest: a Monday, or a season's key or name. */
  readonly key?: string | undefined;
  readonly by?: 'wins' | undefined;
  readonly page: number;
}

/** A page, with the reader's own row wherever that stands. */
export interface Leaderboard extends Query {
  readonly pages: number;
  readonly order: Order;
  /** Those that have a table of this category. */
  readonly seasons: readonly Season[];
  /** Of the season that is shown, or else of those that are on, to come, or just over. */
  readonly news: readonly SeasonNews[];
  readonly rows: readonly Row[];
  readonly reader: string;
  readonly isBarred: boolean;
  readonly own: Row | undefined;
  readonly footnote: Phrase | undefined;
}

const PAGE_SIZE = 10;

const ROWS_A_READ = 250;

/** How long a leaderboard tells of a season that is over. */
const NEWS_DAYS = 7;

/** The seasons that a key or a name stands for. With neither, it is the latest that has begun, or else the one to come. */
function seasonsFor(seasons: readonly Season[], asked: string | undefined, day: Day): Season[] {
  if (asked) return seasons.filter(({ key, name }) => key === asked.trim() || fold(name) === fold(asked));
  return [...seasons.filter(({ from }) => from <= day), ...seasons].slice(0, 1);
}

/** The table that a query means today, among the seasons that have one of its category. */
async function tableOf(
  tx: Tx,
  scope: string,
  query: Query,
  day: Day,
): Promise<{ table: Table | undefined; seasons: Season[]; meant: Season[] }> {
  const [category, period] = [query.category.name, query.period];
  const seasons = ((await tx.get(SERVER, scope))?.seasons ?? []).filter(
    ({ key, categories }) => categories.includes(category) && isKept(tx, seasonTable(category, key)),
  );
  const meant = period === 'season' ? seasonsFor(seasons, query.key, day) : [];
  const [season] = meant;
  const tables: Record<Period, Table | undefined> = {
    today: tableFor(category, 'today', day),
    yesterday: tableFor(category, 'today', addDays(day, -1)),
    week: tableFor(category, 'week', day),
    'last-week': tableFor(
      category,
      'week',
      query.period === 'last-week' && query.key ? query.key.slice(0, 10) : addDays(day, -7),
    ),
    all: allTime(category),
    season: season && seasonTable(category, season.key),
  };
  const table = tables[period];
  return { table: table && isKept(tx, table) ? table : undefined, seasons, meant };
}

/** A page past the end gives the last one. Gives nothing for a table that there is not, or no longer. */
export function readLeaderboard(
  context: Context,
  reader: Player,
  query: Query,
): Promise<Leaderboard | undefined> {
  return transact(context, async (tx) => {
    const { scope } = reader;
    const { day } = tx.today;
    await beginRating(tx, scope);
    await noteName(tx, reader);
    const { table, seasons, meant } = await tableOf(tx, scope, query, day);
    if (!table) return undefined;
    const sorted = await openTable(tx, scope, table, query.by === 'wins' ? 'tally' : undefined);
    const pages = Math.max(1, Math.ceil((await sorted.size()) / PAGE_SIZE));
    const page = Math.min(Math.max(query.page, 1), pages);
    const rows = await sorted.rows((page - 1) * PAGE_SIZE, PAGE_SIZE);

    const news: SeasonNews[] = [];
    for (const season of meant.length > 0
      ? meant
      : seasons.filter(({ to }) => addDays(to, NEWS_DAYS) >= day).slice(0, 2))
      news.push(await newsOfSeason(tx, scope, { ...season, categories: [query.category.name] }, day));
    return {
      ...query,
      key: query.period === 'season' ? table.key : query.key,
      seasons,
      news,
      order: sorted.order,
      page,
      pages,
      rows,
      reader: reader.id,
      isBarred: await isBarred(tx, reader),
      own: await sorted.rowOf(reader),
      footnote: await query.category.footnote?.(tx, scope, query.period, rows.length > 0),
    };
  });
}

/** A whole table, with the seasons that the query could mean. It is read in parts, so that play goes on; a member who moves meanwhile is listed once. */
export async function readAllRows(
  context: Context,
  scope: string,
  query: Query,
): Promise<{ rows: Row[]; meant: Season[] } | undefined> {
  const { table, meant } = await transact(context, async (tx) => {
    await beginRating(tx, scope);
    return tableOf(tx, scope, query, tx.today.day);
  });
  if (!table) return undefined;
  const rows = new Map<string, Row>();
  for (let first = 0; ; first += ROWS_A_READ) {
    const part = await transact(context, async (tx) =>
      (await openTable(tx, scope, table)).rows(first, ROWS_A_READ),
    );
    if (part.length === 0) return { rows: [...rows.values()], meant };
    for (const row of part) rows.set(row.member, row);
    await setImmediate();
  }
}
