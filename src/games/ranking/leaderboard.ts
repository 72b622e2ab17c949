import { setImmediate } from 'node:timers/promises';
import type { Transaction } from '../../store/transaction.ts';
import { fold } from '../../words.ts';
import { addDays, type Day } from '../calendar.ts';
import type { Context } from '../context.ts';
import { streakOn } from '../daily/daily-results.ts';
import type { Period, Player, Season } from '../model.ts';
import { CONTEST } from '../modes.ts';
import type { Leaderboard, Query, Row, SeasonNews } from '../outcome.ts';
import { noteName } from '../people/seats.ts';
import { SERVER } from '../records.ts';
import { newsOfSeason } from '../seasons/news.ts';
import { isBarred, isKept } from './indexes.ts';
import { allTime, seasonTable, type Table, tableFor } from './table.ts';
import { openTable, standingOf } from './tables.ts';
import { beginRating } from './upgrade.ts';

const PAGE_SIZE = 10;
const ROWS_A_READ = 250;

/** How long a leaderboard tells of a season that is over. */
const NEWS_DAYS = 7;

/** The seasons that a key or a name stands for. With neither, it is the latest that has begun, or else the one to come. */
function seasonsFor(seasons: readonly Season[], asked: string | undefined, day: Day): Season[] {
  if (asked) return seasons.filter(({ key, name }) => key === asked.trim() || fold(name) === fold(asked));
  return [...seasons.filter(({ from }) => from <= day), ...seasons].slice(0, 1);
}

/** The table that a query means today, among the seasons that have one of its contest. */
async function tableOf(
  tx: Transaction,
  place: string,
  query: Query,
  day: Day,
): Promise<{ table: Table | undefined; seasons: Season[]; meant: Season[] }> {
  const { contest, period } = query;
  const seasons = ((await tx.get(SERVER, place))?.seasons ?? []).filter(
    ({ key, contests }) => contests.includes(contest) && isKept(tx, seasonTable(contest, key)),
  );
  const meant = period === 'season' ? seasonsFor(seasons, query.key, day) : [];
  const [season] = meant;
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
  return { table: table && isKept(tx, table) ? table : undefined, seasons, meant };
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
    const { table, seasons, meant } = await tableOf(tx, place, query, day);
    if (!table) return undefined;
    const sorted = await openTable(tx, place, table, query.by === 'wins' ? 'tally' : undefined);
    const pages = Math.max(1, Math.ceil((await sorted.size()) / PAGE_SIZE));
    const page = Math.min(Math.max(query.page, 1), pages);
    const rows = await sorted.rows((page - 1) * PAGE_SIZE, PAGE_SIZE);
    const standing = await standingOf(tx, reader, table);
    const hasStreak = CONTEST[query.contest].ranking === 'puzzles' && rows.length > 0;
    const news: SeasonNews[] = [];
    for (const season of meant.length > 0
      ? meant
      : seasons.filter(({ to }) => addDays(to, NEWS_DAYS) >= day).slice(0, 2))
      news.push(await newsOfSeason(tx, place, { ...season, contests: [query.contest] }, day));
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
      own: standing && {
        member: reader.id,
        name: reader.name,
        rank: await sorted.rankOf(standing),
        standing,
      },
      streak: hasStreak ? streakOn(context, (await tx.get(SERVER, place))?.streak, day) : 0,
    };
  });
}

/** A whole table, with the seasons that the query could mean. It is read in parts, so that play goes on; a member who moves meanwhile is listed once. */
export async function readAllRows(
  { store, today }: Context,
  place: string,
  query: Query,
): Promise<{ rows: Row[]; meant: Season[] } | undefined> {
  const { table, meant } = await store.transact(async (tx) => {
    await beginRating(tx, place);
    return tableOf(tx, place, query, today(tx.now).day);
  });
  if (!table) return undefined;
  const rows = new Map<string, Row>();
  for (let first = 0; ; first += ROWS_A_READ) {
    const part = await store.transact(async (tx) =>
      (await openTable(tx, place, table)).rows(first, ROWS_A_READ),
    );
    if (part.length === 0) return { rows: [...rows.values()], meant };
    for (const row of part) rows.set(row.member, row);
    await setImmediate();
  }
}
