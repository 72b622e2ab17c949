// A hard puzzle takes up to seconds to find, so some of every idea and strength are kept ready.

import { createHash } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import type { Context, Tx } from '../../core/context.ts';
import { doJob, type JobHandler, longJob } from '../../core/jobs/handlers.ts';
import { runInSlices } from '../../core/slices.ts';
import type { Board } from '../../engine/board.ts';
import { knownBoard, makeBoardCode } from '../../engine/board-code.ts';
import { IDEAS, type Idea, type Themed } from '../../engine/ideas.ts';
import { exactMark } from '../../engine/likeness.ts';
import { draw, type Random, randomFrom } from '../../engine/random.ts';
import { BITS, tryThemed } from '../../engine/themed-deal.ts';
import { RESTOCK, STOCK, type Stocked } from './records.ts';

/** For each idea and each whole bit. */
const ON_A_SHELF = 4;

const SHELVES = Array.from(
  { length: Math.round(BITS.max) - Math.round(BITS.min) + 1 },
  (_, shelf) => Math.round(BITS.min) + shelf,
);

/** The share of its time for which the event loop may be busy, and the bot still count as idle. */
const IDLE = 0.3;
const RESTOCK_MS = { look: 25, work: 400, again: 50, busy: 2000 };

/** Some shelves are very slow to fill, so after this many spells of work the rest waits for the next puzzle to be taken. */
const MAX_SPELLS = 300;

/** How far from what is wanted a puzzle may be, and how many tries are made for a nearer one if none is in stock. */
const LEEWAY = { bits: 1.5, tries: 3 };

/** What can be dealt while someone waits. */
const QUICK_BITS = { min: 2.5, max: 7 };

/** Six letters that are the same for a board however it is turned or mirrored. */
export const printOf = (board: Board): string =>
  createHash('sha256').update(exactMark(board)).digest('base64url').slice(0, 6);

const stocked = ({ board, line, bits }: Themed): Stocked => ({
  code: makeBoardCode(board),
  line,
  bits,
  print: printOf(board),
});

const shelfOf = ({ bits }: { bits: number }): number =>
  Math.min(Math.max(Math.round(bits), Math.round(BITS.min)), Math.round(BITS.max));

const countOn = (stock: readonly Stocked[] | undefined, shelf: number): number =>
  (stock ?? []).filter((one) => shelfOf(one) === shelf).length;

/** Takes the puzzle that is nearest to so many bits, of the first of some ideas that has one near. It is none that has been `seen`. */
export async function takePuzzle(
  tx: Tx,
  ideas: readonly [Idea, ...Idea[]],
  bits: number,
  seen: string,
  random: Random,
): Promise<Themed> {
  const stocks = await tx.getMany(STOCK, ideas);
  const gap = (one: { bits: number }): number => Math.abs(one.bits - bits);
  const nearest = ideas.flatMap((idea, at) =>
    (stocks[at] ?? [])
      .filter(({ print }) => !seen.includes(print))
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, 1)
      .map((one) => ({ ...one, idea, at })),
  );
  const found = nearest.find((one) => gap(one) <= 0.5) ?? nearest.sort((a, b) => gap(a) - gap(b))[0];
  if (!(await RESTOCK.get(tx, 'all'))) await RESTOCK.set(tx, { left: MAX_SPELLS }, tx.now + RESTOCK_MS.again);

  const aim = { bits: Math.min(Math.max(bits, QUICK_BITS.min), QUICK_BITS.max) };
  for (let tries = 0; !found || (gap(found) > gap(aim) + LEEWAY.bits && tries < LEEWAY.tries); tries++) {
    const fresh = await runInSlices(tryThemed(ideas[0], aim.bits, random));
    if (fresh && !seen.includes(printOf(fresh.board))) return fresh;
  }
  tx.set(
    STOCK,
    found.idea,
    stocks[found.at]?.filter(({ print }) => print !== found.print),
  );
  return { ...found, board: knownBoard(found.code) };
}

async function isIdle(): Promise<boolean> {
  const before = performance.eventLoopUtilization();
  await setTimeout(RESTOCK_MS.look);
  return performance.eventLoopUtilization(before).utilization < IDLE;
}

/** The shelves that have room, the emptiest first. */
async function wanted(tx: Pick<Tx, 'getMany'>): Promise<{ idea: Idea; shelf: number; count: number }[]> {
  const stocks = await tx.getMany(STOCK, IDEAS);
  return SHELVES.flatMap((shelf) =>
    IDEAS.map((idea, at) => ({ idea, shelf, count: countOn(stocks[at], shelf) })),
  )
    .filter(({ count }) => count < ON_A_SHELF)
    .sort((a, b) => a.count - b.count);
}

/** Deals for a moment, for some of the emptiest shelves. */
async function dealSome(context: Context): Promise<Themed[]> {
  const emptiest = (await context.store.glance(wanted)).slice(0, 2 * IDEAS.length);
  const [random, until] = [randomFrom(context.seed()), performance.now() + RESTOCK_MS.work];
  const found: Themed[] = [];
  while (emptiest.length > 0 && performance.now() < until) {
    const { idea, shelf } = draw(emptiest, random);
    const puzzle = await runInSlices(tryThemed(idea, shelf, random));
    if (puzzle) found.push(puzzle);
  }
  return found;
}

/** Deals if the bot is idle, and comes again for as long as a shelf has room. */
export const RESTOCK_JOB: JobHandler = longJob(RESTOCK, async ({ context }, { left }, job) => {
  const found = (await isIdle()) ? await dealSome(context) : undefined;
  await doJob(context, job, async (tx) => {
    for (const puzzle of found ?? []) {
      const stock = (await tx.get(STOCK, puzzle.idea)) ?? [];
      if (countOn(stock, shelfOf(puzzle)) < ON_A_SHELF)
        tx.set(STOCK, puzzle.idea, [...stock, stocked(puzzle)]);
    }
    if (left > 0 && (await wanted(tx)).length > 0)
      await RESTOCK.set(tx, { left: left - 1 }, tx.now + RESTOCK_MS[found ? 'again' : 'busy']);
  });
});
