// FAULT_KILLS=200 makes the long run, and FAULT_SEED another one. The seed fixes the dice, not the scheduler.

import { setTimeout } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES } from '../../src/engine/moves.ts';
import { positionKey, runToEnd, solve } from '../../src/engine/solver.ts';
import { replay } from '../../src/engine/step.ts';
import { isOver } from '../../src/games/game.ts';
import { GAME } from '../../src/games/records.ts';
import { openBackend } from '../../src/store/open.ts';
import { standingText } from '../../src/views/standings.ts';
import { random } from '../support/boards.ts';
import { contents, emptyDatabase, urlOf } from '../support/databases.ts';
import { look, room, startDiscord } from '../support/discord.ts';
import { launchOn, ROOT } from '../support/process.ts';
import { say } from '../support/words.ts';
import { rowsOf } from '../support/world.ts';

const KILLS = Number(process.env.FAULT_KILLS ?? 4);
const SEED = Number(process.env.FAULT_SEED ?? 1);
const PLAYERS = 8;
const MODES = ['classic', 'quarry', 'campaign', 'daily'];

const roll = (dice, sides) => uniformInt(dice, 0, sides - 1);
const pick = (dice, items) => items[roll(dice, items.length)];
const isBoard = (seen) => seen.rows[0]?.[0].emoji !== undefined && !seen.button('Next level');
const isLive = (seen) => seen?.button('Give up') || seen?.button('Yes, give up');

/** Spoils some answers, before or after Discord has acted on them, and keeps every board that got through. */
function spoil(shown, dice) {
  const faults = [
    () => ({ status: 429, body: { retry_after: 0.05, global: false }, headers: { 'retry-after': '0.05' } }),
    () => ({ status: 503 }),
    () => ({ status: 404, body: { code: 10062, message: 'Unknown interaction' } }),
    (deliver) => deliver() && { status: 502 },
    (deliver) => deliver() && { status: 400, body: { code: 40060, message: 'Already acknowledged' } },
  ];
  return ({ body }, proceed) => {
    const components = body?.data?.components ?? body?.components;
    const deliver = () => {
      const response = proceed();
      if (components && response.status < 300) shown.push(look({ components }));
      return response;
    };
    return components && roll(dice, 12) === 0 ? pick(dice, faults)(deliver) : deliver();
  };
}

/** Plays as a member would: mostly well, sometimes twice at once, and on from the last board after any silence. */
async function play(discord, seat, dice, isRunning) {
  let seen: unknown;
  for (let asked = 0; isRunning(); ) {
    // A new member now and then, since only a member's latest 100 games are kept for the recount.
    const number = seat + PLAYERS * Math.floor(asked / 60);
    const member = discord.member(number, room(number));
    const next = () => {
      if (seen?.button('Resume it')) return member.press(seen, pick(dice, seen.labels));
      if (seen?.button('Next level')) return member.press(seen, 'Next level');
      if (!isLive(seen)) {
        const mode = pick(dice, MODES);
        if (++asked % 60 === 0) return undefined;
        return mode === 'daily' ? member.run('daily') : member.run('play', { mode });
      }
      if (seen.button('Yes, give up') || roll(dice, 30) === 0)
        return member.press(seen, seen.button('Give up') ? 'Give up' : 'Yes');
      const best = runToEnd(solve(seen.board, RULES.quarry, { goal: 'any', budget: 600 })).line?.[0];
      const enabled = MOVES.filter((move) => !seen.button(move).disabled);
      const move = enabled.includes(best) ? best : enabled.length > 0 ? pick(dice, enabled) : 'Teleport';
      return Promise.any(Array.from({ length: pick(dice, [1, 1, 1, 2]) }, () => member.press(seen, move)));
    };
    const answer = await next()?.catch(() => seen);
    if (!answer?.text.includes('try again')) seen = answer;
    await setTimeout(20);
  }
}

/** A mode's all-time rows, worked out from nothing but the games that were dealt. */
function recount(games, mode) {
  const dealt = games.filter(({ state }) => state.mode === mode).sort((a, b) => a.pressedAt - b.pressedAt);
  return [...new Set(dealt.map(({ owner }) => owner))].flatMap((owner) => {
    const own = dealt.filter((game) => game.owner === owner);
    const won = own.filter(({ state }) => state.status === 'won');
    const runs = own
      .map(({ state }) => (state.status === 'won' ? 'w' : ' '))
      .join('')
      .split(' ');
    const standing = {
      campaign: () => ({ kind: 'score', score: Math.max(...own.map(({ state }) => state.campaign.score)) }),
      daily: () =>
        won.length > 0 && {
          kind: 'puzzles',
          solved: won.length,
          overPar: won.reduce((sum, { state, stakes }) => sum + state.turn - stakes.par, 0),
        },
    }[mode]?.() ?? {
      kind: 'wins',
      games: own.length,
      wins: won.length,
      bestStreak: Math.max(...runs.map((run) => run.length)),
    };
    return standing
      ? `<@${owner}> ${standingText(say, { level: 0, ...standing })
          .replaceAll('**', '')
          .replace(/ · level.*/, '')}`
      : [];
  });
}

async function leaderboard(member, mode) {
  const pages = [await member.run('leaderboard', { mode, period: 'all' })];
  while (pages.at(-1).button('Next')?.disabled === false)
    pages.push(await member.press(pages.at(-1), 'Next'));
  return pages.flatMap(rowsOf).map((row) => row.replace(/^\S+ | · level.*/g, ''));
}

test.for([
  ['sqlite', 1],
  ['redis', 2],
])(
  `on %s with %i process(es), ${KILLS} kills and other faults lose nothing and count nothing twice`,
  { timeout: 90_000 + KILLS * 10_000 },
  async ([type, processes], context) => {
    const [database, discord] = [await emptyDatabase(context, type), await startDiscord()];
    const [dice, shown, env] = [random(SEED), [], { DATABASE_URL: urlOf(database) }];
    Object.assign(discord, { tamper: spoil(shown, random(`answers ${SEED}`)), patience: 500 });
    const start = () =>
      launchOn(discord, {
        node: ['--import', `${ROOT}tests/support/faulty-store.js`],
        env: { ...env, FAULT_SEED: String(roll(dice, 1e9)) },
      });

    const bots = await Promise.all(Array.from({ length: processes }, start));
    let running = true;
    const players = Array.from({ length: PLAYERS }, (_, seat) =>
      play(discord, 10 + seat, random(`${SEED} ${seat}`), () => running),
    );
    for (let kill = 0; kill < KILLS; kill++) {
      // Each life lasts for some turns, however slow the machine is.
      const target = shown.length + 30 + roll(dice, 60);
      await expect.poll(() => shown.length, { timeout: 30_000 }).toBeGreaterThan(target);
      if (kill % 3 === 1) {
        discord.standIn.gateway.drop(pick(dice, [4000, undefined]));
        await setTimeout(roll(dice, 1500));
      }
      const victim = roll(dice, processes);
      expect((await bots[victim].kill('SIGKILL')).code, 'a bot exited by itself').toBeNull();
      bots[victim] = await start();
    }
    running = false;
    await Promise.all(players);
    await Promise.all(bots.map((bot) => bot.kill('SIGKILL')));

    const backend = await openBackend(database, 'export');
    const records = Object.entries(await contents(backend).finally(() => backend.close()));
    const games = records
      .filter(([key]) => key.startsWith('game:'))
      .map(([, text]) => GAME.read(JSON.parse(text).data, JSON.parse(text).v));
    const histories = new Map(
      games.map((game) => {
        const states = [...game.cleared, game.stage].flatMap(({ start, actions }) => [
          start,
          ...replay(start, actions).map(({ state }) => state),
        ]);
        expect(states.at(-1)).toEqual(game.state);
        return [
          game.id,
          { game, positions: new Map(states.map(({ turn, board }) => [turn, positionKey(board)])) },
        ];
      }),
    );
    const boards = shown.filter(isBoard);
    for (const seen of boards) {
      const { game, positions } = histories.get(seen.game);
      expect(positions.get(seen.turn), `turn ${seen.turn} of game ${seen.game}`).toBe(
        positionKey(seen.board),
      );
      if (!isLive(seen)) expect([isOver(game), game.state.turn], seen.text).toEqual([true, seen.turn]);
    }

    Object.assign(discord, { tamper: (_, proceed) => proceed(), patience: 10_000 });
    await launchOn(discord, { env });
    for (const mode of MODES)
      expect((await leaderboard(discord.ann, mode)).sort()).toEqual(recount(games, mode).sort());
    expect(games.filter(isOver).length).toBeGreaterThan(0);
    await context.annotate(
      `${KILLS} kills, ${games.length} games dealt, ${boards.length} boards shown, ${shown.filter(({ text }) => text.includes('try again')).length} failures told`,
    );
  },
);
