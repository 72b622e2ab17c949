import { TOURNAMENT_MS } from '../../src/features/tournament/limits.ts';
import { TOURNAMENT } from '../../src/features/tournament/records.ts';
import { random } from './boards.ts';
import { look } from './discord.ts';
import { botMove, roundIn } from './duel.ts';

/** A tournament that so many members have joined, and the ways to play it. */
export async function hold(world, count, options = {}, admin = world.admin) {
  const post = await admin.manage('tournament', { name: 'Cup', start: 'in 5m', ...options });
  const players = Array.from({ length: count }, (_, number) =>
    world.member(11 + number, post.message.channel),
  );
  for (const player of players) await player.press(post, post.button('Join') ? 'Join' : 'Check in');
  const id = /:(\d+):/.exec(post.rows[0][0].custom_id)[1];
  const playersIn = ({ text }) =>
    [...text.matchAll(/<@(\d+)>/g)].map(([, id]) => players.find((one) => one.id === id));

  const cup = {
    id,
    post,
    players,
    record: async () => {
      const { v, data } = JSON.parse((await world.stored())[`tournament:${id}`]);
      return TOURNAMENT.read(data, v);
    },
    /** The post, once it has caught up. */
    shown: () => world.pass(60_000).then(() => look(post.message)),
    start: () => world.pass(TOURNAMENT_MS.checkIn / 2),
    /** The calls that wait for their players, each with those two. */
    calls: async () => {
      await world.housekeep();
      return world
        .posts()
        .flatMap((call) =>
          call.button('Ready') && world.standIn.stage.channels.has(call.message.channel.id)
            ? Object.assign(call, { pair: playersIn(call) })
            : [],
        );
    },
    /** Both press Ready, and take one step. */
    async begin(call) {
      let board = call;
      for (const player of call.pair) board = await player.press(call, 'Ready');
      const round = roundIn(board);
      for (const [side, player] of call.pair.entries())
        board = await player.press(board, botMove(round, side, 'hard', random(0)));
      return board;
    },
    /** The loser resigns. Unless told, that is whoever joined later. */
    async play(call, loser = call.pair.toSorted((a, b) => b.id.localeCompare(a.id))[0]) {
      await loser.pressAll(await cup.begin(call), 'Resign', 'Yes');
    },
    async playOut() {
      for (let calls = await cup.calls(); calls.length > 0; calls = await cup.calls()) {
        for (const call of calls) await cup.play(call);
        await world.pass(5000);
      }
      return cup.ending();
    },
    ending: () =>
      world
        .housekeep()
        .then(() =>
          world
            .posts()
            .findLast(({ text, rows }) => text.startsWith('### 🏆') && !/manage/.test(JSON.stringify(rows))),
        ),
    manage: () => admin.forge(post, `manage-tournament:${id}`),
    order: async (label) => admin.pressAll(await cup.manage(), label, 'Yes'),
    pick: async (member) => admin.forge(await cup.manage(), `manage-tournament:${id}`, member.id),
  };
  return cup;
}

/** The medals on a message, such as `11 12 13`. */
export const medalsOn = ({ text }) =>
  [...text.matchAll(/[🥇🥈🥉] \*\*member(\d+)/gu)].map(([, number]) => number).join(' ');
