import { createHmac } from 'node:crypto';
import { dealPuzzle, type Puzzle } from '../../engine/puzzle.ts';
import { randomFrom, seedFrom } from '../../engine/random.ts';
import { SECRET } from '../../store/kinds.ts';
import type { Store } from '../../store/store.ts';
import { DAY_MS, type Day, weekdayOf } from '../calendar.ts';
import type { Context } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { PUZZLE } from '../records.ts';
import { think } from '../think.ts';

/** Everyone who asks for a day's puzzle while it is being dealt waits for the same deal. */
const dealing = new WeakMap<Store, Map<Day, Promise<Puzzle>>>();

/** A day's puzzle. It is saved once dealt, so that an upgrade in the middle of a day cannot change its board. */
export function puzzleOf(context: Context, day: Day): Promise<Puzzle> {
  const underWay = dealing.get(context.store) ?? new Map<Day, Promise<Puzzle>>();
  const puzzle = underWay.get(day) ?? loadOrDeal(context, day).finally(() => underWay.delete(day));
  dealing.set(context.store, underWay.set(day, puzzle));
  return puzzle;
}

async function loadOrDeal({ store, seed }: Context, day: Day): Promise<Puzzle> {
  const saved = await store.transact((tx) => tx.get(PUZZLE, day));
  if (saved) return saved;
  const secret = await store.transact(async (tx) => {
    const kept = (await tx.get(SECRET, 'daily')) ?? [...seed(), ...seed()].join();
    tx.set(SECRET, 'daily', kept);
    return kept;
  });
  const dealt = await think(
    dealPuzzle(weekdayOf(day), randomFrom(seedFrom(createHmac('sha256', secret).update(day).digest()))),
  );
  return store.transact(async (tx) => {
    const puzzle = (await tx.get(PUZZLE, day)) ?? dealt;
    tx.set(PUZZLE, day, puzzle, Date.parse(day) + KEPT_DAYS.puzzle * DAY_MS);
    return puzzle;
  });
}
