import { z } from 'zod';
import type { Day } from '../../core/calendar.ts';
import type { Context } from '../../core/context.ts';
import { nextServedDay } from '../../core/downtime/deadlines.ts';
import { PuzzleTotals, SERVER, Solution, type Streak } from '../../core/people/records.ts';
import { type Category, PERIODS } from '../../core/tables/category.ts';
import { fewest, most, type StandingType } from '../../core/tables/standing.ts';
import { dailyButton } from './buttons.ts';

/** A row of one day's table. Those who tie are listed as they finished. */
export const SOLUTION: StandingType<Solution> = {
  kind: 'solution',
  schema: Solution,
  sortKey: ({ tries, turns }) => fewest(tries, 1) + fewest(turns, 3),
  amongTies: ({ at }) => fewest(at, 14),
  figures: ({ tries, turns }) => [tries, turns],
  columns: ({ tries, turns, par }) => ({ tries, turns, par }),
};

const Puzzles = PuzzleTotals.extend({ kind: z.literal('puzzles') });

/** How many tries the solved dailies took. */
const triesOf = ({ solved, misses = 0 }: PuzzleTotals): number => solved + misses;

/** A row of any longer table. */
export const PUZZLES: StandingType<z.infer<typeof Puzzles>> = {
  kind: 'puzzles',
  schema: Puzzles,
  sortKey: ({ solved, misses = 0, overPar }) => most(solved) + fewest(misses, 4) + fewest(overPar, 5),
  figures: (row) => [row.solved, triesOf(row), `+${row.overPar}`],
  variables: (row) => ({ tries: triesOf(row) }),
  columns: (row) => ({ solved: row.solved, tries: triesOf(row), over_par: row.overPar }),
};

/** A streak lives until a whole day on which the bot was there has gone by unsolved. */
export const streakOn = ({ outages }: Context, streak: Streak | undefined, day: Day): number =>
  streak && day <= nextServedDay(outages(), streak.lastDay) ? streak.length : 0;

/** A member's totals and streak are theirs everywhere. A server has a streak too. */
export const DAILY_CATEGORY: Category = {
  name: 'daily',
  position: 30,
  standings: PUZZLES,
  periods: PERIODS,
  play: dailyButton(),
  async footnote(tx, scope, _, hasRows) {
    const days = hasRows ? streakOn(tx.context, (await tx.get(SERVER, scope))?.streak, tx.today.day) : 0;
    return days > 0 ? (say) => `🔥 ${say('leaderboard.streak', { days })}` : undefined;
  },
  everywhere(tx, { puzzles }) {
    if (!puzzles) return { standing: undefined };
    const { streak, ...totals } = puzzles;
    const days = streakOn(tx.context, streak, tx.today.day);
    return {
      standing: { kind: 'puzzles', ...totals },
      details: (say) => say('stats.days', { days, best: streak.best }),
    };
  },
};
