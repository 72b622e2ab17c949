import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buttonsOf, type Message } from '../playground/messages.ts';
import { THEME_NAMES } from '../src/render/scene.ts';
import { onBothStores } from './redis-server.ts';
import { median, ms, percentile, report } from './report.ts';
import { inParallel, nextStep, Rig, scratch, type Timed } from './rig.ts';
import { atRate, liveGames, peakOf } from './traffic.ts';

/** One press after another, in game after game, each by a new member. */
async function* pressesOf(rig: Rig, mode: string): AsyncGenerator<Timed, never> {
  for (let member = 0; ; member++) {
    const { message } = await rig.run(member, 'play', { mode });
    for (let id = nextStep(message); id; id = nextStep(message)) yield await rig.press(message, id);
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
    const script = 'build/bench/floor-bot.js';
    const floor = await Rig.start({ script, args: [join(folder, 'message.json')] });
    const drawing = await Rig.start({ script, args: [join(folder, 'message.json'), mode] });
    const contenders = [
      async () => (await presses.next()).value,
      () => floor.press(typical, 'any'),
      () => drawing.press(typical, 'any'),
    ].map((press) => ({ press, times: [] as number[] }));
    // The first third warms them up. Turns are short, so that a slow spell of the machine hits all three.
    for (let round = 0; round < 150; round++) {
      for (const { press, times } of contenders)
        for (let n = 0; n < 10; n++) times.push((await press()).time);
    }
    const [ours = 0, readyMade = 0, withPicture = 0] = contenders.map(({ times }) =>
      median(times.slice(500)),
    );
    const against = (theirs: number): string =>
      `${ms(ours)} against ${ms(theirs)}, ${(ours / theirs).toFixed(2)}×`;
    report(`A ${mode} press, and the ready-made bot plus one picture`, against(withPicture), {
      is: 'at most 1.15×',
      met: ours / withPicture <= 1.15,
    });
    report(`A ${mode} press, and the ready-made bot alone`, against(readyMade));
    await Promise.all([bot.stop(), floor.stop(), drawing.stop()]);
    rmSync(folder, { recursive: true });
  }
}

/** The target is for this share of the peak, so that it means the same on a slow day as on a quick one. */
const SHARE = 0.5;

/** 2,000 live games, pressed in turn for half a minute: at a share of the peak, and then at 100 a second. */
export const load = (): Promise<void> =>
  onBothStores(async (store, env) => {
    const rig = await Rig.start({ env });
    const press = await liveGames(rig, 2000);
    const peak = await peakOf(press);
    for (const asked of [SHARE * peak, 100]) {
      const { answers, rate } = await atRate(asked, 30, press);
      const times = answers.map(({ time, played }) => (played ? time : Number.POSITIVE_INFINITY));
      const [late, p99] = [times.filter((time) => !(time <= 3000)).length, percentile(times, 0.99)];
      report(
        `${store}, ${rate.toFixed(0)} presses a second, ${((100 * rate) / peak).toFixed(0)}% of a peak of ${peak.toFixed(0)}`,
        `${late} late, median ${ms(median(times))}, p99 ${ms(p99)}`,
        asked === 100
          ? undefined
          : { is: 'none late, p99 under 100 ms', met: late === 0 && p99 < 100 && rate > 0.99 * asked },
      );
    }
    await rig.stop();
  });

/** The bot's resident memory over 50,000 turns by 10,000 members, in every size and theme. */
export async function memory(): Promise<void> {
  const [members, turnsEach, sampleEvery] = [10_000, 5, 100];
  const rig = await Rig.start();
  const samples: number[] = [];
  await inParallel(members, async (member) => {
    const deal = async (): Promise<Message> => {
      const { message } = await rig.run(member, 'play', {
        mode: member % 2 ? 'quarry' : 'classic',
        size: 8 + (member % 19),
      });
      const anew = buttonsOf(message).find(({ label }) => label === 'Give up and start anew');
      return anew ? (await rig.press(message, anew.custom_id)).message : message;
    };
    await rig.press((await rig.run(member, 'theme')).message, `theme:${THEME_NAMES[member % 3]}`);
    let board = await deal();
    for (let turns = 0; turns < turnsEach; ) {
      const id = nextStep(board);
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
