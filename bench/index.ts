import { availableParallelism, cpus } from 'node:os';
import { campaign } from './campaign.ts';
import { pictures } from './pictures.ts';
import { latency, load, memory } from './presses.ts';
import { solver } from './solver.ts';
import { ranks, redis } from './storage.ts';

const BENCHMARKS: Record<string, () => unknown> = {
  pictures,
  latency,
  load,
  ranks,
  redis,
  memory,
  solver,
  campaign,
};

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`No benchmark is called ${name}. Try ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(name);
  await benchmark();
}
