import { setTimeout } from 'node:timers/promises';
import { buttonsOf, type Message } from '../playground/messages.ts';
import { mowerCount, piecesOf } from '../src/engine/board.ts';
import { NEAR_PAR } from '../src/engine/gardens.ts';
import { IDEAS, type Themed } from '../src/engine/ideas.ts';
import { exactMark } from '../src/engine/likeness.ts';
import { temptingMoves } from '../src/engine/lookahead.ts';
import { RULES } from '../src/engine/modes.ts';
import { draw, type Random, randomFrom } from '../src/engine/random.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import { BITS, tryThemed } from '../src/engine/themed-deal.ts';
import { bitsFor, FIRST_RATING, ratingAfter, SCORES } from '../src/features/puzzles/rating.ts';
import { boardIn } from '../tests/support/alt.ts';
import { median, ms, percentile, report, SEED } from './report.ts';
import { Rig } from './rig.ts';

const DEPTHS = [1, 2, 3, 4];
const RUNS = 100;
const PUZZLES = 30;

/** Puzzles of every idea and strength. */
export function dealPool(size: number, random: Random): Themed[] {
  const pool: Themed[] = [];
  for (let tries = 0; pool.length < size; tries++) {
    const bits = BITS.min + ((tries * 0.618) % 1) * (BITS.max - BITS.min);
    const puzzle = runToEnd(tryThemed(IDEAS[tries % IDEAS.length] ?? 'plain', bits, random));
    if (puzzle) pool.push(puzzle);
  }
  return pool;
}

function scoreAt(depth: number, { board: start, line }: Themed, random: Random): number {
  for (let [board, turn] = [start, 1]; turn <= line.length + NEAR_PAR; turn++) {
    const choices = temptingMoves(board, RULES.gardens, depth);
    if (choices.length === 0) break;
    ({ board } = draw(choices, random));
    if (mowerCount(board) === 0) return SCORES[turn <= line.length ? 'par' : 'near'];
  }
  return SCORES.miss;
}

const nearest = (pool: readonly Themed[], bits: number): Themed[] =>
  pool.toSorted((a, b) => Math.abs(a.bits - bits) - Math.abs(b.bits - bits)).slice(0, 40);

/** Gives the rating after 30 puzzles, and how many of the next 30 are solved. */
function career(depth: number, pool: readonly Themed[], random: Random): { rating: number; solved: number } {
  let [rating, settled, solved] = [FIRST_RATING, 0, 0];
  for (let tried = 0; tried < 2 * PUZZLES; tried++) {
    const puzzle = draw(nearest(pool, bitsFor(rating)), random);
    const score = scoreAt(depth, puzzle, random);
    rating = ratingAfter(rating, tried, puzzle.bits, score);
    if (tried < PUZZLES) settled = rating;
    else solved += Number(score > 0);
  }
  return { rating: settled, solved };
}

/** Simulated players who take what looks best, so many steps ahead. */
export function calibrate(pool: readonly Themed[], random: Random): void {
  const runs = Array.from({ length: RUNS }, () => DEPTHS.map((depth) => career(depth, pool, random)));
  const inOrder = runs.filter((run) =>
    run.every(({ rating }, at) => rating > (run[at - 1]?.rating ?? 0)),
  ).length;
  report(`Runs that end in order after ${PUZZLES} puzzles`, `${inOrder} of ${RUNS}`, {
    is: '90%',
    met: inOrder >= 0.9 * RUNS,
  });
  for (const [at, depth] of DEPTHS.entries()) {
    const careers = runs.flatMap((run) => run[at] ?? []);
    const share = (100 * careers.reduce((sum, { solved }) => sum + solved, 0)) / (RUNS * PUZZLES);
    report(
      `Looking ${depth} ahead`,
      `a median rating of ${median(careers.map(({ rating }) => rating))}, then ${share.toFixed(0)}% solved`,
      {
        is: '55 to 80%',
        met: share >= 55 && share <= 80,
      },
    );
  }
}

const altOf = ({ components }: Message): string | undefined =>
  components.find((part) => part.type === 12)?.items[0]?.description;

/** Members who solve a streak, and so pass through every strength, once the stock has had time to fill. */
async function nextPuzzle(): Promise<void> {
  const rig = await Rig.start();
  await rig.run(0, 'puzzle');
  await setTimeout(150_000);
  const times: number[] = [];
  for (let member = 1; member <= 4; member++) {
    let { message } = await rig.run(member, 'puzzle', { streak: true });
    for (let solved = 0; solved < 25; solved++) {
      const verdict = runToEnd(
        solve(boardIn(altOf(message)), RULES.gardens, { goal: 'shortest', budget: 100_000 }),
      );
      const game = buttonsOf(message)[0]?.custom_id.split(':')[1];
      for (const [turn, move] of verdict.kind === 'win' ? verdict.line.entries() : [])
        await rig.press(message, `act:${game}:${turn}:${move}`);
      await setTimeout(1000);
      const next = await rig.press(message, 'puzzle:streak:');
      ({ message } = next);
      times.push(next.time);
    }
  }
  await rig.stop();
  const p99 = percentile(times, 0.99);
  report(
    `The next puzzle, ${times.length} times from the easiest to the hardest`,
    `median ${ms(median(times))}, p99 ${ms(p99)}`,
    { is: 'under 100 ms', met: p99 < 100 },
  );
}

/** The dealer, the rating and the stock. */
export async function puzzles(): Promise<void> {
  const random = randomFrom(SEED);
  const pool = dealPool(1000, random);
  const repeats = pool.length - new Set(pool.map(({ board }) => exactMark(board))).size;
  report(
    `${pool.length} deals`,
    `${repeats} repeats before a member's own are left out; a median of ${median(pool.map(({ board }) => piecesOf(board).length))} pieces`,
  );
  calibrate(pool, random);
  await nextPuzzle();
}
