import type { Seed } from '../engine/random.ts';
import type { Store, Work } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Day, Today } from './calendar.ts';
import { heldTime, type Outage } from './downtime/deadlines.ts';
import type { Registry } from './registry.ts';

/** The scope of everything that happens outside the servers that have installed the bot. */
export const DM = 'dm';

/** Someone in a server, or in DMs. */
export interface Player {
  readonly id: string;
  /** A server's id, or `DM`. */
  readonly scope: string;
  /** Their display name there. Only their own requests tell it. */
  readonly name?: string;
}

/** Who is asking, and from where. */
export interface Actor extends Player {
  readonly channel: string;
  /** If `channel` is a thread, the channel that it hangs in. */
  readonly parent: string | undefined;
  /** Their own language. */
  readonly locale?: string;
}

/** All that the rules need from outside. */
export interface Context {
  readonly store: Store;
  readonly registry: Registry;
  readonly clock: () => number;
  /** The host's, in which days begin. */
  readonly timeZone: string;
  readonly today: (now: number) => Today;
  readonly seed: () => Seed;
  /** When members could not play: anywhere, or in that channel. */
  readonly outages: (channel?: string) => readonly Outage[];
}

/** A transaction that knows its context. All of it happens at one moment, its `now`. */
export type Tx = Transaction & { readonly context: Context; readonly today: Today };

const within =
  <T>(context: Context, work: (tx: Tx) => Promise<T>): Work<T> =>
  (tx) =>
    work(Object.assign(tx, { context, today: context.today(tx.now) }));

/** `work` runs again if it loses a race, so it must have no effect but through the transaction. */
export const transact = <T>(context: Context, work: (tx: Tx) => Promise<T>): Promise<T> =>
  context.store.transact(within(context, work));

/** The same for work that a crowd does at once, which then shares its trips to the store. `keys` are what it reads. */
export const enqueue = <T>(
  context: Context,
  keys: readonly string[],
  work: (tx: Tx) => Promise<T>,
): Promise<T> => context.store.enqueue(keys, within(context, work));

/** The earliest day that is not over. That is today, unless an outage across midnight holds an earlier one open. */
export const openDayAt = ({ today, outages }: Context, now: number): Day =>
  today(heldTime(outages(), now)).day;

/** The same, within a transaction. */
export const openDay = ({ context, now }: Tx): Day => openDayAt(context, now);
