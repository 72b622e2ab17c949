// What a new feature can build on, tried with one that is added to the list and to nothing else.

import { setTimeout } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { FEATURES } from '../../commands/features.ts';
import { createRegistry } from '../../src/core/registry.ts';
import { DEFER_AFTER_MS } from '../../src/discord/router.ts';
import { Store } from '../../src/store/store.ts';
import { GENERAL } from '../support/discord.ts';
import { guestbookFeature } from '../support/guestbook/index.ts';
import { say } from '../support/words.ts';
import { MINUTE, startWorld } from '../support/world.ts';

async function startWithGuestbook() {
  const world = await startWorld({ features: [...FEATURES, guestbookFeature] });
  await world.bob.run('help');
  const filled = (verse = 'Roses,\nmown') => ({ name: ['Annie'], verse: [verse], companion: [world.bob.id] });
  return Object.assign(world, { filled, book: await world.ann.run('guestbook') });
}

/** The next request is so slow that it is deferred. */
const beSlowOnce = () =>
  vi.spyOn(Store.prototype, 'glance').mockImplementationOnce(() => setTimeout(DEFER_AFTER_MS + 200, {}));

describe('a modal', () => {
  test('that a press opened replaces its message, and one that a command opened gets a private answer', async () => {
    const { ann, book, filled } = await startWithGuestbook();
    const opened = await ann.press(book, 'Sign');
    expect(opened.modal.components.map(({ label, component }) => [label, component.value])).toEqual([
      ['Name', 'member1'],
      ['Verse', undefined],
      ['Companion', undefined],
    ]);
    expect(await ann.submit(opened, filled())).toMatchObject({
      id: book.id,
      text: 'Annie came with member2: Roses,\nmown',
    });
    const answer = await ann.submit(await ann.run('sign'), filled('Again'));
    expect([answer.id === book.id, answer.isPrivate, answer.text]).toEqual([
      false,
      true,
      'Annie came with member2: Again',
    ]);
  });

  test('cannot follow a deferral or another modal, and then the member is asked to try again', async () => {
    const { ann, book, filled } = await startWithGuestbook();
    const opened = await ann.press(book, 'Sign');
    expect((await ann.submit(opened, filled('again'))).text).toBe(say('notice.busy'));
    beSlowOnce();
    expect(await ann.press(book, 'Sign')).toMatchObject({ isPrivate: true, text: say('notice.busy') });
  });

  test('that is answered late still reaches its message, or a new one', async () => {
    const { ann, book, filled } = await startWithGuestbook();
    for (const [opened, deferral] of [
      [await ann.press(book, 'Sign'), 6],
      [await ann.run('sign'), 5],
    ]) {
      beSlowOnce();
      const { exchange, text } = await ann.submit(opened, filled('Late'));
      expect([exchange.callbacks, text]).toEqual([[deferral], 'Annie came with member2: Late']);
    }
  });
});

test('autocomplete gives 25 suggestions at most, none of an admin command to others, and none after a fault', async () => {
  const { ann, admin, filled, logs } = await startWithGuestbook();
  await ann.submit(await ann.run('sign'), filled());
  expect(await ann.suggest('tuft guestbook', 'like', 'An')).toEqual([{ name: 'Annie', value: 'Annie' }]);
  expect(await ann.suggest('tuft guestbook', 'like', '')).toHaveLength(25);
  expect(await admin.suggest('tuft-admin guests', 'name', 'An')).toHaveLength(1);
  expect(await ann.suggest('tuft-admin guests', 'name', 'An')).toEqual([]);
  expect(await ann.suggest('tuft guestbook', 'like', 'boom')).toEqual([]);
  expect(logs.join()).toContain('The book is on fire');
  expect((await ann.run('guestbook', { like: 'anyone' })).text).toBe('Like anyone');
});

test('a menu gives all its picks, and what Discord knows of the roles among them', async () => {
  const { ann, book, standIn } = await startWithGuestbook();
  expect((await ann.forge(book, 'pick', 'daisy', 'thistle')).text).toBe('Picked daisy and thistle');
  const [champion, , moderator] = standIn.stage.roles;
  expect((await ann.forge(book, 'role', champion.id)).text).toBe('Plain: true');
  expect((await ann.forge(book, 'role', moderator.id)).text).toBe('Plain: false');
});

test('a post carries a picture, pings those named, and gives its message, also when its first answer was lost', async () => {
  const world = await startWithGuestbook();
  const { ann, bob, book } = world;
  world.tamper = (request, proceed) => {
    const response = proceed();
    return request.path === `/channels/${GENERAL.id}/messages`
      ? { status: 502, body: 'Bad gateway' }
      : response;
  };
  await ann.forge(book, 'invite', ann.id, bob.id);
  await world.housekeep();
  world.tamper = (_, proceed) => proceed();
  // By then Discord has forgotten the nonce.
  await world.pass(10 * MINUTE);

  const [post, ...more] = world.posts();
  expect([post.message.notifies, post.files.length, more]).toEqual([[ann.id, bob.id], 1, []]);
  expect(JSON.parse((await world.stored())[`greeting:${GENERAL.server}`]).data).toBe(post.id);
});

test.for(['forget-me', 'erase-server'])(
  '%s reaches the records of a feature that it has never heard of',
  async (what) => {
    const world = await startWithGuestbook();
    const { ann, admin } = world;
    await ann.submit(await ann.run('sign'), world.filled());
    expect(JSON.stringify(await world.stored())).toContain('Annie');
    await (what === 'forget-me'
      ? ann.press(await ann.run(what), 'Erase')
      : admin.press(await admin.manage(what), 'Erase'));
    expect(JSON.stringify(await world.stored())).not.toContain('Annie');
  },
);

test('two features cannot use one name', () => {
  expect(() => createRegistry([guestbookFeature, { buttons: guestbookFeature.buttons }])).toThrow(
    'Two features use the name sign',
  );
});
