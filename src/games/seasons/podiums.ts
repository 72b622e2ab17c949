import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import { isBlank } from '../merit.ts';
import type { Contest, Season } from '../model.ts';
import { contestsWith } from '../modes.ts';
import type { Podium, Row } from '../outcome.ts';
import { seasonTable, type Table, tableFor } from '../ranking/table.ts';
import { openTable } from '../ranking/tables.ts';
import { beginRating } from '../ranking/upgrade.ts';

const ROWS_A_READ = 20;

async function podiumsOf(
  tx: Transaction,
  server: string,
  contests: readonly Contest[],
  tableOf: (contest: Contest) => Table,
): Promise<Podium[]> {
  await beginRating(tx, server);
  const podiums: Podium[] = [];
  for (const contest of contests) {
    const sorted = await openTable(tx, server, tableOf(contest));
    const rows: Row[] = [];
    for (let first = 0; rows.length === first; first += ROWS_A_READ) {
      const some = await sorted.rows(first, ROWS_A_READ);
      rows.push(...some.filter(({ rank, standing }) => rank <= 3 && !isBlank(standing)));
    }
    if (rows.length > 0) podiums.push({ contest, order: sorted.order, rows });
  }
  return podiums;
}

/** The first three places of each table that anyone has scored on, however many share them. */
export const weekPodiums = (tx: Transaction, server: string, week: Day): Promise<Podium[]> =>
  podiumsOf(tx, server, contestsWith('week'), (contest) => tableFor(contest, 'week', week));

/** The same for a season. */
export const seasonPodiums = (
  tx: Transaction,
  server: string,
  { key, contests }: Pick<Season, 'key' | 'contests'>,
): Promise<Podium[]> => podiumsOf(tx, server, contests, (contest) => seasonTable(contest, key));

/** Everyone who is first on any of them, once. */
export function winnersOf(podiums: readonly Podium[]): Row[] {
  const firsts = podiums.flatMap(({ rows }) => rows.filter(({ rank }) => rank === 1));
  return [...new Map(firsts.map((row) => [row.member, row])).values()];
}
