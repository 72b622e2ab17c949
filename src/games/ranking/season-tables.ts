import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import { type Contest, DM, type Season } from '../model.ts';
import { SERVER } from '../records.ts';
import { seasonTable, type Table } from './table.ts';

/** The season in which a result of that day counts, if there is one. */
export async function seasonOn(
  tx: Transaction,
  place: string,
  contest: Contest,
  day: Day,
): Promise<Season | undefined> {
  const seasons = place === DM ? [] : (await tx.get(SERVER, place))?.seasons;
  return seasons?.find(
    ({ from, to, contests, isOver }) => !isOver && from <= day && day <= to && contests.includes(contest),
  );
}

/** That season's table, in a list of one. */
export async function seasonTablesOn(
  tx: Transaction,
  place: string,
  contest: Contest,
  day: Day,
): Promise<Table[]> {
  const season = await seasonOn(tx, place, contest, day);
  return season ? [seasonTable(contest, season.key)] : [];
}
