import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';

const SLICE_MS = 2;

// One line for the whole process: however many searches are running, the event loop turns between any two slices.

const inTurn = pLimit(1);

/** Runs a computation that pauses often (a search, a GIF) in short slices, so that presses get through meanwhile. */
export async function runInSlices<T>(search: Generator<void, T, void>): Promise<T> {
  for (;;) {
    const next = await inTurn(async () => {
      await setImmediate();
      const until = performance.now() + SLICE_MS;
      let result = search.next();
      while (!result.done && performance.now() < until) result = search.next();
      return result;
    });
    if (next.done) return next.value;
  }
}
