import { setTimeout } from 'node:timers/promises';
import { buttonsOf, type Message } from '../playground/messages.ts';
import type { Member } from '../playground/model.ts';
import { draw, randomFrom } from '../src/engine/random.ts';
import { openMoves } from '../src/features/duel/rules.ts';
import { roundIn } from '../tests/support/duel.ts';
import { onBothStores } from './redis-server.ts';
import { median, ms, percentile, report, SEED, timed } from './report.ts';
import { Rig } from './rig.ts';

const PLAYERS = 128;
const PACE_MS = 3000;

/** So that seven rounds take minutes and not half an hour, the second player resigns on this turn. */
const LAST_TURN = 8;

const textOf = ({ components }: Message): string => JSON.stringify(components);
const idOn = (message: Message, kind: RegExp): string | undefined =>
  buttonsOf(message).find(({ custom_id, disabled }) => !disabled && kind.test(custom_id))?.custom_id;

/** A Swiss of 128 from its post to its podium. Everyone who has a match presses every 3 s, and changes their mind if they have chosen. */
export const tournament = (): Promise<void> =>
  onBothStores(async (store, env) => {
    const rig = await Rig.start({ env });
    const [random, times] = [randomFrom(SEED), [] as number[]];
    const admin = { id: '99', name: 'admin', managesServer: true };
    const channel = { id: '98', name: 'channel', server: String(10n ** 17n) };
    const options = { name: 'Cup', format: 'swiss', start: 'in 9m' };
    const { message: post } = await rig.interact({
      member: admin,
      channel,
      command: 'tuft-admin tournament',
      options,
    });
    const posts = (): Message[] => [...rig.standIn.stage.nonces.values()].map(({ message }) => message);
    const isOver = (): boolean => posts().some(({ files }) => files[0]?.name.endsWith('.csv'));
    let apologies = 0;

    async function press(member: Member, message: Message, customId = ''): Promise<Message> {
      const answer = await rig.interact({ member, channel: message.channel, message, customId });
      times.push(answer.time);
      if (/crowded|went wrong/.test(textOf(answer.message))) apologies++;
      return answer.message;
    }

    async function takePart(member: Member): Promise<void> {
      await setTimeout(PACE_MS * Math.random());
      await press(member, post, idOn(post, /join/));
      const calls = new Map<Message, 0 | 1>();
      while (!isOver()) {
        const pause = setTimeout(PACE_MS);
        const call = posts().find(
          (one) => one.notifies.includes(member.id) && !calls.has(one) && idOn(one, /^ready/),
        );
        const [board, side = 0] = [...calls].at(-1) ?? [];
        const [, duel, turn] = (board && idOn(board, /^duel-step/)?.split(':')) ?? [];
        if (call) {
          calls.set(call, textOf(call).indexOf('<@') === textOf(call).indexOf(`<@${member.id}`) ? 0 : 1);
          await press(member, call, idOn(call, /^ready/));
        } else if (board && turn) {
          const alt = board.components.find((part) => part.type === 12)?.items[0]?.description;
          const move = draw(openMoves(roundIn({ alt }), side), random);
          await press(
            member,
            board,
            side === 1 && Number(turn) >= LAST_TURN
              ? `duel:${duel}:resign`
              : `duel-step:${duel}:${turn}:${move}`,
          );
        } else await press(member, post, idOn(post, /show/) ?? idOn(post, /join/));
        await pause;
      }
    }

    const members = Array.from({ length: PLAYERS }, (_, number) => ({
      id: String(10n ** 17n + BigInt(number)),
      name: `member${number}`,
    }));
    const playing = Promise.all(members.map(takePart));
    await setTimeout(PACE_MS + 1000);
    const panel = await press(admin, post, idOn(post, /^manage/));
    await press(admin, panel, `${idOn(panel, /start/)}sure`);
    const took = await timed(() => playing);
    const p99 = percentile(times, 0.99);
    report(
      store,
      `${times.length} presses in ${(took / 1000).toFixed(0)} s, ${apologies} apologies, median ${ms(median(times))}, p99 ${ms(p99)}, ${posts().length} posts, ${rig.rateLimited} rate limits hit`,
      {
        is: 'no apology, p99 under 250 ms, no rate limit',
        met: apologies === 0 && p99 < 250 && rig.rateLimited === 0,
      },
    );
    await rig.stop();
  });
