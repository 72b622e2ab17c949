import { setTimeout } from 'node:timers/promises';
import type { Message } from '../playground/messages.ts';
import { timed } from './report.ts';
import { inParallel, nextPress, type Rig, type Timed } from './rig.ts';

/** What came of a press: whether its turn was shown, and after how long anything was. */
export interface Pressed {
  readonly played: boolean;
  readonly time: number;
}

/** Deals games of three modes, and gives a function that presses the next of them. One that has ended is dealt again. */
export async function liveGames(rig: Rig, count: number): Promise<() => Promise<Pressed>> {
  const boards: Message[] = [];
  const deal = async (member: number): Promise<Timed> => {
    const dealt = await rig.run(member, 'play', {
      mode: ['classic', 'quarry', 'campaign'][member % 3] ?? '',
    });
    if (dealt.message.files.length > 0) boards[member] = dealt.message;
    return dealt;
  };
  await inParallel(count, deal);
  let presses = 0;
  return async () => {
    const member = presses++ % count;
    const board = boards[member];
    const id = board && nextPress(board);
    return (id ? rig.press(board, id) : deal(member)).then(
      ({ message, time }) => ({ played: message.files.length > 0, time }),
      () => ({ played: false, time: Number.POSITIVE_INFINITY }),
    );
  };
}

/** Starts `work` at an even pace, whether or not the last has ended. Gives the pace that was really kept. */
export async function atRate<T>(
  rate: number,
  seconds: number,
  work: (number: number) => Promise<T>,
): Promise<{ answers: T[]; rate: number }> {
  const pending: Promise<T>[] = [];
  const start = performance.now();
  for (let n = 0; n < rate * seconds; n++) {
    const wait = start + (1000 * n) / rate - performance.now();
    if (wait > 0) await setTimeout(wait);
    pending.push(work(n));
  }
  const kept = (1000 * pending.length) / (performance.now() - start);
  return { answers: await Promise.all(pending), rate: kept };
}

/** The most presses a second that the bot serves with full-size pictures, and with none turned away. */
export const peakOf = async (press: () => Promise<Pressed>): Promise<number> =>
  (1000 * 2000) / (await timed(() => inParallel(2000, press, 24)));
