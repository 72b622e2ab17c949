import { expect, test } from 'vitest';
import { GENERAL } from '../support/discord.ts';
import { giveUp, startWorld, win } from '../support/world.ts';

const offersOn = ({ message: { components } }) =>
  components[2].content.split('\n').map((line) => /\*\*(.*?)\*\*/.exec(line)[1]);

test('the home screen offers what suits a member now, from help and from the end of a game', async () => {
  const { ann, bob, admin } = await startWorld();
  const first = await ann.run('help');
  expect(offersOn(first)).toEqual([
    'Your next lesson',
    "Today's daily",
    'A puzzle',
    'A duel:',
    'The workshop:',
  ]);
  expect((await win(ann, await ann.press(first, 'Lessons'), 'gardens')).labels).toContain('Home');
  await win(ann, await ann.press(await ann.run('help'), 'Daily'), 'daily');
  await bob.run('duel');
  await admin.manage('tournament', { name: 'Cup' });

  const over = await giveUp(ann, await ann.run('play', { private: true }));
  const home = await ann.press(over, 'Home');
  expect([home.id === over.id, offersOn(home)]).toEqual([
    false,
    ['member2', '🏆 Cup', 'Your next lesson', 'A puzzle', 'The workshop:'],
  ]);
  expect(home.text).toMatch(new RegExp(`duel in <#${GENERAL.id}>.*Sit Tight`, 's'));
  expect((await ann.press(home, 'Tournament')).labels).toContain('Join');
});
