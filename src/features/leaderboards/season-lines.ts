import type { Season } from '../../core/people/records.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dayName } from '../../core/ui/format.ts';
import { listed } from '../../core/ui/listing.ts';
import { literal, nameAmong } from '../../core/ui/names.ts';
import type { SeasonNews } from './podiums.ts';

const MAX_WINNERS = 8;

/** `Fri 25 Dec – Thu 21 Jan`. */
export const seasonDays = (say: Translate, { from, to }: Season): string =>
  `${dayName(say, from)} – ${dayName(say, to)}`;

/** When a season begins or ends, or who won it. */
export function seasonLine(say: Translate, { season, stage, winners = [] }: SeasonNews): string {
  const names = winners.map((winner) => nameAmong(winner, winners));
  return `🏆 ${say(`season-news.${stage !== 'over' ? stage : names.length > 0 ? 'won' : 'unwon'}`, {
    name: literal(season.name),
    date: dayName(say, stage === 'planned' ? season.from : season.to),
    winners: listed(say, names, MAX_WINNERS, ', '),
  })}`;
}
