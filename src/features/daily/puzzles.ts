import { createHmac } from 'node:crypto';
import { addDays, DAY_MS, type Day, weekdayOf } from '../../core/calendar.ts';
import { type Context, openDayAt, type Tx, transact } from '../../core/context.ts';
import { type JobHandler, longJob } from '../../core/jobs/handlers.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { runInSlices } from '../../core/slices.ts';
import { IDEAS } from '../../engine/ideas.ts';
import { RULES } from '../../engine/modes.ts';
import { dealPuzzle, modeOf, type Puzzle } from '../../engine/puzzle.ts';
import { type Random, randomFrom, seedFrom } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';
import { BITS, dealThemed } from '../../engine/themed-deal.ts';
import type { Store } from '../../store/store.ts';
import { playsLike } from '../play/index.ts';
import { DEAL, PUZZLE, SECRET } from './records.ts';

/** Everyone who asks for a day's puzzle while it is being dealt waits for the same deal. */
const dealing = new WeakMap<Store, Map<Day, Promise<Puzzle>>>();

/** A day's puzzle. It is saved once dealt, so that an upgrade in the middle of a day cannot change its board. */
export function puzzleOf(context: Context, day: Day): Promise<Puzzle> {
  const underWay = dealing.get(context.store) ?? new Map<Day, Promise<Puzzle>>();
  const puzzle = underWay.get(day) ?? loadOrDeal(context, day).finally(() => underWay.delete(day));
  dealing.set(context.store, underWay.set(day, puzzle));
  return puzzle;
}

/** Earlier dailies are plain, and stay as they were. */
export const THEMED_FROM: Day = '2027-01-04';

/** From Monday to Sunday. */
const DAILY_BITS = [3, 4, 5, 6, 7, 7.5, 8.5];

/** A Sunday's can take seconds to find, so each is dealt the day before, this long after that day's was opened. */
const AHEAD_MS = 60_000;

/** The themes take turns day by day. There are six, so each comes on every weekday in time. */
export function* dealDaily(day: Day, random: Random): Search<Puzzle> {
  if (day < THEMED_FROM) return yield* dealPuzzle(weekdayOf(day), random);
  const theme = IDEAS[((Date.parse(day) - Date.parse(THEMED_FROM)) / DAY_MS) % IDEAS.length] ?? 'plain';
  const { idea, board, line } = yield* dealThemed(theme, DAILY_BITS[weekdayOf(day)] ?? BITS.max, random);
  return { idea, board, line };
}

async function loadOrDeal(context: Context, day: Day): Promise<Puzzle> {
  const { seed } = context;
  const saved = await transact(context, (tx) => tx.get(PUZZLE, day));
  if (saved) return saved;
  const secret = await transact(context, async (tx) => {
    const kept = (await tx.get(SECRET, 'daily')) ?? [...seed(), ...seed()].join();
    tx.set(SECRET, 'daily', kept);
    return kept;
  });
  const dealt = await runInSlices(
    dealDaily(day, randomFrom(seedFrom(createHmac('sha256', secret).update(day).digest()))),
  );
  return transact(context, async (tx) => {
    const puzzle = (await tx.get(PUZZLE, day)) ?? dealt;
    tx.set(PUZZLE, day, puzzle, Date.parse(day) + KEPT_DAYS.puzzle * DAY_MS);
    return puzzle;
  });
}

/** Has tomorrow's puzzle dealt in good time, if it is a themed one. */
export async function dealAhead(tx: Tx): Promise<void> {
  const day = addDays(tx.today.day, 1);
  const isDue = day >= THEMED_FROM && !(await tx.get(PUZZLE, day)) && !(await DEAL.get(tx, day));
  if (isDue) await DEAL.set(tx, { day }, tx.now + AHEAD_MS);
}

/** Does that. */
export const DEAL_JOB: JobHandler = longJob(DEAL, async ({ context }, { day }) => {
  await puzzleOf(context, day);
  await transact(context, (tx) => DEAL.clear(tx, day));
});

/** Whether a board with these marks plays like a daily that is still open. */
export async function isOpenDaily(context: Context, marks: readonly string[]): Promise<boolean> {
  const now = context.clock();
  for (const day of new Set([openDayAt(context, now), context.today(now).day])) {
    const puzzle = await puzzleOf(context, day);
    if (await playsLike(marks, [puzzle.board], RULES[modeOf(puzzle)])) return true;
  }
  return false;
}
