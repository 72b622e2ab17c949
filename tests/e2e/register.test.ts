import { expect, test } from 'vitest';
import { startWorld } from '../support/world.ts';

const puts = (world) => world.requests.filter(({ method }) => method === 'PUT').map(({ path }) => path);

test('commands are registered globally, and again only when they differ', async () => {
  const world = await startWorld();
  await world.restart();
  expect(puts(world)).toEqual([expect.stringMatching(/^\/applications\/\d+\/commands$/)]);

  const changes = {
    description: ([tuft]) => Object.assign(tuft, { description: 'Other' }),
    contexts: ([tuft]) => tuft.contexts.pop(),
    installs: ([tuft]) => tuft.integration_types.pop(),
    permissions: ([, admin]) => Object.assign(admin, { default_member_permissions: null }),
    bound: ([tuft]) => Object.assign(tuft.options[0].options[1], { max_value: 99 }),
    choice: ([tuft]) => tuft.options[0].options[0].choices.pop(),
    required: ([tuft]) => Object.assign(tuft.options[0].options[0], { required: true }),
    channels: ([, admin]) =>
      admin.options.find(({ name }) => name === 'channels').options[0].channel_types.pop(),
    translation: ([tuft]) =>
      Object.assign(tuft.options[0].options[0].description_localizations ?? {}, { de: 'Anders' }),
    'translated choice': ([tuft]) =>
      Object.assign(tuft.options[0].options[0].choices[0], { name_localizations: { de: 'anders' } }),
    'a field that the bot never sends': ([tuft]) => Object.assign(tuft, { nsfw: true }),
  };
  for (const [name, change] of Object.entries(changes)) {
    const before = puts(world).length;
    change(world.standIn.commands());
    await world.restart();
    expect(puts(world), name).toHaveLength(before + 1);
  }
});
