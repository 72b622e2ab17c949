import type { Seed } from '../engine/random.ts';
import type { Store } from '../store/store.ts';
import type { Day, Today } from './calendar.ts';
import { heldTime, type Outage } from './downtime/deadlines.ts';
import type { Player } from './model.ts';
import type { Outcome } from './outcome.ts';

/** All that the use cases need from outside. Within a transaction, the time is its `now`. */
export interface Context {
  readonly store: Store;
  readonly clock: () => number;
  readonly today: (now: number) => Today;
  readonly seed: () => Seed;
  /** When members could not play: anywhere, or in that channel. */
  readonly outages: (channel?: string) => readonly Outage[];

  /** Told a press's outcome while it is being stored. It may yet fail, so nothing may be sent. */
  readonly foresee?: (outcome: Outcome) => void;
}

/** Who is asking, and from where. */
export interface Actor extends Player {
  readonly channel: string;
  /** If `channel` is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
  /** Their own language. */
  readonly locale?: string;
}

/** The earliest day that is not over. That is today, unless an outage across midnight holds an earlier one open. */
export const openDay = ({ today, outages }: Context, now: number): Day => today(heldTime(outages(), now)).day;
