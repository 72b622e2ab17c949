import { createHmac } from 'node:crypto';
import { DAY_MS, type Day, weekdayOf } from '../../core/calendar.ts';
import { type Context, openDayAt, transact } from '../../core/context.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { runInSlices } from '../../core/slices.ts';
import { RULES } from '../../engine/modes.ts';
import { dealPuzzle, type Puzzle } from '../../engine/puzzle.ts';
import { randomFrom, seedFrom } from '../../engine/random.ts';
import type { Store } from '../../store/store.ts';
import { playsLike } from '../play/index.ts';
import { PUZZLE, SECRET } from './records.ts';

/** Everyone who asks for a day's puzzle while it is being dealt waits for the same deal. */
const dealing = new WeakMap<Store, Map<Day, Promise<Puzzle>>>();

/** A day's puzzle. It is saved once dealt, so that an upgrade in the middle of a day cannot change its board. */
export function puzzleOf(context: Context, day: Day): Promise<Puzzle> {
  const underWay = dealing.get(context.store) ?? new Map<Day, Promise<Puzzle>>();
  const puzzle = underWay.get(day) ?? loadOrDeal(context, day).finally(() => underWay.delete(day));
  dealing.set(context.store, underWay.set(day, puzzle));
  return puzzle;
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
    dealPuzzle(weekdayOf(day), randomFrom(seedFrom(createHmac('sha256', secret).update(day).digest()))),
  );
  return transact(context, async (tx) => {
    const puzzle = (await tx.get(PUZZLE, day)) ?? dealt;
    tx.set(PUZZLE, day, puzzle, Date.parse(day) + KEPT_DAYS.puzzle * DAY_MS);
    return puzzle;
  });
}

/** Whether a board with these marks plays like a daily that is still open. */
export async function isOpenDaily(context: Context, marks: readonly string[]): Promise<boolean> {
  const now = context.clock();
  for (const day of new Set([openDayAt(context, now), context.today(now).day]))
    if (await playsLike(marks, [(await puzzleOf(context, day)).board], RULES.daily)) return true;
  return false;
}
