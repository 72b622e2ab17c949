// More than the bot can serve, all at once.

import { setTimeout } from 'node:timers/promises';
import { buttonsOf, type Message } from '../playground/messages.ts';
import { RULES } from '../src/engine/modes.ts';
import type { Move } from '../src/engine/moves.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import { CHALLENGE_OPTIONS } from '../src/features/challenge/records.ts';
import { boardIn } from '../tests/support/alt.ts';
import { onBothStores } from './redis-server.ts';
import { ms, percentile, report, timed } from './report.ts';
import { inParallel, nextPress, Rig, type Timed } from './rig.ts';
import { atRate, liveGames, type Pressed, peakOf } from './traffic.ts';

const underMemory = (rig: Rig): void =>
  report('Peak memory', `${rig.peakMemory().toFixed(0)} MB`, {
    is: 'under 300 MB',
    met: rig.peakMemory() < 300,
  });

/** 1,000 presses a second for 8 s, against the most that the bot serves when none is turned away. */
export async function burst(): Promise<void> {
  const rig = await Rig.start();
  const press = await liveGames(rig, 2000);
  const peak = await peakOf(press);

  let after: ReturnType<typeof atRate<Pressed>> | undefined;
  const { answers, rate } = await atRate(1000, 8, (n) => {
    if (n === 7999) after = atRate(20, 7, press);
    return press();
  });
  const inTime = answers.filter(({ time }) => time <= 3000);
  const served = (inTime.filter(({ played }) => played).length / answers.length) * rate;
  report(
    `Turns shown in time, at ${rate.toFixed(0)} presses a second`,
    `${served.toFixed(0)} a second against a peak of ${peak.toFixed(0)}, ${((100 * served) / peak).toFixed(0)}%`,
    { is: 'at least 80%', met: served >= 0.8 * peak },
  );
  report('Presses with no answer in 3 s', `${answers.length - inTime.length} of ${answers.length}`, {
    is: 'under 5%',
    met: inTime.length > 0.95 * answers.length,
  });
  const seconds =
    (((await after)?.answers.findLastIndex(({ played, time }) => !played || time > 100) ?? Number.NaN) + 1) /
    20;
  report('Every press is shown within 100 ms again after', `${seconds.toFixed(1)} s`, {
    is: 'within 5 s',
    met: seconds <= 5,
  });
  underMemory(rig);
  await rig.stop();
}

/** A finished quarry of 20 turns or more. A short one would be over before its frames had used any memory. */
async function longQuarry(rig: Rig, member = 0): Promise<{ message: Message; game: string; turns: number }> {
  const { message } = await rig.run(member, 'play', { mode: 'quarry' });
  let last = '';
  for (let id = nextPress(message); id; id = nextPress(message)) {
    last = id;
    await rig.press(message, id);
  }
  const [, game = '', turn] = last.split(':');
  const turns = Number(turn) + 1;
  return turns >= 20 ? { message, game, turns } : longQuarry(rig, member + 1);
}

/** 100 members ask for the replay of one quarry. */
export async function replays(): Promise<void> {
  const rig = await Rig.start();
  const { message, game, turns } = await longQuarry(rig);
  const answers = await Promise.all(
    Array.from({ length: 100 }, (_, number) =>
      rig.interact({
        member: { id: String(number + 1), name: 'member' },
        channel: message.channel,
        message,
        customId: `replay:${game}`,
      }),
    ),
  );
  const served = answers.filter((answer) => answer.message.files.length > 0).map(({ time }) => time);
  const told = answers.filter((answer) =>
    JSON.stringify(answer.message.components).includes('Try again in a few'),
  ).length;
  report(
    `100 replays of ${turns} turns`,
    `the first in ${ms(Math.min(...served))}, ${served.length} served, ${told} told to wait`,
    {
      is: 'the first within 2 s, the rest served or told to wait',
      met: Math.min(...served) <= 2000 && served.length + told === 100,
    },
  );
  underMemory(rig);
  await rig.stop();
}

/** 300 members of one server open the day's first daily within a second, and make its winning move within another. */
export const daily = (): Promise<void> =>
  onBothStores(async (store, env) => {
    const rig = await Rig.start({ env });
    const opened = (await atRate(300, 1, (member) => rig.run(member, 'daily', {}, 300))).answers;
    const boards = opened.map(({ message }) => message).filter(({ files }) => files.length > 0);
    const line = lineFor(boards[0]);
    const play = (member: number, turn: number): Promise<Timed> => {
      const board = boards[member % boards.length] as Message;
      return rig.press(board, `act:${buttonsOf(board)[0]?.custom_id.split(':')[1]}:${turn}:${line[turn]}`);
    };
    for (let turn = 0; turn < line.length - 1; turn++)
      await inParallel(boards.length, (member) => play(member, turn), 16);
    const won = (await atRate(300, 1, (member) => play(member, line.length - 1))).answers;
    const apologies = [...opened, ...won].filter(({ message }) => message.files.length === 0).length;
    const slowest = (answers: Timed[]): string => ms(Math.max(...answers.map(({ time }) => time)));
    report(
      store,
      `${apologies} apologies; the slowest opening took ${slowest(opened)}, the slowest win ${slowest(won)}`,
      {
        is: 'no apology, and every win within 1.5 s',
        met: apologies === 0 && won.every(({ time }) => time <= 1500),
      },
    );
    await rig.stop();
  });

function lineFor(message: Message | undefined): readonly Move[] {
  const isPushed = JSON.stringify(message?.components).includes('guide:gardens');
  const alt = message?.components.find((part) => part.type === 12)?.items[0]?.description;
  const verdict = runToEnd(
    solve(boardIn(alt), RULES[isPushed ? 'gardens' : 'daily'], { goal: 'shortest', budget: 100_000 }),
  );
  if (verdict.kind !== 'win') throw new Error('The daily could not be won');
  return verdict.line;
}

const PLAYERS = 200;

/** 200 members open a challenge of three boards within a second, and then press every two seconds or so. */
export const challenge = (): Promise<void> =>
  onBothStores(async (store, env) => {
    const rig = await Rig.start({ env });
    const { message: post } = await rig.run(0, 'challenge');
    const play = buttonsOf(post)[0]?.custom_id ?? '';
    const [lines, times] = [new Map<number, readonly Move[]>(), [] as number[]];
    let apologies = 0;

    async function takePart(number: number): Promise<void> {
      const member = { id: String(10n ** 17n + BigInt(number)), name: `member${number}` };
      async function press(message: Message, customId: string): Promise<Message> {
        await setTimeout((message === post ? 1000 : 4000) * Math.random());
        const answer = await rig.interact({ member, channel: post.channel, message, customId });
        times.push(answer.time);
        if (answer.message.files.length > 0) return answer.message;
        apologies++;
        return press(message, customId);
      }
      let board = post;
      for (let index = 0; index < CHALLENGE_OPTIONS.boards.usual; index++) {
        board = await press(board, play);
        const [line, game] = [
          lines.get(index) ?? lineFor(board),
          buttonsOf(board)[0]?.custom_id.split(':')[1],
        ];
        lines.set(index, line);
        for (const [turn, move] of line.entries()) await press(board, `act:${game}:${turn}:${move}`);
      }
    }

    const took = await timed(() =>
      Promise.all(Array.from({ length: PLAYERS }, (_, number) => takePart(number))),
    );
    await setTimeout(6000);
    const isWhole = JSON.stringify(post.components).includes(`Players in all: ${PLAYERS}`);
    const edits = post.version - 1;
    report(
      store,
      `${times.length} presses in ${(took / 1000).toFixed(0)} s, ${apologies} apologies, p99 ${ms(percentile(times, 0.99))}, ${edits} edits of the post`,
      {
        is: 'no apology, p99 under 300 ms, everyone on the post, at most an edit in 5 s',
        met: apologies === 0 && percentile(times, 0.99) < 300 && isWhole && edits <= took / 5000 + 2,
      },
    );
    await rig.stop();
  });
