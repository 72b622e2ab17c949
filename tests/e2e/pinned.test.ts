// What outlives a release: on Discord, on posted messages, and in databases. Add to these snapshots, but change nothing in them.

import { expect, test, vi } from 'vitest';
import { STOCK } from '../../src/features/puzzles/records.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { room } from '../support/discord.ts';
import { underWay } from '../support/duel.ts';
import { tour } from '../support/tour.ts';
import { DAY, MINUTE, startWorld, win } from '../support/world.ts';

const listOf = (items) => `${[...new Set(items)].sort().join('\n')}\n`;
const withoutIds = (text) =>
  text
    .replace(/[\da-f]{64}/g, 'HASH')
    .replace(/\d{4}-\d\d-\d\d/g, 'DAY')
    .replace(/\d+/g, 'N');

const optionsOf = (
  { name, type, required, choices, min_value, max_value, max_length, channel_types, options = [] },
  path = '',
) => [
  [
    `${path}${name}`,
    JSON.stringify({
      type,
      required,
      choices: choices?.map(({ value }) => value),
      min_value,
      max_value,
      max_length,
      channel_types,
    }),
  ].join(' '),
  ...options.flatMap((option) => optionsOf(option, `${path}${name} `)),
];

/** The path of every field, with the value where that is a word of the format's. */
const fieldsOf = (value, path) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, field]) =>
        fieldsOf(field, Array.isArray(value) ? path : `${path}.${withoutIds(key)}`),
      )
    : [
        /\.(kind|status|action|stopped)$/.test(path) && !/^[ns]?[ew]?$/.test(value)
          ? `${path} = ${value}`
          : path,
      ];

test('commands, button ids, records, job ids and sort keys are as they were released', {
  timeout: 120_000,
}, async () => {
  const world = await startWorld();
  vi.spyOn(Renderer.prototype, 'png').mockResolvedValue(Buffer.from('picture'));
  const writes = vi.spyOn(SqliteAdapter.prototype, 'setMany');
  const [one, two] = [41, 42].map((number) => world.member(number, room(41)));
  await two.pressAll(await underWay(one, two), 'Resign', 'Yes');
  await world.admin.manage('champion', { role: world.standIn.stage.roles[0].id });
  await win(one, await one.run('play', { mode: 'quarry' }));
  await world.pass(7 * DAY);
  await tour(world);
  await two.press(await two.run('play', { mode: 'gardens', board: '8/8/r7/1@x1m2m/8/8/8/8' }), 'e');
  performance.eventLoopUtilization.mockReturnValue({ utilization: 0 });
  // In the tour an erasure follows the reset so closely that no profile may be written between them.
  await world.admin.press(await world.admin.manage('reset-leaderboard', { mode: 'daily' }), 'Reset');
  await world.member(43).run('puzzle');
  while (!(await world.stored())[`${STOCK.name}:plain`]) await world.pass(MINUTE);

  // A claim lasts for one race, and is no record.
  const written = writes.mock.calls
    .flat(2)
    .filter(({ key, value }) => value !== 'null' && !key.startsWith('claim:'));
  const records = written.map(({ key, value }) => ({ key, name: key.split(':')[0], ...JSON.parse(value) }));
  const ids = JSON.stringify(world.requests.filter(({ method }) => method !== 'PUT')).match(
    /(?<="(custom_id|value)":")[^"]+/g,
  );
  const sortKeys = records
    .filter(({ key }) => /^index:(rank|rating)/.test(key))
    .flatMap(({ key, data }) => data.items.map((item) => `${withoutIds(key)} ${item}`));
  const pinned = {
    commands: world.standIn.commands().flatMap((command) => optionsOf(command)),
    buttons: ids.map(withoutIds),
    records: records.flatMap(({ name, v, data }) => fieldsOf(data, `${name} v${v} `)),
    jobs: records.filter(({ name }) => name === 'job').map(({ key }) => withoutIds(key)),
    'sort-keys': sortKeys,
  };
  for (const [name, items] of Object.entries(pinned))
    await expect(listOf(items)).toMatchFileSnapshot(`../fixtures/pinned/${name}.txt`);
});
