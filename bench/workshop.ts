import { once } from 'node:events';
import { runInSlices } from '../src/core/slices.ts';
import { type Board, boardOf, type Piece, squaresOf } from '../src/engine/board.ts';
import { makeBoardCode } from '../src/engine/board-code.ts';
import { marksOfMade } from '../src/engine/likeness.ts';
import { RULES } from '../src/engine/modes.ts';
import { draw, type Random, randomFrom } from '../src/engine/random.ts';
import { judge } from '../src/features/workshop/judging.ts';
import { onBothStores } from './redis-server.ts';
import { longestHold, median, ms, report, SEED, timed } from './report.ts';
import { Rig } from './rig.ts';

const SIZE = { width: 16, height: 16 };

/** From nearly empty to half full, with and without the pieces that let a game go on longest. */
function crowded(number: number, random: Random): Board {
  const free = squaresOf(SIZE);
  const some = (piece: Piece, count: number): Piece[] => Array(count).fill(piece);
  const pieces = [
    ...some('tuft', 1),
    ...some(number % 7 === 0 ? 'strimmer' : 'mower', [1, 3, 6, 12, 30, 70][number % 6] ?? 1),
    ...some('molehill', 2 * (number % 2)),
    ...some('mud', [0, 10, 60][number % 3] ?? 0),
    ...some('gnome', [0, 0, 4, 20, 60][number % 5] ?? 0),
    ...some('wreck', [0, 3, 10, 40][number % 4] ?? 0),
  ];
  return boardOf(
    SIZE,
    pieces.map((piece) => [draw(free, random), piece]),
  );
}

async function verdicts(): Promise<void> {
  const [random, times] = [randomFrom(SEED), [] as number[]];
  async function judgeAll(): Promise<void> {
    for (let number = 0; number < 420; number++) {
      const board = crowded(number, random);
      times.push(
        await timed(() =>
          runInSlices(marksOfMade(board, RULES.gardens)).then(() => runInSlices(judge(board))),
        ),
      );
    }
  }
  const hold = await longestHold(judgeAll());
  report(
    `A verdict on ${times.length} boards of 16×16`,
    `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}, longest hold of the event loop ${ms(hold)}`,
    { is: '2 s, and a hold of 20 ms', met: Math.max(...times) < 2000 && hold <= 20 },
  );
}

/** Levels that are won by waiting twice, each with its number spelt in rocks. */
function fileOf(count: number): Buffer {
  const rocksOf = (number: number): [number, Piece][] =>
    squaresOf({ width: 8, height: 2 }).flatMap((square, bit) =>
      (number >> bit) & 1 ? [[square + 5 * 64, 'rock']] : [],
    );
  const codeOf = (number: number): string =>
    makeBoardCode(
      boardOf({ width: 8, height: 8 }, [[0, 'mower'], [2, 'rock'], [5, 'tuft'], ...rocksOf(number)]),
    );
  const lines = Array.from(
    { length: count },
    (_, number) => `Level ${number.toString(36)},${codeOf(number)},wait wait,${number % 90}`,
  );
  return Buffer.from(['name,board,win,difficulty', ...lines].join('\n'));
}

/** The solver's bound, and a server of 5,000 levels against one of 500. */
export async function workshop(): Promise<void> {
  await verdicts();
  await onBothStores(async (store, env) => {
    const rig = await Rig.start({ env });
    const member = { id: '99', name: 'admin', managesServer: true };
    const servers = [];
    for (const levels of [500, 5000]) {
      const channel = { id: String(levels), name: 'channel', server: String(10n ** 17n + BigInt(levels)) };
      const options = { import: rig.standIn.attach({ name: 'levels.csv', bytes: fileOf(levels) }) };
      const { message } = await rig.interact({ member, channel, command: 'tuft-admin workshop', options });
      if (!JSON.stringify(message.components).includes('✅')) throw new Error('The levels were not imported');
      servers.push({ levels, channel, message, browsing: [] as number[], completing: [] as number[] });
    }
    for (let round = 0; round < 400; round++)
      for (const { levels, channel, message, browsing, completing } of servers) {
        const page = 1 + ((round * 37) % Math.floor(levels / 8));
        browsing.push(
          (await rig.press(message, `levels:${['new', 'liked', 'hard', 'unbeaten'][round % 4]}:${page}`))
            .time,
        );
        const deed = {
          member,
          channel,
          command: 'tuft levels',
          focused: 'name',
          options: { name: (1 + (round % 12)).toString(36) },
        };
        completing.push(await timed(() => once(rig.standIn.interact(deed), 'change')));
      }
    for (const work of ['browsing', 'completing'] as const) {
      const [few = 0, many = 0] = servers.map((server) => median(server[work].slice(100)));
      report(`${store}, ${work}`, `${ms(many)} against ${ms(few)}, ${(many / few).toFixed(2)}×`, {
        is: 'at most 2×',
        met: many <= 2 * few,
      });
    }
    await rig.stop();
  });
}
