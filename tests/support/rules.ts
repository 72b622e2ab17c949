// The use cases on a real store, with no Discord and no pictures. Only this file knows where their code lives.

import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { calendarFor } from '../../src/core/calendar.ts';
import { DM, transact } from '../../src/core/context.ts';
import { outageOf } from '../../src/core/downtime/deadlines.ts';
import { isOver } from '../../src/core/games/game.ts';
import { nextJobs } from '../../src/core/jobs/agenda.ts';
import { runJob } from '../../src/core/jobs/handlers.ts';
import { noteMessage } from '../../src/core/live/messages.ts';
import { eraseServer, forgetMember, resetCategory } from '../../src/core/people/erase.ts';
import { changeServer } from '../../src/core/people/servers.ts';
import { categoriesWith } from '../../src/core/tables/category.ts';
import { indexItemOf, sortKeyOf } from '../../src/core/tables/standing.ts';
import { knownBoard } from '../../src/engine/board-code.ts';
import { MOVES } from '../../src/engine/moves.ts';
import * as puzzles from '../../src/engine/puzzle.ts';
import { step } from '../../src/engine/step.ts';
import * as themes from '../../src/engine/themed-deal.ts';
import { openBoard, readChallenge, startChallenge } from '../../src/features/challenge/boards.ts';
import { share } from '../../src/features/daily/shares.ts';
import { openDaily } from '../../src/features/daily/tries.ts';
import { answerInvitation, invite } from '../../src/features/duel/invitation.ts';
import { choose, resign } from '../../src/features/duel/match.ts';
import { settleDuel } from '../../src/features/duel/rating.ts';
import { DUEL } from '../../src/features/duel/records.ts';
import { openMoves } from '../../src/features/duel/rules.ts';
import { saveDuel } from '../../src/features/duel/saving.ts';
import { openLevel } from '../../src/features/gardens/levels.ts';
import { readAllRows, readLeaderboard } from '../../src/features/leaderboards/reading.ts';
import { readStats } from '../../src/features/leaderboards/stats.ts';
import { confine } from '../../src/features/moderation/channels.ts';
import { removeResults } from '../../src/features/moderation/remove-results.ts';
import { takeHint } from '../../src/features/play/coaching.ts';
import { endGame } from '../../src/features/play/end-game.ts';
import { MODE } from '../../src/features/play/modes.ts';
import { giveUp } from '../../src/features/play/press.ts';
import { startGame } from '../../src/features/play/start.ts';
import { playTurn } from '../../src/features/play/turn.ts';
import { chooseTheme } from '../../src/features/preferences/theme.ts';
import * as settings from '../../src/features/seasons/choices.ts';
import { entriesOf, textKeyv } from '../../src/store/backend.ts';
import { LocalTransactions } from '../../src/store/local-transactions.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { Store } from '../../src/store/store.ts';
import { seed } from './boards.ts';
import { IN_A_SERVER, registry } from './registry.ts';
import { scratch } from './scratch.ts';
import { say } from './words.ts';

export { heldTime, nextServedDay, postponed } from '../../src/core/downtime/deadlines.ts';

const typeOf = ({ kind }) => registry.standings.get(kind);
export const sortKey = (standing, order) => sortKeyOf(typeOf(standing), standing, order);
export const itemOf = (standing, ...rest) => indexItemOf(typeOf(standing), standing, ...rest);
export const isBlank = (standing) => typeOf(standing).isBlank?.(standing) ?? false;
export const ratingOf = (standing) => typeOf(standing).variables(standing).rating;
export { RANKED } from '../../src/features/play/types.ts';

// A post reaches the stand-in for Discord below as its facts, and not as words.
vi.mock('../../src/features/seasons/views/news.ts', () => ({
  newsView: ({ locale }, news) => ({ locale, ...news }),
}));

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
export const [HOME, AWAY, DMS] = ['910000000000000001', '920000000000000002', DM];

const today = calendarFor('UTC');
export const outageBetween = (from, to) => outageOf(today, from, to);

/** Every deal but a campaign's. It is won in two turns at best, and waiting twice loses. */
const LAWN = knownBoard('8/1m3m2/8/3@4/8/8/8/8');
/** A campaign's first level. Each wait scores 10, and the sixth clears it. */
const FILE = knownBoard('@rmmmmmm/8/8/8/8/8/8/8');

/** Deals are fixed, so that a test can say how a game ends and no time goes on searching. */
function fixDeals() {
  const atOnce = (value) =>
    function* () {
      yield* [];
      return value;
    };
  vi.spyOn(puzzles, 'dealPuzzle').mockImplementation(
    atOnce({ board: LAWN, line: ['wait', 's'], share: 0.5 }),
  );
  vi.spyOn(themes, 'dealThemed').mockImplementation(atOnce({ board: LAWN, line: ['wait', 's'] }));
  for (const [mode, board] of Object.entries({ classic: LAWN, quarry: LAWN, campaign: FILE }))
    vi.spyOn(MODE[mode], 'deal').mockImplementation(atOnce({ board }));
}

const queryOf = (name, period, more) => ({
  category: registry.categories.get(name),
  period,
  page: 1,
  ...more,
});

function winIn(turns, state) {
  if (turns === 0) return state.status === 'won' ? [] : undefined;
  for (const move of MOVES) {
    const next = step(state, move)?.state;
    const rest = next && winIn(turns - 1, next);
    if (rest) return [move, ...rest];
  }
}

/** A new installation, at noon on Monday 4 January 2027. */
export function install() {
  fixDeals();
  const adapter = new SqliteAdapter(join(scratch(), 'rules.db'));
  const transactions = new LocalTransactions(textKeyv(adapter));
  onTestFinished(() => transactions.close());
  let [now, count] = [Date.parse('2027-01-04T12:00Z'), 0];
  const outages = [];
  const clock = () => now;
  const store = new Store({ session: (work) => transactions.session(work) }, clock);
  const context = { store, registry, clock, today, seed: () => seed(++count), outages: () => outages };
  const newId = () => String(1_000_000 + ++count);
  const load = (kind, id) => store.transact((tx) => tx.get(kind, id));
  const roles = new Set();

  const jobs = {
    context,
    log: { error: ({ err }) => bot.errors.push(err.message), info() {} },
    languages: { sayIn: (locale) => Object.assign((...text) => say(...text), { locale }) },
    messages: { of: (_, view) => view },
    outbound: {
      servers: { hears: () => true, hasBot: () => true },
      async edit() {},
      async post(channel, news) {
        if (!bot.refusals.post) bot.posts.push({ channel, ...news });
        return bot.refusals.post ?? { id: newId() };
      },
      async setRole({ member, role, held }) {
        const obstacle = bot.refusals[member];
        bot.roleChanges.push(`${held ? '+' : '-'}${member}`);
        if (!obstacle) roles[held ? 'add' : 'delete'](`${role} ${member}`);
        return obstacle;
      },
    },
  };

  /** A member in a place. What takes a game or a duel takes its id, and goes on from where it stands. */
  function member(id, scope = HOME, name = id.toUpperCase()) {
    const actor = { id, scope, name, channel: `lawn-${scope.slice(-1)}` };
    const pressOn = async (game) => ({ game, turn: (await load(registry.games, game))?.state.turn });
    const idOf = (outcome) => (outcome?.kind === 'shown' ? outcome.game.id : undefined);
    const me = {
      id,
      start: (setup, { isPrivate = true, replaces } = {}) =>
        startGame(context, actor, { id: newId(), setup, isPrivate, replaces }),
      deal: async (mode = 'classic') => idOf(await me.start({ mode })),
      /** Gives the game after the last move. */
      async play(game, ...moves) {
        const outcomes = [];
        for (const move of moves) {
          now += 2 * SECOND;
          outcomes.push(await playTurn(context, actor, await pressOn(game), move));
        }
        return outcomes.at(-1)?.game;
      },
      async finish(game, turns = 2) {
        const found = game && (await load(registry.games, game));
        return found && !isOver(found) ? me.play(game, ...(winIn(turns, found.state) ?? [])) : undefined;
      },
      giveUp: async (game) => (await giveUp(context, actor, await pressOn(game))).game,
      hint: async (game) => (await takeHint(context, actor, await pressOn(game))).game,
      win: async (mode) => me.finish(await me.deal(mode)),
      lose: async () => me.play(await me.deal(), 'wait', 'wait'),
      /** Classic games, such as `WWL`. */
      async results(letters) {
        for (const letter of letters) await (letter === 'W' ? me.win() : me.lose());
      },
      /** A campaign that is given up at a score of up to 50. */
      async run(score) {
        const game = await me.deal('campaign');
        await me.play(game, ...Array(score / 10).fill('wait'));
        return me.giveUp(game);
      },
      openDaily: async () => idOf(await openDaily(context, actor, newId())),
      /** Today's daily, whose par is 2. */
      async solve({ tries = 1, turns = 2 } = {}) {
        for (let lost = 1; lost < tries; lost++) await me.giveUp(await me.openDaily());
        return me.finish(await me.openDaily(), turns);
      },
      share: (game) => share(context, actor, game, true),
      /** The first lesson, whose par is 2. */
      garden: async (turns) => me.finish(idOf(await openLevel(context, actor, newId(), 'lessons-1')), turns),
      challenge: async (boards = 3, minutes = 10) =>
        (await startChallenge(context, actor, newId(), { boards, minutes })).challenge?.id,
      openBoard: async (challenge) => idOf(await openBoard(context, actor, challenge, newId())),
      standings: (challenge) => readChallenge(context, actor, challenge),
      /** Another member, `'bot'`, or with neither anyone. */
      async invite(guest) {
        const opponent =
          guest === 'bot' ? { bot: 'easy' } : { member: guest && { id: guest.id, name: guest.name } };
        return (await invite(context, actor, newId(), opponent)).duel?.id;
      },
      answer: async (duel, accepts = true) =>
        (await answerInvitation(context, actor, duel, accepts ? 'accept' : 'decline')).duel,
      async step(duel) {
        const found = await load(DUEL, duel);
        const move = found && openMoves(found.round, found.players[0].id === id ? 0 : 1)[0];
        return (await choose(context, actor, { duel, turn: found?.turn }, move)).duel;
      },
      resign: async (duel) => (await resign(context, actor, duel)).duel,
      /** Begins a duel, in which both take one step. */
      async meet(guest) {
        const duel = await me.invite(guest);
        await guest.answer(duel);
        await me.step(duel);
        await guest.step(duel);
        return duel;
      },
      beat: async (guest) => guest.resign(await me.meet(guest)),
      async drawWith(guest) {
        const duel = await load(DUEL, await me.meet(guest));
        await transact(context, async (tx) => saveDuel(tx, await settleDuel(tx, duel, 'played', undefined)));
      },
      name,
      stats: async (name) => (await readStats(context, actor)).find(({ category }) => category.name === name),
      /** Their all-time row. */
      record: async (category) => (await me.stats(category)).row?.standing,
      /** Their daily streak, as `stats` tells it. */
      streak: async () =>
        (await me.stats('daily')).details?.((_, { days, best }) => ({ length: days, best })) ?? {
          length: 0,
          best: 0,
        },
      leaderboard: (category, period, more) =>
        readLeaderboard(context, actor, queryOf(category, period, more)),
      /** Their server's, as a leaderboard tells it. */
      serverStreak: async (category = 'daily', period = 'all') =>
        Number((await me.leaderboard(category, period))?.footnote?.(say).match(/\d+/) ?? 0),
      theme: (theme) => chooseTheme(context, id, theme),
      forget: () => forgetMember(context, id),
    };
    return me;
  }

  /** A server, as its admins see it. */
  function server(id) {
    const it = {
      rows: async (category, period = 'all', more = {}) =>
        (await member('reader', id).leaderboard(category, period, more))?.rows,
      /** Each member's row. */
      async table(...query) {
        const rows = await it.rows(...query);
        return rows && Object.fromEntries(rows.map(({ member, standing }) => [member, standing]));
      },
      ranks: async (...query) => ranksOf(await it.rows(...query)),
      export: (category, period, key) => readAllRows(context, id, queryOf(category, period, { key })),
      settings: () => settings.readChoices(context, id),
      language: (language) => transact(context, (tx) => changeServer(tx, id, () => ({ language }))),
      confine: (...channels) => confine(context, id, () => channels),
      /** `null` stops them. */
      posts: (what = 'everything', channel = 'news') =>
        settings.choosePosts(context, id, what ? { channel, what, locale: 'en' } : undefined),
      /** `null` stops it. */
      champion: (of = 'week', role = 'crown') =>
        settings.chooseChampion(context, id, of ? { role, of } : undefined),
      season: (asked) =>
        settings.startSeason(context, id, {
          name: 'Winter',
          categories: categoriesWith(registry, 'season'),
          ...asked,
        }),
      endSeason: async (key) =>
        settings.endSeason(context, id, key ?? (await it.settings()).seasons?.[0]?.key),
      endGame: (game) => endGame(context, id, game),
      removeResults: (member) => removeResults(context, { id: member.id, scope: id }),
      reset: (category) => transact(context, (tx) => resetCategory(tx, id, category)),
      erase: () => transact(context, (tx) => eraseServer(tx, id)),
    };
    return it;
  }

  const bot = {
    member,
    server,
    home: server(HOME),
    amy: member('amy'),
    bob: member('bob'),
    cyd: member('cyd'),
    /** Members `m000`, `m001` and so on. */
    crowd: (length) => Array.from({ length }, (_, index) => member(`m${String(index).padStart(3, '0')}`)),
    /** What has been posted, asked of a role, and logged. */
    posts: [],
    roleChanges: [],
    errors: [],
    /** What Discord answers to a `post`, or to a change of a member's role. */
    refusals: {},
    now: clock,
    game: (id) => load(registry.games, id),
    duel: (id) => load(DUEL, id),
    /** Says that a message shows a subject, so that changes ask for a redraw. */
    show: (kind, id) =>
      transact(context, (tx) =>
        noteMessage(
          tx,
          { kind, id },
          { channel: 'lawn', id: newId(), locale: 'en', abilities: IN_A_SERVER.abilities },
          false,
        ),
      ),
    /** Each job's id, and how soon it is due. */
    jobs: async () =>
      Object.fromEntries(
        (await store.transact((tx) => nextJobs(tx, 100))).map(({ id, due }) => [id, due - now]),
      ),
    /** Runs each job at its time. With no time given, those that are due. */
    async pass(time = 0) {
      const end = now + time;
      for (let steps = 0; steps < 300; steps++) {
        const [job] = await store.transact((tx) => nextJobs(tx, 1));
        now = Math.max(now, Math.min(job?.due ?? end, end));
        if (!job || job.due > end) return;
        await runJob(jobs, job.id);
      }
      throw new Error('The jobs never end');
    },
    /** Passes time until a moment in 2027, such as `01-11` (at noon) or `01-10 23:58`. */
    until(moment) {
      const [date, time = '12:00'] = moment.split(' ');
      return bot.pass(Date.parse(`2027-${date}T${time}Z`) - now);
    },
    /** The bot is down for so long, and then catches up. */
    outage(time) {
      outages.push(outageBetween(now, now + time));
      now += time;
      return bot.pass();
    },
    /** Sets the clock back or forward, and runs nothing. */
    jump(time) {
      now += time;
    },
    /** Who has a role in Discord, once the due jobs have run. */
    async holders(role = 'crown') {
      await bot.pass();
      return [...roles].flatMap((one) => (one.startsWith(`${role} `) ? one.split(' ')[1] : [])).sort();
    },
    /** Every record that has not expired, by its key. */
    async records() {
      const found = {};
      for await (const [key, text] of entriesOf(adapter)) {
        const record = JSON.parse(text);
        if (record && !(record.until <= now)) found[key] = record.data;
      }
      return found;
    },
    /** The keys of the records that hold a text, in whatever case. */
    mentions: async (text) =>
      Object.entries(await bot.records())
        .filter((record) => JSON.stringify(record).toLowerCase().includes(text))
        .map(([key]) => key),
    /** Changes stored data behind the bot's back, to stand for damage or an older release. Giving nothing deletes it. */
    async rewrite(key, change) {
      const record = JSON.parse(await adapter.get(key));
      const data = change(record.data);
      await (data === undefined
        ? adapter.delete(key)
        : adapter.set(key, JSON.stringify({ ...record, data })));
    },
  };
  return bot;
}

/** Rows in short, such as `1 amy, 1 bob, 3 cyd`. */
export const ranksOf = (rows) => rows?.map(({ rank, member }) => `${rank} ${member}`).join(', ');
