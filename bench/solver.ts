import { runInSlices } from '../src/core/slices.ts';
import { COACH_BUDGET } from '../src/engine/coach.ts';
import { CUSTOM_BUDGET, deal, dealFair, layoutFor } from '../src/engine/deal.ts';
import { dealLevel } from '../src/engine/levels.ts';
import { RULES } from '../src/engine/modes.ts';
import { dealPuzzle, WEEK } from '../src/engine/puzzle.ts';
import { randomFrom } from '../src/engine/random.ts';
import type { Search } from '../src/engine/solver.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import { longestHold, median, ms, percentile, report, SEED, timed } from './report.ts';

async function time<T>(
  name: string,
  count: number,
  limit: number,
  start: (n: number) => Search<T>,
): Promise<T[]> {
  const times: number[] = [];
  const results: T[] = [];
  for (let n = 0; n < count; n++)
    times.push(await timed(async () => results.push(await runInSlices(start(n)))));
  const p99 = percentile(times, 0.99);
  report(`${name}, ${count} deals`, `median ${ms(median(times))}, p99 ${ms(p99)}`, {
    is: `p99 under ${limit} ms`,
    met: p99 < limit,
  });
  return results;
}

/** How long fair deals take, what the daily's weekdays measure, and how the solver shares the process. */
export async function solver(): Promise<void> {
  const random = randomFrom(SEED);
  await time('Quarry', 1000, 500, () => dealFair(layoutFor('quarry'), RULES.quarry, random));
  await time('Campaign, levels 1 to 15', 1500, 50, (n) => dealLevel(1 + (n % 15), random));
  const puzzles = await time('Daily, all weekdays', 1400, 50, (n) => dealPuzzle(n % 7, random));
  for (const weekday of WEEK.keys()) {
    const dealt = puzzles.filter((_, n) => n % 7 === weekday);
    const share = 100 * median(dealt.map((puzzle) => puzzle.share));
    const par = median(dealt.map((puzzle) => puzzle.line.length));
    report(`  weekday ${weekday + 1}`, `median par ${par}, median share ${share.toFixed(1)}%`);
  }
  for (const options of [
    { size: 26, rocks: 40, mowers: 50 },
    { size: 26, rocks: 0, mowers: 50 },
    { size: 26, rocks: 0, mowers: 1 },
  ]) {
    await time(`Custom ${Object.values(options).join('/')} (size/rocks/mowers)`, 30, 3000, () =>
      dealFair(layoutFor('quarry', options), RULES.quarry, random, CUSTOM_BUDGET),
    );
  }

  for (const mode of ['classic', 'quarry'] as const) {
    const search = { goal: 'any', budget: COACH_BUDGET } as const;
    const kinds = Array.from(
      { length: 1000 },
      () => runToEnd(solve(deal(layoutFor(mode), random), RULES[mode], search)).kind,
    );
    const share = (kind: string): string => `${kinds.filter((other) => other === kind).length / 10}% ${kind}`;
    report(`1000 random ${mode} deals`, ['win', 'none', 'undecided'].map(share).join(', '));
  }

  const searches = Array.from({ length: 40 }, () =>
    runInSlices(
      solve(deal(layoutFor('quarry'), random), RULES.quarry, { goal: 'shortest', budget: COACH_BUDGET }),
    ),
  );
  const hold = await longestHold(Promise.all(searches));
  report('Longest hold-up during 40 quarry searches at once', ms(hold), {
    is: 'under 20 ms',
    met: hold < 20,
  });
}
