import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { kind } from '../../store/kind.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import type { Context } from '../context.ts';
import { nextJobs } from '../jobs/agenda.ts';
import { KEPT_DAYS } from '../limits.ts';
import { UPTIME } from '../people/servers.ts';
import { IsoDay, listOf, objectOf, Time } from '../shapes.ts';
import { type Outage, outageOf } from './deadlines.ts';

/** By the shards that a process runs: when it was last serving them. */
export const PULSE = kind('pulse', Time);

/** The one record `all`. */
export const OUTAGES = kind(
  'outages',
  listOf(objectOf<Outage>({ from: Time, to: Time, days: z.tuple([IsoDay, IsoDay]).readonly().optional() })),
);

const MAX_OUTAGES = 200;

/**
 * Knows when members could not play. A process stores a pulse while it serves, and when it serves again it logs the
 * gap since its last one. The log is shared, so an outage of one shard moves the deadlines of all.
 */
export class OutageLog {
  readonly #context: Pick<Context, 'store' | 'clock' | 'today'>;
  readonly #name: string;
  readonly #isEmpty: () => Promise<boolean>;
  /** By channel, when a request there last went unserved. */
  readonly #refusals = new LRUCache<string, number>({ max: 10_000 });
  #logged: readonly Outage[] = [];
  #isUnused = true;
  #pulse: number | undefined;
  #downSince: number | undefined;

  /** `name` tells this process's shards from those of others. A database that `isEmpty` is left so. */
  constructor(
    context: Pick<Context, 'store' | 'clock' | 'today'>,
    name: string,
    isEmpty: () => Promise<boolean>,
  ) {
    this.#isEmpty = isEmpty;
    this.#context = context;
    this.#name = name;
    this.#downSince = context.clock();
  }

  /** Those that are known, the one under way included, and the last refusal in a channel. */
  readonly outages = (channel = ''): readonly Outage[] => {
    const { clock, today } = this.#context;
    const refused = this.#refusals.get(channel);
    return [
      ...this.#logged,
      ...(this.#downSince === undefined ? [] : [outageOf(today, this.#downSince, clock())]),
      ...(refused === undefined ? [] : [{ from: refused, to: refused }]),
    ];
  };

  noteRefusal(channel: string): void {
    this.#refusals.set(channel, this.#context.clock());
  }

  /** Begins an outage, which lasts until a beat finds all well. */
  noteTrouble(): void {
    this.#downSince ??= this.#context.clock();
  }

  /** To be called every few seconds, and before the bot goes online. Rejects if the store fails, which is an outage too. */
  async beat(isServing: boolean): Promise<void> {
    const { store, today } = this.#context;
    try {
      if (this.#pulse === undefined) {
        this.#pulse = await store.transact((tx) => this.#lastPulse(tx));
        this.#downSince = this.#pulse;
      }
      if (!isServing) {
        this.#downSince ??= this.#pulse;
        return;
      }
      const from = this.#downSince;
      this.#isUnused &&= await this.#isEmpty();
      [this.#pulse, this.#logged] = await store.transact(async (tx) => {
        const logged = (await tx.get(OUTAGES, 'all')) ?? [];
        if (this.#isUnused) return [tx.now, logged];
        tx.set(PULSE, this.#name, tx.now, tx.now + KEPT_DAYS.silence * DAY_MS);
        const isGap = from !== undefined && from < tx.now;
        return [tx.now, isGap ? append(tx, logged, outageOf(today, from, tx.now)) : logged];
      });
      if (this.#downSince === from) this.#downSince = undefined;
    } catch (error) {
      this.#downSince ??= this.#pulse;
      throw error;
    }
  }

  /** With no pulse of its own, a process goes by the last sign of any, and else by the first job that was missed. */
  async #lastPulse(tx: Transaction): Promise<number> {
    const known = (await tx.get(PULSE, this.#name)) ?? (await tx.get(UPTIME, 'total'))?.at;
    return Math.min(tx.now, known ?? Math.max((await nextJobs(tx, 1))[0]?.due ?? tx.now, tx.now - DAY_MS));
  }
}

/** On a full log the oldest go first, but for those that excuse a day. */
function append(tx: Transaction, logged: readonly Outage[], outage: Outage): Outage[] {
  const keptFor = KEPT_DAYS.outage * DAY_MS;
  const outages = [...logged, outage]
    .filter(({ to }) => to > tx.now - keptFor)
    .sort((a, b) => Number(Boolean(a.days)) - Number(Boolean(b.days)) || a.to - b.to)
    .slice(-MAX_OUTAGES);
  tx.set(OUTAGES, 'all', outages, tx.now + keptFor);
  return outages;
}
