import { expect, test } from 'vitest';
import { DMS, HOME, install, MINUTE, ranksOf, SECOND } from '../support/rules.ts';

test.for([HOME, DMS])('standings in %s go by boards won, then by the turns of those alone', async (scope) => {
  const { member } = install();
  const [amy, bob, cyd] = ['amy', 'bob', 'cyd'].map((id) => member(id, scope));
  const id = await amy.challenge();
  await bob.finish(await bob.openBoard(id), 3);
  const lost = await amy.openBoard(id);
  await amy.play(lost, 'wait');
  expect((await amy.giveUp(lost)).news).toBeUndefined();
  expect((await amy.finish(await amy.openBoard(id))).news).toEqual({ rise: { period: 'challenge', to: 1 } });
  for (const turns of [4, 3]) await cyd.finish(await cyd.openBoard(id), turns);
  const { rows, players, own } = await amy.standings(id);
  expect([players, ranksOf(rows)]).toEqual([3, '1 cyd, 2 amy, 3 bob']);
  expect(rows[0].standing).toEqual({ kind: 'challenge', won: 2, turns: 7, played: 2, time: 14_000 });
  expect(own).toMatchObject({
    member: 'amy',
    name: 'AMY',
    rank: 2,
    standing: { kind: 'challenge', won: 1, turns: 2, played: 2 },
  });
});

test('each challenge starts empty', async () => {
  const { amy, pass } = install();
  await amy.finish(await amy.openBoard(await amy.challenge()));
  await pass(10 * MINUTE);
  expect(await amy.standings(await amy.challenge())).toMatchObject({
    kind: 'standings',
    players: 0,
    isOver: false,
    isPosted: false,
  });
});

test('forget-me takes the row and gives no board back', async () => {
  const { amy, show, jobs, pass } = install();
  const id = await amy.challenge(1);
  await amy.finish(await amy.openBoard(id));
  await show('challenge', id);
  await amy.forget();
  expect(await jobs()).toHaveProperty([`redraw:challenge:${id}`], 0);
  await pass();
  expect(await amy.openBoard(id)).toBeUndefined();
  expect(await amy.standings(id)).toMatchObject({ players: 0, isPosted: true });
});

test.for([
  [49 * MINUTE, 5 * SECOND],
  [50 * MINUTE, MINUTE],
])('a post that is %i ms old is redrawn within %i', async ([age, delay]) => {
  const { amy, show, pass, jobs } = install();
  const id = await amy.challenge(1, 120);
  await show('challenge', id);
  await pass(age);
  await amy.giveUp(await amy.openBoard(id));
  expect(await jobs()).toHaveProperty([`redraw:challenge:${id}`], delay);
});
