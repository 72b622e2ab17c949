// No slip of a thumb costs anything.

import { expect, test } from 'vitest';
import { DIRECT, GENERAL, room } from '../support/discord.ts';
import { giveUp, startWorld, win, winningLine } from '../support/world.ts';

const LONG = 'm7/8/8/8/8/8/8/4@3';

/** Ways to each kind of message. */
const VIEWS = {
  classic: (ann) => ann.run('play'),
  quarry: (ann) => ann.run('play', { mode: 'quarry' }),
  campaign: (ann) => ann.run('play', { mode: 'campaign' }),
  daily: (ann) => ann.run('daily'),
  'a question': async (ann) => ann.press(await ann.run('play', { mode: 'quarry' }), 'Give up'),
  'a hint offered': async (ann) => ann.press(await ann.run('play', { mode: 'quarry' }), 'Hint'),
  'a daily in question': async (ann) => ann.press(await ann.run('daily'), 'Give up'),
  'a cleared level': async (ann) => {
    const dealt = await ann.run('play', { mode: 'campaign' });
    return ann.pressAll(dealt, ...winningLine(dealt, 'campaign'));
  },
  'a loss': async (ann) => giveUp(ann, await ann.run('play')),
  'a lost try': async (ann) => giveUp(ann, await ann.run('daily')),
  'a solved daily': async (ann) => win(ann, await ann.run('daily')),
  'a loss, beside a game under way': async (ann) => {
    await ann.press(await ann.run('play', { board: LONG }), 'e');
    return giveUp(ann, await ann.run('play'));
  },
  'a second game': async (ann) => (await ann.run('play')) && ann.run('play'),
  leaderboard: (ann) => ann.run('leaderboard'),
  help: (ann) => ann.run('help'),
};

const enabled = (row = []) => row.filter(({ disabled, emoji }) => !disabled && !emoji);

test.for(Object.keys(VIEWS))(
  'on %s, a second tap in the same row does nothing that cannot be undone',
  { timeout: 90_000 },
  async (name) => {
    const world = await startWorld();
    let people = 10;
    /** Each try is by a new member, on a board that they have looked at for a while. */
    async function arrive() {
      const ann = world.member(++people, room(people));
      await ann
        .in(DIRECT)
        .run('gardens')
        .then((map) => ann.press(map, '1'));
      const seen = await VIEWS[name](ann);
      world.now += 5000;
      return { ann, seen };
    }
    async function lasting(ann) {
      const own = Object.entries(await world.stored())
        .filter((entry) => entry.join().includes(ann.id))
        .map(([key, text]) => [key, JSON.parse(text).data]);
      const spent = own.filter(
        ([key, data]) => key.startsWith('game:') && (data.ranked || data.daily || data.state.turn > 0),
      );
      return {
        games: spent.map(([key, { state, stopped, hinted, daily }]) => [
          key,
          state.turn,
          stopped,
          hinted,
          daily?.sharedIn,
        ]),
        results: own
          .filter(([key]) => /^(seat|tries):/.test(key))
          .map(([, data]) => data.standings ?? data)
          .filter((result) => JSON.stringify(result) !== '{}'),
      };
    }

    const { rows } = (await arrive()).seen;
    let taps = 0;
    for (const [row, buttons] of rows.entries()) {
      for (const first of enabled(buttons).keys()) {
        for (let second = 0; ; second++) {
          const { ann, seen } = await arrive();
          const pressed = enabled(seen.rows[row])[first];
          if (!pressed) break;
          const answer = await ann.forge(seen, pressed.custom_id);
          // Labels differ in width, so any button of the row may be under the thumb. A new message pushes up from below.
          // Rows above a picture and rows below one never meet.
          const under = [
            ...(answer.rowsFirst === seen.rowsFirst ? enabled(answer.rows.at(row - rows.length)) : []),
            ...(answer.id === seen.id ? [] : [pressed]),
          ][second];
          if (!under) break;
          const before = await lasting(ann);
          await ann.forge(under === pressed ? seen : answer, under.custom_id);
          const after = await lasting(ann);
          expect(after, `${pressed.label}, then ${under.label}`).toEqual(before);
          taps++;
        }
      }
    }
    expect(taps).toBeGreaterThan(0);
  },
);

test('a second tap on the pad does not make a fatal step, and the board says why', async () => {
  const { ann } = await startWorld();
  const moved = await ann.press(await ann.run('play', { board: '@2m4/8/8/8/8/8/8/8' }), 'e');
  const held = await ann.forge(moved, moved.button('e').custom_id);
  expect(held).toMatchObject({ turn: 1, isOver: false, alt: expect.stringContaining('double tap') });
  expect((await ann.press(held, 'e')).text).toContain('Mown');
});

test('a second tap on Teleport is held, and the strip still tells of the first', async () => {
  const world = await startWorld();
  const dealt = await world.ann.run('play', { board: `m25/${'26/'.repeat(24)}25@` });
  world.now += 5000;
  const landed = await world.ann.press(dealt, 'Teleport');
  expect(await world.ann.forge(landed, landed.button('Teleport').custom_id)).toMatchObject({
    turn: 1,
    alt: expect.stringContaining('Tuft rode a dandelion seed. The next press looked like a double tap'),
  });
});

test('Restart can be undone, also after a restart of the bot', async () => {
  const world = await startWorld();
  const { ann } = world;
  const level = await ann.forge(await ann.run('gardens'), 'level:lawn-1');
  const moved = await ann.pressAll(level, ...winningLine(level, 'gardens').slice(0, 2));
  const restarted = await ann.press(moved, 'Restart');
  expect([level.button('Undo').disabled, restarted.board]).toEqual([true, level.board]);
  await world.restart();
  const undone = await ann.press(restarted, 'Undo');
  expect(undone).toMatchObject({ turn: 2, board: moved.board });
  expect((await ann.pressAll(undone, 'Undo', 'Undo')).button('Undo').disabled).toBe(true);
});

test.for(['Stop the posts', 'Take the role back'])('"%s" asks first', async (label) => {
  const { admin, standIn } = await startWorld();
  await admin.manage('posts', { channel: GENERAL.id });
  const settings = await admin.manage('champion', { role: standIn.stage.roles[0].id });
  const asked = await admin.press(settings, label);
  expect((await admin.manage('settings')).button(label).disabled).toBe(false);
  expect((await admin.press(asked, 'Yes')).button(label).disabled).toBe(true);
});

test('Take root warns, and can be thought better of', async () => {
  const { ann } = await startWorld();
  let dealt = await ann.run('play', { mode: 'campaign' });
  while (dealt.button('Take root').disabled) dealt = await ann.press(await giveUp(ann, dealt), 'Play again');
  const asked = await ann.press(dealt, 'Take root');
  expect(asked).toMatchObject({ turn: 0, alt: expect.stringContaining('the run is over') });
  expect((await ann.pressAll(asked, 'Keep playing', 'Take root', 'Yes, take root')).turn).toBe(1);
});

test.for(['Hint', 'Give up'])(
  'while %s asks, the pad is off, so no step is aimed next to its Yes',
  async (label) => {
    const { ann } = await startWorld();
    const pad = ({ rows }) =>
      rows
        .slice(0, 3)
        .flat()
        .filter(({ disabled }) => !disabled).length;
    const dealt = await ann.run('play');
    const asked = await ann.press(dealt, label);
    expect(pad(dealt)).toBeGreaterThan(0);
    expect([pad(asked), pad(await ann.press(asked, 'Keep playing'))]).toEqual([0, pad(dealt)]);
  },
);

test('Share posts once in a channel, and may be pressed again if that failed', async () => {
  const world = await startWorld();
  const { ann } = world;
  const won = await win(ann, await ann.run('daily'));

  world.tamper = ({ body }, proceed) =>
    JSON.stringify(body).includes('🟩') ? { status: 400, body: { code: 200000, message: 'No' } } : proceed();
  expect((await ann.press(won, 'Share')).text).toContain('try again');
  world.tamper = (_, proceed) => proceed();
  const answers = await Promise.all([1, 2, 3].map(() => ann.press(won, 'Share')));
  expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
});

test('a half-played unranked game is not ended unasked, by a new one or by a copy', async () => {
  const { ann } = await startWorld();
  const over = await giveUp(ann, await ann.run('play'));
  const moved = await ann.press(await ann.run('play', { board: LONG }), 'e');
  for (const asked of [await ann.run('play', { size: 9 }), await ann.press(over, 'Try this board')])
    expect(asked.text).toContain('unfinished');
  expect((await ann.press(moved, 'e')).turn).toBe(2);
});

test('players:everyone in a busy channel never becomes a ranked game', async () => {
  const { ann, bob } = await startWorld();
  await ann.run('play');
  const refused = await bob.run('play', { players: 'everyone' });
  expect(refused).toMatchObject({ labels: [], text: expect.stringContaining('needs a channel') });
  expect((await bob.forge(refused, `draft:${refused.exchange.id}:private:`)).text).toContain('Unranked');
});

test('a hint with no move to give advises a teleport with its odds, and costs nothing', async () => {
  const { ann } = await startWorld();
  let seen = await ann.run('play');
  while (winningLine(seen, 'classic')) seen = await ann.press(await giveUp(ann, seen), 'Play again');
  const hinted = await ann.pressAll(seen, 'Hint', 'Yes');
  expect(hinted.text).toContain('Ranked');
  expect(hinted.alt).toContain(`Teleport, at ${/\d+%/.exec(seen.button('Teleport').label)} risk`);
});

test('a question that comes as a new message has only a harmless button in its last row', async () => {
  const { ann, admin } = await startWorld();
  await ann.run('play');
  for (const asked of [
    await ann.run('play'),
    await ann.run('forget-me'),
    await admin.manage('erase-server'),
    await admin.manage('end-game'),
  ]) {
    expect(asked.rows.at(-1)).toMatchObject([{ custom_id: expect.stringMatching(/^(cancel|resume)/) }]);
  }
});
