/** The value that a share `p` of the samples do not exceed. */
export const percentile = (samples: readonly number[], p: number): number =>
  samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(p * samples.length) - 1)] ?? Number.NaN;

/** The middle sample. */
export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/** Milliseconds, with as many digits as mean something. */
export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

/** How long `work` takes by the wall clock, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints one figure. A missed target makes the run exit with 1. */
export function report(measure: string, figure: string, target?: { is: string; met: boolean }): void {
  const verdict = target ? `  [${target.met ? 'met' : 'MISSED'}: ${target.is}]` : '';
  console.log(`  ${measure}: ${figure}${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}

/** The same seed on every run, so that runs deal the same boards. */
export const SEED = [0x2545f491, 0x4f6cdd1d, -0x61c88647, 0x7f4a7c15];

/** The longest that the event loop goes unserved while `work` runs. */
export async function longestHold(work: Promise<unknown>): Promise<number> {
  let running = true;
  let longest = 0;
  void work.finally(() => {
    running = false;
  });
  while (running) longest = Math.max(longest, await timed(() => new Promise(setImmediate)));
  return longest;
}
