import type { Season } from '../games/model.ts';
import type { SeasonNews } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dayName } from './format.ts';
import { listed } from './listing.ts';
import { literal, nameAmong } from './names.ts';

const MAX_WINNERS = 8;

/** `Fri 25 Dec – Thu 21 Jan`. */
export const seasonDays = (say: Say, { from, to }: Season): string =>
  `${dayName(say, from)} – ${dayName(say, to)}`;

/** When a season begins or ends, or who won it. */
export function seasonLine(say: Say, { season, stage, winners = [] }: SeasonNews): string {
  const names = winners.map((winner) => nameAmong(winner, winners));
  return `🏆 ${say(`season-news.${stage !== 'over' ? stage : names.length > 0 ? 'won' : 'unwon'}`, {
    name: literal(season.name),
    date: dayName(say, stage === 'planned' ? season.from : season.to),
    winners: listed(say, names, MAX_WINNERS, ', '),
  })}`;
}
