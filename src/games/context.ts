import type { Seed } from '../engine/random.ts';
import type { Store } from '../store/store.ts';
import type { Today } from './calendar.ts';
import type { Player } from './model.ts';

/** All that the use cases need from outside. The clock is the store's: a transaction has one `now`. */
export interface Context {
  readonly store: Store;
  readonly today: (now: number) => Today;
  readonly seed: () => Seed;
}

/** Who is asking, and from where. */
export interface Actor extends Player {
  readonly channel: string;
  /** If `channel` is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
}
