import { onTestFinished } from 'vitest';
import { startBot } from '../../bin/bot.ts';
import { createLogger } from '../../bin/logger.ts';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES } from '../../src/engine/moves.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { openBackend } from '../../src/store/open.ts';
import { seed } from './boards.ts';
import { contents, emptyDatabase } from './databases.ts';
import { look, startDiscord } from './discord.ts';
import { languages } from './words.ts';

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Waiting twice wins it; waiting once and stepping down throws the win away. */
export const EASY = 'm1r2@2/8/8/8/8/8/8/8';
/** The mower mows Tuft if it waits. */
export const DOOMED = 'm@6/8/8/8/8/8/8/8';

/** The real bot in this process, on the stand-in, with a clock that the test sets and seeded dice. */
export async function startWorld({
  database,
  timeZone = 'UTC',
  at = '2026-12-23T12:00:00Z',
  metrics,
  links = {},
  say,
  features,
} = {}) {
  const location = database ?? (await emptyDatabase());
  const world = Object.assign(await startDiscord(), {
    now: Date.parse(at),
    uptime: 0,
    logs: [],
    database: location,
  });
  const running = [];
  let seeds = 0;

  world.addBot = async (shards) => {
    const log = createLogger('debug', { write: (line) => world.logs.push(line) });
    const access = { token: world.standIn.token, api: world.standIn.api, shards };
    const sources = {
      clock: () => world.now,
      uptime: () => world.uptime,
      seed: () => seed(seeds++),
      features,
      languages: say ? { names: ['en'], sayIn: () => say } : features ? undefined : languages,
    };
    running.push(
      await startBot(
        {
          database: location,
          timeZone: world.timeZone ?? timeZone,
          metrics,
          links,
        },
        access,
        log,
        sources,
      ),
    );
    await world.housekeep();
  };
  world.clock = () => world.now;
  world.pause = (time) => {
    world.now += time;
  };
  world.housekeep = () => Promise.all(running.map((bot) => bot.housekeep()));
  /** Lets time pass while the bot runs. Setting `now` alone is a jump of the clock. */
  world.pass = async (time) => {
    await world.housekeep();
    world.now += time;
    world.uptime += time;
    return world.housekeep();
  };
  /** A message as it is once every due job is done. */
  world.afresh = (seen) => world.housekeep().then(() => look(seen.message));
  /** What the bot has posted unasked, oldest first. */
  world.posts = () =>
    [...world.standIn.messages.values()]
      .filter(({ member }) => !member)
      .sort((a, b) => a.id.localeCompare(b.id))
      .map((message) => look(message));
  world.stop = () => Promise.all(running.splice(0).map((bot) => bot.stop()));
  world.restart = () => world.stop().then(() => world.addBot());
  /** All that the database holds. */
  world.stored = async () => {
    const backend = await openBackend(location, location.redis ? 'bot' : 'export');
    return contents(backend).finally(() => backend.close());
  };
  /** Stores a record while the bot is stopped. */
  world.put = async (key, record) => {
    const backend = await openBackend(location, 'bot');
    await backend.session((session) => session.commit([{ key, value: JSON.stringify(record) }]));
    await backend.close();
  };
  onTestFinished(world.stop);
  await world.addBot();
  return world;
}

/** A shortest win from what a message shows. */
export const winningLine = (seen, mode = 'quarry') =>
  runToEnd(
    solve(seen.board, RULES[mode], { goal: seen.board.width > 12 ? 'any' : 'shortest', budget: 100_000 }),
  ).line;

/** In a campaign it goes on to the next level. */
export async function win(member, seen, mode) {
  const won = await member.pressAll(seen, ...winningLine(seen, mode));
  return mode === 'campaign' ? member.press(won, 'Next level') : won;
}

export const giveUp = (member, seen) => member.pressAll(seen, 'Give up', 'Yes, give up');

/** Presses the first move that is enabled, or else Teleport. */
export const stumble = (member, seen) =>
  member.press(seen, MOVES.find((move) => !seen.button(move).disabled) ?? 'Teleport');

/** Stumbles on until the game is over. */
export async function playOut(member, seen) {
  if (seen.button('Next level')) return playOut(member, await member.press(seen, 'Next level'));
  return seen.button('Give up') || seen.button('More') ? playOut(member, await stumble(member, seen)) : seen;
}

/** A leaderboard's rows, without their decoration. */
export const rowsOf = (seen) =>
  seen.text
    .replaceAll('**', '')
    .split('\n')
    .filter((line) => /^(🥇|🥈|🥉|#\d)/.test(line));
