import type { Seed } from '../engine/random.ts';
import type { Store } from '../store/store.ts';
import type { Today } from './calendar.ts';

/** All that the use cases need from outside. The clock is the store's: a transaction has one `now`. */
export interface Context {
  readonly store: Store;
  readonly today: (now: number) => Today;
  readonly seed: () => Seed;
}

/** The place of everything that happens outside a server. */
export const DM = 'dm';

/** Someone in a place: the two halves of a seat's key. */
export interface Player {
  readonly id: string;
  /** A server's id, or `DM`. */
  readonly place: string;
}

/** Who is asking, and from where. */
export interface Actor extends Player {
  readonly channel: string;
  /** If `channel` is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
}
