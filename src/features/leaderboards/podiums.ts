import type { Day } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import type { Season } from '../../core/people/records.ts';
import { categoriesWith } from '../../core/tables/category.ts';
import { openTable, type Row } from '../../core/tables/rows.ts';
import type { Order } from '../../core/tables/standing.ts';
import { seasonTable, type Table, tableFor } from '../../core/tables/table.ts';
import { beginRating } from '../../core/tables/upgrade.ts';

/** The top of one category's table. */
export interface Podium {
  readonly category: string;
  readonly order: Order;
  readonly rows: readonly Row[];
}

/** How a season stands. */
export interface SeasonNews {
  readonly season: Season;
  readonly stage: 'planned' | 'running' | 'over';
  readonly winners?: readonly Row[];
}

const ROWS_A_READ = 20;

async function podiumsOf(
  tx: Tx,
  server: string,
  categories: readonly string[],
  tableOf: (category: string) => Table,
): Promise<Podium[]> {
  await beginRating(tx, server);
  const podiums: Podium[] = [];
  for (const category of categories) {
    const sorted = await openTable(tx, server, tableOf(category));
    const rows: Row[] = [];
    for (let first = 0; rows.length === first; first += ROWS_A_READ) {
      const some = await sorted.rows(first, ROWS_A_READ);
      rows.push(...some.filter(({ rank, standing, type }) => rank <= 3 && !type.isBlank?.(standing)));
    }
    if (rows.length > 0) podiums.push({ category, order: sorted.order, rows });
  }
  return podiums;
}

/** The first three places of each table that anyone has scored on, however many share them. */
export const weekPodiums = (tx: Tx, server: string, week: Day): Promise<Podium[]> =>
  podiumsOf(tx, server, categoriesWith(tx.context.registry, 'week'), (category) =>
    tableFor(category, 'week', week),
  );

/** The same for a season. */
export const seasonPodiums = (
  tx: Tx,
  server: string,
  { key, categories }: Pick<Season, 'key' | 'categories'>,
): Promise<Podium[]> => podiumsOf(tx, server, categories, (category) => seasonTable(category, key));

/** Everyone who is first on any of them, once. */
export function winnersOf(podiums: readonly Podium[]): Row[] {
  const firsts = podiums.flatMap(({ rows }) => rows.filter(({ rank }) => rank === 1));
  return [...new Map(firsts.map((row) => [row.member, row])).values()];
}

/** How a season stands on a day and, once it is over, who won its categories. */
export async function newsOfSeason(tx: Tx, server: string, season: Season, day: Day): Promise<SeasonNews> {
  if (!season.isOver && day <= season.to) return { season, stage: day < season.from ? 'planned' : 'running' };
  return { season, stage: 'over', winners: winnersOf(await seasonPodiums(tx, server, season)) };
}
