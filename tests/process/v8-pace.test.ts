import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Admission } from '../../src/discord/admission.ts';
import { startDiscord } from '../support/discord.ts';
import { launchOn, ROOT } from '../support/process.ts';
import { freePort } from '../support/scratch.ts';

const SMALL = 5e6;

test('the bot comes online with a small young generation', async () => {
  const port = await freePort();
  await launchOn(await startDiscord(), { env: { METRICS_PORT: String(port) } });
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const [, bytes] = /^nodejs_heap_space_size_total_bytes{space="new"} (\d+)$/m.exec(metrics);
  expect(Number(bytes)).toBeLessThan(SMALL);
});

/** The young generation's size after a heap is filled, once the bot has been busy or not, in turn. */
function youngAfter(spells) {
  const script = `
    import { setTimeout } from 'node:timers/promises';
    import { getHeapSpaceStatistics } from 'node:v8';
    import { prepareV8, paceV8 } from './dist/bin/v8-pace.js';
    let isBusy;
    prepareV8();
    paceV8(() => isBusy);
    for (isBusy of ${JSON.stringify(spells)}) await setTimeout(120);
    const kept = Array.from({ length: 1e6 }, (_, at) => String(at).split(''));
    console.log(kept && getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_size);`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stderr, 'V8 knows every flag').toBe('');
  return Number(stdout);
}

test('it grows in a rush, and not before or after', () => {
  expect([[false], [true], [true, false]].map((spells) => youngAfter(spells) > SMALL)).toEqual([
    false,
    true,
    false,
  ]);
});

test('a rush begins with the seventh request at once, before any has to wait', async () => {
  const admission = new Admission();
  const busy = [];
  for (let count = 0; count < 8; count++) {
    await new Promise((entered) => admission.enter(() => new Promise(entered)));
    busy.push(admission.isBusy);
  }
  expect(busy.indexOf(true)).toBe(6);
});
