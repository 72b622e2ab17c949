import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Message } from '../playground/messages.ts';
import { THEME_NAMES } from '../src/render/scene.ts';
import { median, ms, percentile, report } from './report.ts';
import { inParallel, nextPress, Rig, scratch, type Timed } from './rig.ts';

/** One press after another, in game after game, each by a new member. */
async function* pressesOf(rig: Rig, mode: string): AsyncGenerator<Timed, never> {
  for (let member = 0; ; member++) {
    const { message } = await rig.run(member, 'play', { mode });
    for (let id = nextPress(message); id; id = nextPress(message)) yield await rig.press(message, id);
  }
}

/** Press to callback, against a bot that answers with a typical one of the same messages, ready-made. */
export async function latency(): Promise<void> {
  for (const mode of ['classic', 'quarry']) {
    const bot = await Rig.start();
    const presses = pressesOf(bot, mode);
    const seen: Message[] = [];
    while (seen.length < 1000) seen.push({ ...(await presses.next()).value.message });
    const sizeOf = ({ files }: Message): number => files[0]?.bytes.length ?? 0;
    const typical = seen.sort((a, b) => sizeOf(a) - sizeOf(b))[seen.length / 2];
    const file = typical?.files[0];
    if (!typical || !file) throw new Error('The bot sent no picture');

    const folder = scratch();
    const ready = { components: typical.components, name: file.name, png: file.bytes.toString('base64') };
    writeFileSync(join(folder, 'message.json'), JSON.stringify(ready));
    const floor = await Rig.start('build/bench/floor-bot.js', join(folder, 'message.json'));
    for (let warm = 0; warm < 1000; warm++) await floor.press(typical, 'any');

    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < 20; round++) {
      for (let n = 0; n < 50; n++) ours.push((await presses.next()).value.time);
      for (let n = 0; n < 50; n++) theirs.push((await floor.press(typical, 'any')).time);
    }
    const ratio = median(ours) / median(theirs);
    report(
      `Press to callback, ${mode}`,
      `${ms(median(ours))} against ${ms(median(theirs))}, ${ratio.toFixed(2)}×`,
      {
        is: 'at most 2.5×',
        met: ratio <= 2.5,
      },
    );
    await Promise.all([bot.stop(), floor.stop()]);
    rmSync(folder, { recursive: true });
  }
}

/** 2,000 live games, pressed in turn at 100 a second for a minute. A game that ends is dealt again. */
export async function load(): Promise<void> {
  const [games, rate, seconds] = [2000, 100, 60];
  const rig = await Rig.start();
  const boards: Message[] = [];
  const deal = async (member: number): Promise<void> => {
    const mode = ['classic', 'quarry', 'campaign'][member % 3] ?? '';
    boards[member] = (await rig.run(member, 'play', { mode })).message;
  };
  await inParallel(games, deal);

  async function press(member: number): Promise<number> {
    const board = boards[member];
    const id = board && nextPress(board);
    if (!id) throw new Error('A game was over when its turn came');
    const { time } = await rig.press(board, id).catch(() => ({ time: Number.POSITIVE_INFINITY }));
    if (!nextPress(board)) await deal(member);
    return time;
  }
  const pending: Promise<number>[] = [];
  const start = performance.now();
  for (let n = 0; n < rate * seconds; n++) {
    await setTimeout(Math.max(0, start + (1000 * n) / rate - performance.now()));
    pending.push(press(n % games));
  }
  const achieved = (1000 * pending.length) / (performance.now() - start);
  const times = await Promise.all(pending);
  const [late, p99] = [times.filter((time) => !(time <= 3000)).length, percentile(times, 0.99)];
  report(
    `${times.length} presses at ${achieved.toFixed(0)} a second`,
    `${late} late, median ${ms(median(times))}, p99 ${ms(p99)}`,
    {
      is: 'none late, p99 under 100 ms',
      met: late === 0 && p99 < 100 && achieved > 0.99 * rate,
    },
  );
  await rig.stop();
}

/** The bot's resident memory over 50,000 turns by 10,000 members, in every size and theme. */
export async function memory(): Promise<void> {
  const [members, turnsEach, sampleEvery] = [10_000, 5, 100];
  const rig = await Rig.start();
  const samples: number[] = [];
  await inParallel(members, async (member) => {
    const deal = async (): Promise<Message> =>
      (await rig.run(member, 'play', { mode: member % 2 ? 'quarry' : 'classic', size: 8 + (member % 19) }))
        .message;
    await rig.press((await rig.run(member, 'theme')).message, `theme:${THEME_NAMES[member % 3]}`);
    let board = await deal();
    for (let turns = 0; turns < turnsEach; ) {
      const id = nextPress(board);
      if (id) await rig.press(board, id).then(() => turns++);
      else board = await deal();
    }
    if (member % sampleEvery === 0) samples.push(rig.residentMemory());
  });
  await rig.stop();

  // The first fifth is the warm-up.
  const fifths = [1, 2, 3, 4].map((fifth) =>
    median(samples.slice((fifth * samples.length) / 5).slice(0, samples.length / 5)),
  );
  const peak = Math.max(...samples.slice(samples.length / 5));
  const growth = (fifths.at(-1) ?? Number.NaN) / (fifths[0] ?? Number.NaN);
  report(
    'Resident memory',
    `medians ${fifths.map(Math.round).join(', ')} MB by fifth, peak ${Math.round(peak)} MB`,
    {
      is: 'under 250 MB, and the last fifth within 5% of the first',
      met: peak < 250 && growth < 1.05,
    },
  );
}
