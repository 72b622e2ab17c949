import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWAY, DAY, DMS, HOME, install, MINUTE, SECOND } from '../support/rules.ts';

const MEMBERS = ['amy', 'bob', 'cyd'];

/** `last` has the latest game, shared game, duel and challenge of that place. A deed may well be refused. */
const PLAY = {
  win: ({ me }) => me.win(),
  run: ({ me }) => me.run(10),
  async deal({ me, last }) {
    last.game = (await me.start({ mode: 'quarry' }, { isPrivate: false, replaces: last.game })).game?.id;
  },
  async shared({ me, other, last, bot, flag }) {
    const { game } = await me.start({ mode: 'classic', shared: true, vote: flag }, { isPrivate: false });
    last.shared = game?.id ?? last.shared;
    if (game) await bot.show('game', game.id);
    await other.play(last.shared, 'wait');
  },
  steer: ({ me, last, flag }) => me.play(last.shared, flag ? 's' : 'teleport'),
  openDaily: ({ me }) => me.openDaily(),
  async solveAndShare({ me, bot }) {
    await me.solve();
    const { subject } = await me.share(await me.openDaily());
    if (subject) await bot.show('shares', subject.id);
  },
  garden: ({ me }) => me.garden(),
  theme: ({ me }) => me.theme('pegs'),
  async challenge({ me, last, bot, flag }) {
    last.challenge = await me.challenge(2);
    await bot.show('challenge', last.challenge);
    const game = await me.openBoard(last.challenge);
    if (flag) await me.finish(game);
  },
  async invite({ me, other, last, flag }) {
    last.duel = await me.invite(flag ? other : undefined);
  },
  decline: async ({ me, other }) => other.answer(await me.invite(other), false),
  answer: ({ me, last, flag }) => me.answer(last.duel, flag),
  async meet({ me, other, last }) {
    last.duel = await me.meet(other);
  },
  beat: ({ me, other }) => me.beat(other),
  duelTheBot: ({ me }) => me.invite('bot'),
  forget: ({ me }) => me.forget(),
  wait: ({ bot, flag }) => bot.pass(flag ? 10 * SECOND : 11 * MINUTE),
  sleep: ({ bot, flag }) => bot.pass(flag ? DAY : 6.5 * DAY),
  outage: ({ bot, flag }) => bot.outage(flag ? MINUTE : DAY),
};

const ADMIN = {
  season: ({ server, bot }) => server.season({ name: `Cup ${bot.now()}` }),
  endSeason: ({ server }) => server.endSeason(),
  champion: ({ server, flag }) => server.champion(flag ? 'week' : 'season'),
  async crown({ server, me, bot, flag }) {
    if (flag) bot.refusals[me.id] = 'away';
    await server.champion('season');
    await server.season({ name: `Cup ${bot.now()}` });
    await me.win();
    await server.endSeason();
    await bot.pass();
  },
  refuseRole({ bot, me, flag }) {
    bot.refusals[me.id] = flag ? 'away' : 'forbidden';
  },
  posts: ({ server }) => server.posts(),
  reset: ({ server, flag }) => server.reset(flag ? 'classic' : 'daily'),
  removeResults: ({ server, me }) => server.removeResults(me),
  erase: ({ server }) => server.erase(),
};

const deeds = fc.record({
  what: fc.constantFrom(...Object.keys({ ...PLAY, ...ADMIN })),
  who: fc.shuffledSubarray(MEMBERS, { minLength: 2, maxLength: 2 }),
  scope: fc.constantFrom(HOME, HOME, HOME, AWAY, DMS),
  flag: fc.boolean(),
});

/** All that docs/privacy.md lets `forget-me` leave: counts that keep play fair, and an open invitation. */
const mayStay = (key, record, id) =>
  new RegExp(`^(tries|entry):[^:]+:${id}$`).test(key) ||
  (key.startsWith('duel:') && record.phase.kind === 'invited' && record.players[1].id === id);

test('after any play, nothing is left of an erased member or server but what the policy says', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(deeds, { maxLength: 30, size: 'max' }),
      fc.shuffledSubarray([...MEMBERS, HOME, AWAY], { minLength: 5 }),
      async (history, targets) => {
        const bot = install();
        const latest = { [HOME]: {}, [AWAY]: {}, [DMS]: {} };
        for (const { what, who, scope, flag } of history) {
          const [me, other] = who.map((id) => bot.member(id, scope));
          const deed = PLAY[what] ?? (scope === DMS ? undefined : ADMIN[what]);
          await deed?.({ bot, me, other, flag, server: bot.server(scope), last: latest[scope] });
        }
        for (const id of targets) {
          await (MEMBERS.includes(id) ? bot.member(id).forget() : bot.server(id).erase());
          await bot.pass();
          const records = await bot.records();
          // A name is its member's id in capitals, so this finds both.
          expect((await bot.mentions(id)).filter((key) => !mayStay(key, records[key], id))).toEqual([]);
        }
        expect(bot.errors).toEqual([]);
      },
    ),
    { numRuns: Number(process.env.ERASURE_RUNS ?? 40) },
  ));
