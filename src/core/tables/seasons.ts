import type { Day } from '../calendar.ts';
import { DM, type Tx } from '../context.ts';
import { SERVER, type Season } from '../people/records.ts';
import { seasonTable, type Table } from './table.ts';

/** The season in which a result of that day counts, if there is one. */
export async function seasonOn(
  tx: Tx,
  scope: string,
  category: string,
  day: Day,
): Promise<Season | undefined> {
  const seasons = scope === DM ? [] : (await tx.get(SERVER, scope))?.seasons;
  return seasons?.find(
    ({ from, to, categories, isOver }) =>
      !isOver && from <= day && day <= to && categories.includes(category),
  );
}

/** That season's table, in a list of one. */
export async function seasonTablesOn(tx: Tx, scope: string, category: string, day: Day): Promise<Table[]> {
  const season = await seasonOn(tx, scope, category, day);
  return season ? [seasonTable(category, season.key)] : [];
}
