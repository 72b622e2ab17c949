import { createCanvas } from '@napi-rs/canvas';
import { Locale } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { Renderer } from '../../src/render/renderer.ts';
import { paintStrip } from '../../src/render/strip.ts';
import { GENERAL, look, room } from '../support/discord.ts';
import { tour } from '../support/tour.ts';
import { languages, say, sourceOf } from '../support/words.ts';
import { EASY, HOUR, startWorld } from '../support/world.ts';

const inGerman = { ...GENERAL, locale: 'de' };
const word = (language, id) => languages.sayIn(language)(id);

test('private messages and a board for one follow the member, and shared ones the server', async () => {
  const world = await startWorld();
  const ann = world.ann.in(inGerman).as({ locale: 'es-419' });
  const board = await ann.run('play', { board: EASY });
  expect(board.labels).toContain(word('es', 'button.give-up'));
  expect((await world.bob.as({ locale: 'ko' }).press(board, 'e')).labels).toEqual([
    word('ko', 'button.copy'),
  ]);
  const shared = await ann.in({ ...room(1), locale: 'de' }).run('play', { players: 'everyone' });
  expect(shared.labels).toContain(word('de', 'button.give-up'));
  expect(shared.alt).toContain(languages.sayIn('de')('strip.turn', { turn: 0 }));
  expect((await ann.run('leaderboard')).text).toContain(word('de', 'period.week'));
  expect((await ann.as({ locale: 'th' }).run('help')).text).toContain('You are Tuft');
});

test('either can be overridden, edits and posts follow, and the choice can be taken back', async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const chosen = await ann.choose(await ann.run('language'), word('ja', 'language-name'));
  expect(chosen.text).toContain(word('ja', 'language.own'));
  await admin.choose(await admin.manage('language'), word('pl', 'language-name'));
  expect((await ann.forge(chosen, 'language:shared:de')).text).toBe(word('ja', 'refusal.admins-only'));

  const post = await ann.run('challenge');
  await admin.manage('posts', { channel: GENERAL.id });
  await world.pass(HOUR);
  expect(look(post.message).text).toContain(word('pl', 'challenge.over'));
  expect(world.posts()[0].labels).toContain(word('pl', 'button.play-daily'));
  expect((await ann.choose(chosen, word('ja', 'language.own-default'))).text).toContain(say('language.own'));
});

test('a season takes its modes in the language of its admin', async () => {
  const world = await startWorld();
  for (const locale of Object.values(Locale).filter(
    (one) => languages.sayIn(one) !== languages.sayIn('en'),
  )) {
    const admin = world.admin
      .in({ ...GENERAL, server: String(Object.values(Locale).indexOf(locale) + 1) })
      .as({ locale });
    const { text } = await admin.manage('season', {
      name: '1',
      modes: `${word(locale, 'choice.quarry')}, ${word(locale, 'mode.duel')}`,
    });
    expect(text, locale).toContain(` · ${word(locale, 'mode.quarry')}, ${word(locale, 'mode.duel')}\n`);
  }
});

test('commands are described in every locale that has a catalogue', async () => {
  const { standIn } = await startWorld();
  const [{ description_localizations: described, options }] = standIn.commands();
  expect(Object.keys(described)).toEqual(
    expect.arrayContaining('de es-419 es-ES fr it ja ko pl pt-BR ru tr uk'.split(' ')),
  );
  expect(options[0].options[0].choices[1].name_localizations.fr).toBe(word('fr', 'choice.quarry'));
});

// The stand-in refuses whatever breaks one of Discord's limits, and that fails the test.
test.for(languages.names)(
  "in %s, every view is within Discord's limits, and every drawn line can be read",
  { timeout: 120_000 },
  async (language) => {
    const world = await startWorld({ say: languages.sayIn(language) });
    const scenes = [];
    // Encoding is most of a tour's time, and is the same in every language.
    vi.spyOn(Renderer.prototype, 'png').mockImplementation(async (scene) =>
      Buffer.from(String(scenes.push(scene))),
    );
    await tour(world);
    await world.housekeep();
    expect(world.logs.filter((line) => line.includes('failed'))).toEqual([]);

    const context = createCanvas(1, 1).getContext('2d');
    const squeezed = [];
    context.fillText = (text, _x, _y, width) =>
      context.measureText(text).width * 0.75 > width && squeezed.push(text);
    const tips = [
      ...sourceOf('en')
        .match(/^tip =\n( {4}.*\n)+/gm)
        .join('')
        .matchAll(/^ {4}(\.[\w-]+)/gm),
    ];
    const anything = new Proxy(
      {},
      { get: () => 12, getOwnPropertyDescriptor: () => ({ configurable: true }) },
    );
    const everyTip = tips.map(([, name]) => ({
      ...scenes[0],
      detail: languages.sayIn(language)(`tip${name}`, anything),
    }));
    for (const scene of [...scenes, ...everyTip]) paintStrip(context, scene, 'white');
    expect([scenes.length > 50, squeezed]).toEqual([true, []]);
  },
);

test('a server with no language of its own keeps each shared thing in that of its starter', async () => {
  const world = await startWorld();
  const [ann, bob] = [world.ann.as({ locale: 'de' }), world.bob.as({ locale: 'fr' })];
  const invitation = await ann.run('duel');
  const duel = await bob.forge(invitation, `duel:${invitation.exchange.id}:accept`);
  expect(duel.labels).toContain(word('de', 'button.resign'));
  const shared = await ann.run('play', { board: EASY, players: 'everyone' });
  expect((await bob.press(shared, 'e')).labels).toContain(word('de', 'button.give-up'));
  const post = await ann.run('challenge');
  await bob.press(post, word('de', 'button.play'));
  await ann.as({ locale: 'de', managesServer: true }).manage('posts', { channel: GENERAL.id });
  await world.pass(HOUR);
  expect(look(post.message).text).toContain(word('de', 'challenge.over'));
  expect(world.posts()[0].labels).toContain(word('de', 'button.play-daily'));
});

test("a vote's board keeps to a language that is chosen while it runs", async () => {
  const world = await startWorld();
  const { ann, admin } = world;
  const dealt = await ann.run('play', { board: EASY, players: 'vote' });
  await admin.choose(await admin.manage('language'), word('pl', 'language-name'));
  await ann.press(dealt, 'e');
  await world.pass(HOUR);
  expect(look(dealt.message)).toMatchObject({
    turn: 1,
    labels: expect.arrayContaining([word('pl', 'button.give-up')]),
  });
});
