import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { campaign } from './campaign.ts';
import { duels } from './duels.ts';
import { gardens } from './gardens.ts';
import { pictures } from './pictures.ts';
import { latency, load, memory } from './presses.ts';
import { puzzles } from './puzzles.ts';
import { ratings } from './ratings.ts';
import { report } from './report.ts';
import { burst, challenge, daily, replays } from './rush.ts';
import { solver } from './solver.ts';
import { ranks, redis } from './storage.ts';
import { tournament } from './tournament.ts';
import { workshop } from './workshop.ts';

const BENCHMARKS: Record<string, () => unknown> = {
  pictures,
  latency,
  load,
  burst,
  replays,
  daily,
  challenge,
  tournament,
  ranks,
  redis,
  memory,
  solver,
  campaign,
  gardens,
  puzzles,
  workshop,
  ratings,
  duels,
};

/** Linux counts the time that a virtual machine wanted and did not get, which spoils every wall-clock figure. */
function cpuTicks(): { all: number; stolen: number } | undefined {
  if (!existsSync('/proc/stat')) return undefined;
  const ticks = readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 9).map(Number);
  return { all: ticks.reduce((sum, count) => sum + count), stolen: ticks[7] ?? 0 };
}

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`No benchmark is called ${name}. Try ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(name);
  const before = cpuTicks();
  await benchmark();
  const after = cpuTicks();
  if (before && after) {
    const share = (after.stolen - before.stolen) / (after.all - before.all);
    report('CPU time withheld by the hypervisor', `${(100 * share).toFixed(0)}%`);
  }
}
