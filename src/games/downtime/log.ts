import { LRUCache } from 'lru-cache';
import { OUTAGES, PULSE, SECRET, UPTIME } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import type { Context } from '../context.ts';
import { nextJobs } from '../jobs.ts';
import { KEPT_DAYS } from '../limits.ts';
import { serversByActivity } from '../people/servers.ts';
import { type Outage, outageOf } from './deadlines.ts';

const MAX_OUTAGES = 200;

/**
 * Knows when members could not play. A process stores a pulse while it serves, and when it serves again it logs the
 * gap since its last one. The log is shared, so an outage of one shard moves the deadlines of all.
 */
export class OutageLog {
  readonly #context: Pick<Context, 'store' | 'clock' | 'today'>;
  readonly #name: string;
  /** By channel, when a request there last went unserved. */
  readonly #refusals = new LRUCache<string, number>({ max: 10_000 });
  #logged: readonly Outage[] = [];
  #pulse: number | undefined;
  #downSince: number | undefined;

  /** `name` tells this process's shards from those of others. */
  constructor(context: Pick<Context, 'store' | 'clock' | 'today'>, name: string) {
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
      [this.#pulse, this.#logged] = await store.transact(async (tx) => {
        const logged = (await tx.get(OUTAGES, 'all')) ?? [];
        // A database that nobody has played on stays empty.
        if (!(await tx.get(PULSE, this.#name)) && !(await isInUse(tx))) return [tx.now, logged];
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

const isInUse = async (tx: Transaction): Promise<boolean> =>
  (await serversByActivity(tx).size()) > 0 ||
  (await nextJobs(tx, 1)).length > 0 ||
  (await tx.get(SECRET, 'daily')) !== undefined;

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
