import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createClient } from '@redis/client';
import { FEATURES } from '../commands/features.ts';
import { calendarFor, weekOf } from '../src/core/calendar.ts';
import type { Actor, Context } from '../src/core/context.ts';
import { transact } from '../src/core/context.ts';
import { createRegistry } from '../src/core/registry.ts';
import { changeStanding } from '../src/core/tables/rows.ts';
import { tableFor } from '../src/core/tables/table.ts';
import { RULES } from '../src/engine/modes.ts';
import { randomFrom } from '../src/engine/random.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import { readLeaderboard } from '../src/features/leaderboards/reading.ts';
import { WINS } from '../src/features/play/standings.ts';
import { startGame } from '../src/features/play/start.ts';
import { playTurn } from '../src/features/play/turn.ts';
import type { Backend } from '../src/store/backend.ts';
import { openBackend } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { withRedis } from './redis-server.ts';
import { median, ms, report, SEED, timed } from './report.ts';
import { scratch } from './rig.ts';

const random = randomFrom(SEED);
const snowflake = (number: number): string => String(10n ** 18n + BigInt(number));
const actorOf = (member: number, server = 0): Actor => ({
  id: snowflake(member),
  scope: snowflake(server),
  channel: snowflake(member),
  parent: undefined,
});
const registry = createRegistry(FEATURES);
const contextOn = (backend: Backend): Context => ({
  store: new Store(backend, Date.now),
  registry,
  clock: Date.now,
  timeZone: 'UTC',
  outages: () => [],
  today: calendarFor('UTC'),
  seed: () => SEED.map(() => random.next()),
});
const QUARRY = { name: 'quarry', position: 0, standings: WINS, periods: ['all'], play: '' } as const;
let games = 0;

/** Deals a ranked quarry, and gives the presses that win it. */
async function dealt(context: Context, actor: Actor): Promise<(() => Promise<unknown>)[]> {
  const id = snowflake(games++);
  const outcome = await startGame(context, actor, { id, setup: { mode: 'quarry' }, isPrivate: false });
  if (outcome.kind !== 'shown') throw new Error(`The deal was refused: ${outcome.kind}`);
  const verdict = runToEnd(solve(outcome.game.state.board, RULES.quarry, { goal: 'any', budget: 10_000 }));
  if (verdict.kind !== 'win') throw new Error('A fair deal could not be won');
  return verdict.line.map((move, turn) => () => playTurn(context, actor, { game: id, turn }, move));
}

async function rank(context: Context, members: number): Promise<void> {
  for (let first = 0; first < members; first += 500) {
    await setImmediate();
    await transact(context, async (tx) => {
      for (let member = first; member < first + 500; member++) {
        const wins = (random.next() >>> 0) % 200;
        const row = {
          kind: 'wins',
          wins,
          games: wins + ((random.next() >>> 0) % 200),
          streak: 0,
          bestStreak: 0,
        } as const;
        for (const period of ['week', 'all'] as const) {
          await changeStanding(
            tx,
            actorOf(member),
            tableFor('quarry', period, weekOf(tx.today.day)),
            WINS,
            () => row,
          );
        }
      }
    });
  }
}

/** Finishing a game and reading one's rank on SQLite, in a server of 50,000 against one of 5,000. */
export async function ranks(): Promise<void> {
  const folder = scratch();
  const servers = [];
  for (const members of [5000, 50_000]) {
    const backend = await openBackend({ sqlite: join(folder, `${members}.db`) }, 'bot');
    const server = { members, backend, context: contextOn(backend), times: [] as number[] };
    await rank(server.context, members);
    servers.push(server);
  }
  for (let round = 0; round < 400; round++) {
    for (const { members, context, times } of servers) {
      const actor = actorOf((random.next() >>> 0) % members);
      const presses = await dealt(context, actor);
      for (const press of presses.slice(0, -1)) await press();
      const query = { category: QUARRY, period: 'all', page: 1 } as const;
      times.push(
        await timed(() =>
          presses
            .at(-1)?.()
            .then(() => readLeaderboard(context, actor, query)),
        ),
      );
    }
  }
  const [small = 0, large = 0] = servers.map(({ times }) => median(times));
  report(
    'Last move and leaderboard',
    `${ms(large)} at 50,000 against ${ms(small)} at 5,000, ${(large / small).toFixed(2)}×`,
    {
      is: 'at most 2×',
      met: large / small <= 2,
    },
  );
  for (const { backend } of servers) await backend.close();
  rmSync(folder, { recursive: true });
}

/** What members, games and presses cost a real redis-server, for sizing. */
export const redis = (): Promise<void> => withRedis(measureRedis);

async function measureRedis(url: string): Promise<void> {
  const [backend, client] = [await openBackend({ redis: url }, 'bot'), await createClient({ url }).connect()];
  const cpu = async (): Promise<number> =>
    [...(await client.info('cpu')).matchAll(/used_cpu_(?:sys|user):(\S+)/g)].reduce(
      (sum, [, used]) => sum + 1000 * Number(used),
      0,
    );
  const [context, members, times, before] = [contextOn(backend), 500, [] as number[], await cpu()];
  for (let member = 0; member < members; member++) {
    for (const press of await dealt(context, actorOf(member, Math.floor(member / 10))))
      times.push(await timed(press));
  }
  report(
    'A press',
    `${ms(median(times))} in the store, ${ms(((await cpu()) - before) / times.length)} of Redis's CPU, deals included`,
  );

  const bytes = { games: 0, rest: 0 };
  for (const key of await client.keys('*'))
    bytes[key.includes('::game:') ? 'games' : 'rest'] += (await client.memoryUsage(key)) ?? 0;
  report(
    'Memory',
    `${Math.round(bytes.games / members)} bytes a quarry game, ${Math.round(bytes.rest / members)} a member with one mode played`,
  );
  client.destroy();
  await backend.close();
}
