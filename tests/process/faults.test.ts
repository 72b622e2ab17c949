// FAULT_KILLS=200 makes the long run, and FAULT_SEED another one. The seed fixes the dice, not the scheduler.

import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, weekOf } from '../../src/core/calendar.ts';
import { GRACE_MS } from '../../src/core/downtime/deadlines.ts';
import { isOver } from '../../src/core/games/game.ts';
import { positionKey } from '../../src/engine/solver.ts';
import { replay } from '../../src/engine/step.ts';
import { CHALLENGE } from '../../src/features/challenge/records.ts';
import { SHARES } from '../../src/features/daily/records.ts';
import { DUEL } from '../../src/features/duel/records.ts';
import { TOURNAMENT } from '../../src/features/tournament/records.ts';
import { openBackend } from '../../src/store/open.ts';
import { random } from '../support/boards.ts';
import { contents, emptyDatabase, urlOf } from '../support/databases.ts';
import { GENERAL, look, startDiscord } from '../support/discord.ts';
import {
  PLAYERS,
  pick,
  playAlone,
  playChallenges,
  playDuels,
  playTournaments,
  playVotes,
  roll,
  SOLO_MODES,
} from '../support/fault-players.ts';
import { launchOn, ROOT } from '../support/process.ts';
import {
  exported,
  recountChallenge,
  recountDuels,
  recountGames,
  recountTournaments,
} from '../support/recount.ts';
import { registry } from '../support/registry.ts';
import { scratch } from '../support/scratch.ts';
import { medalsOn } from '../support/tournament.ts';
import { HOUR, MINUTE, rowsOf } from '../support/world.ts';

const KILLS = Number(process.env.FAULT_KILLS ?? 4);
const SEED = Number(process.env.FAULT_SEED ?? 1);

/** From a Friday to the Tuesday, so that a week ends on the way. */
const DAYS = 4;

/** Spoils some requests, before or after Discord has acted on them, and keeps every message that got through. */
function spoil(shown, dice) {
  const anywhere = [
    () => ({ status: 429, body: { retry_after: 0.05, global: false }, headers: { 'retry-after': '0.05' } }),
    () => ({ status: 503 }),
    (deliver) => deliver() && { status: 502 },
  ];
  const inAnswers = [
    ...anywhere,
    () => ({ status: 404, body: { code: 10062, message: 'Unknown interaction' } }),
    (deliver) => deliver() && { status: 400, body: { code: 40060, message: 'Already acknowledged' } },
  ];
  return ({ path, body }, proceed) => {
    const components = body?.data?.components ?? body?.components;
    const deliver = () => {
      const response = proceed();
      if (components && response.status < 300) shown.push(look({ components }));
      return response;
    };
    if (/^.(channels|guilds)/.test(path))
      return roll(dice, 2) === 0 ? pick(dice, anywhere)(deliver) : deliver();
    return components && roll(dice, 12) === 0 ? pick(dice, inAnswers)(deliver) : deliver();
  };
}

/** A clock that this process and every bot share, and that can be put forward. */
function shareClock(discord) {
  const [file, realNow] = [join(scratch(), 'clock'), Date.now];
  let ahead = 0;
  const moveTo = (time) => {
    ahead = time - realNow();
    writeFileSync(`${file}.new`, String(ahead));
    renameSync(`${file}.new`, file);
  };
  Date.now = () => realNow() + ahead;
  discord.clock = Date.now;
  onTestFinished(() => {
    Date.now = realNow;
  });
  const friday = addDays(weekOf(new Date().toISOString().slice(0, 10)), 11);
  moveTo(Date.parse(friday));
  return { file, moveTo, friday };
}

/** Alt text does not tell a lawn whose last gnome has gone from one that never had any. */
const keyOf = (board) => positionKey(board).replace(/\|\|$/, '');

/** Every board that was shown is in the stored history of its game. */
function expectShownToBeStored(boards, games) {
  const histories = new Map(
    games.map((game) => {
      const states = [...game.cleared, game.stage].flatMap(({ start, actions }) => [
        start,
        ...replay(start, actions).map(({ state }) => state),
      ]);
      expect(states.at(-1)).toEqual(game.state);
      return [game.id, { game, positions: new Map(states.map(({ turn, board }) => [turn, keyOf(board)])) }];
    }),
  );
  for (const seen of boards) {
    const id = seen.game ?? /(?:again|replay):(\d+)/.exec(JSON.stringify(seen.rows))[1];
    const { game, positions } = histories.get(id);
    // Time closes a try without writing it, so a move that was made just before may still land.
    const isFinal = !seen.game && !/Time is up|day is over/.test(seen.text);
    expect(positions.get(isFinal ? game.state.turn : seen.turn), `turn ${seen.turn} of ${seen.text}`).toBe(
      keyOf(seen.board),
    );
    if (isFinal) expect(isOver(game), seen.text).toBe(true);
  }
}

test.for([
  ['sqlite', 1],
  ['redis', 2],
])(
  `on %s with %i process(es), ${KILLS} kills and other faults lose nothing and count nothing twice`,
  { timeout: 420_000 + KILLS * 15_000 },
  async ([type, processes], context) => {
    const [database, discord] = [await emptyDatabase(context, type), await startDiscord()];
    const [dice, shown, clock] = [random(SEED), [], shareClock(discord)];
    const { admin, standIn } = discord;
    const start = (isFaulty = true) =>
      launchOn(discord, {
        node: ['--import', `${ROOT}tests/support/faulty-store.js`],
        env: {
          DATABASE_URL: urlOf(database),
          FAULT_CLOCK: clock.file,
          FAULT_SEED: isFaulty ? String(roll(dice, 1e9)) : '',
        },
      });
    const [role] = standIn.stage.roles;
    const [posts, elsewhere, kept] = [new Map(), new Map(), new Map()];
    standIn.events.on('request', () => {
      // The stand-in keeps only the latest messages, which would lose these in a long run.
      for (const { message } of standIn.stage.nonces.values()) {
        kept.set(message.id, message);
        if (message.channel.id === GENERAL.id) posts.set(message.id, message);
        else if (!elsewhere.has(message.id)) elsewhere.set(message.id, { ...message });
      }
      for (const message of kept.values()) {
        standIn.messages.set(message.id, message);
        standIn.stage.channels.set(message.channel.id, message.channel);
      }
    });
    const announced = () =>
      [...posts.values()].filter((message) => look(message).text.includes('fresh lawn')).length;

    const settingUp = await start(false);
    await admin.manage('season', { name: 'Frost', end: addDays(clock.friday, DAYS) });
    await admin.manage('champion', { role: role.id });
    await admin.manage('posts', { channel: GENERAL.id });
    await settingUp.kill();

    const spoiled = spoil(shown, random(`answers ${SEED}`));
    let postedAt = performance.now();
    function tamper(request, proceed) {
      if (request.path === `/channels/${GENERAL.id}/messages`) postedAt = performance.now();
      const response = spoiled(request, proceed);
      if (request.path.endsWith('/messages') && response.status >= 500) postedAt = performance.now();
      return response;
    }
    Object.assign(discord, { tamper, patience: 1000 });
    const bots = await Promise.all(Array.from({ length: processes }, () => start()));
    let [running, playingOut, day] = [true, true, 0];
    const players = [
      ...Array.from({ length: PLAYERS }, (_, seat) =>
        playAlone(discord, 10 + seat, random(`${SEED} ${seat}`), () => running),
      ),
      ...[playDuels, playChallenges, playVotes].map((play) =>
        play(discord, random(`${SEED} ${play.name}`), () => running),
      ),
    ];
    const organiser = playTournaments(discord, random(`${SEED} tournaments`), () => playingOut);
    /** A nonce lasts minutes, which must not fly by while the library waits to send one request again. */
    const isQuiet = () => performance.now() - postedAt > 2500;
    /** An announcement is dropped once its day is over, so the day waits for it. A further try is minutes away. */
    async function announcement() {
      for (let tries = 0; announced() <= day && tries < 200; tries++) {
        if (isQuiet()) clock.moveTo(Date.now() + MINUTE);
        await setTimeout(300);
      }
      while (!isQuiet()) await setTimeout(100);
    }
    const dawn = () => clock.moveTo(Date.parse(addDays(clock.friday, ++day)) + HOUR);
    for (let kill = 0; kill < KILLS; kill++) {
      // Each life lasts for some turns, however slow the machine is.
      const target = shown.length + 50 + roll(dice, 60);
      await expect.poll(() => shown.length, { timeout: 60_000 }).toBeGreaterThan(target);
      while (day < Math.floor(((kill + 1) * DAYS) / KILLS)) await announcement().then(dawn);
      if (kill % 3 === 1) standIn.gateway.drop(pick(dice, [4000, undefined]));
      await setTimeout(roll(dice, kill % 3 === 1 ? 1500 : 300));
      const victim = roll(dice, processes);
      expect((await bots[victim].kill('SIGKILL')).code, 'a bot exited by itself').toBeNull();
      bots[victim] = await start();
    }
    await announcement();
    running = false;
    await Promise.all(players);
    while (!isQuiet()) await setTimeout(100);
    Object.assign(discord, { tamper: (_, proceed) => proceed(), patience: 10_000 });
    // A tournament is played out in peace. Time passes only while it stands still, as for a lost call's next try.
    const hasPodium = () => [...elsewhere.values()].some(({ files }) => files[0]?.name.endsWith('.csv'));
    const progress = () =>
      [...standIn.messages.values()].reduce(
        (sum, { isPrivate, version }) => sum + (isPrivate ? 0 : version),
        0,
      );
    for (let tries = 0; !hasPodium() && tries < 120; tries++) {
      const before = progress();
      await setTimeout(1500);
      if (progress() === before) clock.moveTo(Date.now() + 2 * MINUTE);
    }
    playingOut = false;
    await organiser;
    await Promise.all(bots.map((bot) => bot.kill('SIGKILL')));

    dawn();
    // That midnight fell in an outage, so the day is held open for a while.
    const holding = await start(false);
    clock.moveTo(Date.now() + 2 * GRACE_MS);
    await holding.kill('SIGTERM');
    const draining = await start(false);
    await expect.poll(() => posts.size, { timeout: 30_000 }).toBeGreaterThanOrEqual(DAYS + 4);
    await setTimeout(2000);
    await draining.kill('SIGTERM');
    const backend = await openBackend(database, 'export');
    const records = Object.entries(await contents(backend).finally(() => backend.close()));
    const all = (kind) =>
      records
        .filter(([key]) => key.startsWith(`${kind.name}:`))
        .map(([, text]) => kind.read(JSON.parse(text).data, JSON.parse(text).v));
    const [games, duels, challenges, tournaments] = [registry.games, DUEL, CHALLENGE, TOURNAMENT].map(all);

    const isBoard = ({ rows, alt }) =>
      alt &&
      /"(act|again|replay):/.test(JSON.stringify(rows)) &&
      !JSON.stringify(rows).includes('Next level');
    expectShownToBeStored(shown.filter(isBoard), games);
    expect(
      games.filter((game) => game.closesAt && !isOver(game)),
      'votes left open',
    ).toEqual([]);
    const shared = games.filter(({ data }) => data.sharedIn?.length).map(({ id }) => id);
    expect(
      all(SHARES)
        .flatMap((record) => record.games)
        .sort(),
    ).toEqual(shared.sort());
    const told = [...posts.values()].map((message) => look(message).text.split('\n')[0]);
    expect([announced(), told.length, new Set(told).size], told.join()).toEqual([
      DAYS + 2,
      DAYS + 4,
      DAYS + 4,
    ]);

    await start(false);
    for (const mode of [...SOLO_MODES, 'duel']) {
      const table = exported(await admin.manage('export', { mode, period: 'all' }));
      const recount = mode === 'duel' ? recountDuels(duels) : recountGames(games, mode);
      expect(table, mode).toMatchObject(recount);
      expect(Object.keys(table), mode).toHaveLength(Object.keys(recount).length);
      // The season ran throughout, and has every game that ended in it, but for some runs.
      if (mode === 'campaign') continue;
      const season = exported(await admin.manage('export', { mode, period: 'season' }));
      const ended = mode === 'duel' ? recount : recountGames(games.filter(isOver), mode);
      expect(season, mode).toMatchObject(ended);
      expect(Object.keys(season), mode).toHaveLength(Object.keys(ended).length);
    }
    const podiums = [...elsewhere.values()].filter(({ files }) => files[0]?.name.endsWith('.csv'));
    const placesOf = ({ id }) => {
      const own = podiums.filter(({ files }) => files[0].name.includes(id));
      expect(own, 'podiums of one tournament').toHaveLength(1);
      return medalsOn(look(own[0])).split(' ').map(Number);
    };
    const honours = exported(await admin.manage('export', { mode: 'tournament', period: 'all' }));
    expect(honours).toMatchObject(recountTournaments(tournaments, placesOf));
    expect(Object.keys(honours)).toHaveLength(4 * podiums.length);
    for (const { id, name, matches, posts: numbered } of tournaments) {
      const decided = duels.filter(({ event, phase }) => event?.id === id && phase.winner !== undefined);
      expect(
        matches.flatMap(({ duel, result }) => (duel && result ? `${duel} ${result.winner}` : [])).sort(),
      ).toEqual(decided.map((duel) => `${duel.id} ${duel.phase.winner}`).sort());
      const sent = [...elsewhere.values()].filter((message) =>
        new RegExp(`🏆 ${name}\\b`).test(look(message).text),
      );
      expect(new Set(sent.map(({ components }) => components[0].id)).size, 'posts that were sent twice').toBe(
        sent.length,
      );
      expect(sent.length).toBeLessThanOrEqual(numbered);
    }
    const winners = new Set(
      records.flatMap(
        ([key, text]) => (key.startsWith('programme:') && JSON.parse(text).data.champion?.member) || [],
      ),
    );
    for (const mode of SOLO_MODES) {
      const rows = Object.entries(exported(await admin.manage('export', { mode, period: 'last-week' })));
      for (const [id, row] of rows)
        if (row.rank === 1 && (row.wins || row.score || row.solved)) winners.add(id);
    }
    expect(winners.size).toBeGreaterThan(0);
    await expect.poll(() => role.holders.toSorted()).toEqual([...winners].sort());
    const anywhere = await admin.run('help');
    for (const { id } of challenges) {
      const rows = rowsOf(await admin.forge(anywhere, `challenge:${id}:standings`));
      expect(rows.map((row) => row.replace(/^\S+ | · \d+:[\d.]+$/g, '')).sort()).toEqual(
        recountChallenge(games, id).sort(),
      );
    }

    const counts = {
      games: games.length,
      duels: duels.filter(({ phase }) => phase.winner !== undefined).length,
      challenges: challenges.length,
      tournaments: podiums.length,
      'voted turns': games.reduce((sum, { setup, state }) => sum + (setup.vote ? state.turn : 0), 0),
      posts: told.length,
      boards: shown.filter(({ alt }) => alt).length,
      'failures told': shown.filter(({ text }) => text.includes('try again')).length,
    };
    expect([
      games.length,
      duels.length,
      challenges.length,
      podiums.length,
      counts['voted turns'],
    ]).not.toContain(0);
    await context.annotate(`${KILLS} kills: ${JSON.stringify(counts)}`);
  },
);
