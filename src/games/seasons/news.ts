import type { Transaction } from '../../store/transaction.ts';
import type { Day } from '../calendar.ts';
import type { Season } from '../model.ts';
import type { SeasonNews } from '../outcome.ts';
import { seasonPodiums, winnersOf } from './podiums.ts';

/** How a season stands on a day and, once it is over, who won its contests. */
export async function newsOfSeason(
  tx: Transaction,
  server: string,
  season: Season,
  day: Day,
): Promise<SeasonNews> {
  if (!season.isOver && day <= season.to) return { season, stage: day < season.from ? 'planned' : 'running' };
  return { season, stage: 'over', winners: winnersOf(await seasonPodiums(tx, server, season)) };
}
