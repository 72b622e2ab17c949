import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import { type Contest, DM } from '../model.ts';
import { SERVER } from '../records.ts';
import { seasonTable, type Table } from './table.ts';

/** The key of the season in which a result of that day counts, if there is one. */
export async function seasonOn(
  tx: Transaction,
  place: string,
  contest: Contest,
  day: Day,
): Promise<string | undefined> {
  const seasons = place === DM ? [] : (await tx.get(SERVER, place))?.seasons;
  return seasons?.find(
    ({ from, to, contests, isOver }) => !isOver && from <= day && day <= to && contests.includes(contest),
  )?.key;
}

/** That season's table, in a list of one, for as long as it may still change. */
export async function seasonTables(
  tx: Transaction,
  place: string,
  contest: Contest,
  key: string | undefined,
): Promise<Table[]> {
  const season = key && (await tx.get(SERVER, place))?.seasons?.find((one) => one.key === key);
  return season && !season.isOver ? [seasonTable(contest, season.key)] : [];
}

/** Both at once, for a result that counts on the day that it is made. */
export const seasonTablesOn = async (
  tx: Transaction,
  place: string,
  contest: Contest,
  day: Day,
): Promise<Table[]> => seasonTables(tx, place, contest, await seasonOn(tx, place, contest, day));
