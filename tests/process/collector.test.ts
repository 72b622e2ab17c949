import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { startDiscord } from '../support/discord.ts';
import { launchOn, ROOT } from '../support/process.ts';
import { freePort } from '../support/scratch.ts';

const SMALL = 5e6;

test('the bot comes online with a small young generation, and V8 knows every flag', async () => {
  const port = await freePort();
  const bot = await launchOn(await startDiscord(), { env: { METRICS_PORT: String(port) } });
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const [, bytes] = /^nodejs_heap_space_size_total_bytes{space="new"} (\d+)$/m.exec(metrics);
  expect(Number(bytes)).toBeLessThan(SMALL);
  expect(bot.stderr).toBe('');
});

/** The young generation's size after a heap is filled, once the bot has been busy or not, in turn. */
function youngAfter(spells) {
  const script = `
    import { setTimeout } from 'node:timers/promises';
    import { getHeapSpaceStatistics } from 'node:v8';
    import { collectEagerly, paceCollector } from './dist/bin/collector.js';
    let isBusy;
    collectEagerly();
    paceCollector(() => isBusy);
    for (isBusy of ${JSON.stringify(spells)}) await setTimeout(120);
    const kept = Array.from({ length: 1e6 }, (_, at) => String(at).split(''));
    console.log(kept && getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_size);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT }));
}

test('it grows in a rush, and not before or after', () => {
  expect([[false], [true], [true, false]].map((spells) => youngAfter(spells) > SMALL)).toEqual([
    false,
    true,
    false,
  ]);
});
