import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Renderer } from '../../src/render/renderer.ts';
import { look } from '../support/discord.ts';
import { registry } from '../support/registry.ts';
import { tour } from '../support/tour.ts';
import { startWorld } from '../support/world.ts';

const LONG = 'm7/8/8/8/8/8/8/@7';

/** Makes Discord's clock stand still, so that the gap between two taps is exactly the one asked for. */
const stopTheClock = () => vi.spyOn(Date, 'now').mockReturnValue(Date.now());

async function tap({ standIn }, member, message, { custom_id, options }, gap) {
  const deed = { member, channel: message.channel, message, customId: custom_id, value: options?.[0].value };
  const exchange = standIn.interact(deed, gap);
  await once(exchange, 'change');
  return exchange;
}

test.for([
  [[60], 1],
  [[299], 1],
  [[200, 200], 1],
  [[300], 2],
  [[100, 300], 2],
])('after a step, taps at gaps of %j ms end on turn %i', async ([gaps, turn]) => {
  const world = await startWorld();
  stopTheClock();
  const { message } = await world.ann.press(await world.ann.run('play', { board: LONG }), 'e');
  for (const gap of gaps) await tap(world, world.ann, message, look(message).button('e'), gap);
  expect(look(message).turn).toBe(turn);
});

test('a second tap does not land on the board that the first has brought up', async () => {
  const world = await startWorld();
  stopTheClock();
  const dealt = await world.ann.press(await world.ann.run('help'), 'Play');
  await tap(world, world.ann, dealt.message, dealt.button('wait'), 150);
  expect(look(dealt.message).turn).toBe(0);
});

test('another member, or another message, is no double tap', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const daily = await ann.run('daily');
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  const { message } = await ann.press(await ann.run('play', { board: LONG, players: 'everyone' }), 'e');
  await tap(world, bob, message, look(message).button('e'), 0);
  await tap(world, ann, daily.message, daily.button('Give up'), 0);
  expect([look(message).turn, look(daily.message).labels]).toEqual([
    2,
    expect.arrayContaining(['Yes, give up']),
  ]);
});

test('after any press on any screen, a second tap on any button is acknowledged and changes nothing', {
  timeout: 180_000,
}, async () => {
  const world = await startWorld();
  vi.spyOn(Renderer.prototype, 'png').mockResolvedValue(Buffer.from('picture'));
  stopTheClock();
  const [screens, kinds] = [new Set(), new Set()];
  world.afterPress = async ({ member, message, customId }) => {
    // A modal's submission is no tap.
    if (!customId) return;
    const { rows, menus } = look(message);
    const controls = [{ custom_id: customId }, ...rows.flat(), ...menus].filter(({ disabled }) => !disabled);
    const screen = controls.map(({ custom_id }) => custom_id.replace(/\d+|:([ns]?[ew]?|wait)$/g, ''));
    if (screens.has(String([...new Set(screen)]))) return;
    screens.add(String([...new Set(screen)]));
    await world.housekeep();
    const before = [await world.stored(), message.version];
    for (const control of controls) {
      const { callbacks, written } = await tap(world, member, message, control, 100);
      expect({ callbacks, written }, `${customId}, then ${control.custom_id}`).toEqual({
        callbacks: [6],
        written: [],
      });
      kinds.add(control.custom_id.split(':')[0]);
    }
    expect([await world.stored(), message.version], customId).toEqual(before);
  };
  await tour(world);
  expect(screens.size).toBeGreaterThan(50);
  expect(kinds.size).toBeGreaterThan(0.7 * registry.buttons.size);
});
